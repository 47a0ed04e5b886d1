#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>

namespace kostka::test {

struct FuzzTarget
{
    std::function<QByteArrayList()> seeds;

    /// Returns what went wrong, or nothing.
    std::function<QString(const QByteArray&)> faultOf;
};

/// Each fuzzer program defines it. It is called once, at the start.
FuzzTarget fuzzTarget();

} // namespace kostka::test
