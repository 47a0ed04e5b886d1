#pragma once

#include <QStringList>

namespace kostka::test {

struct CliRun
{
    int exitCode = 0; ///< -1 after a crash
    QByteArray output;
    QByteArray errors;
};

/// Runs kostka-cli to its end.
CliRun runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace kostka::test
