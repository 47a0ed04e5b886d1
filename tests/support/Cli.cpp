#include "tests/support/Cli.h"

#include <QProcess>

namespace kostka::test {

CliRun runCli(const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(KOSTKA_CLI, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace kostka::test
