#pragma once

#include "libgame/core/Result.h"

#include <functional>

namespace kostka::test {

/// One of our readers of files or typed lines. Skeldal's formats and scripts have targets of their own.
struct Reader
{
    QString name;
    std::function<QList<QByteArray>()> samples;

    /// Reads the bytes and uses what is accepted. Returns what went wrong, or nothing; a refusal is not wrong.
    std::function<QString(const QByteArray&)> faultOf;
};

const std::vector<Reader>& readers();

} // namespace kostka::test
