#include "app/cli/Output.h"

#include "app/cli/Console.h"
#include "libgame/core/files/Files.h"

namespace kostka::cli {

QCommandLineOption overwriteOption()
{
    return {"overwrite", "Keep no copy of a file that OUT replaces."};
}

Result<> writeKeepingOld(const QString& path, const std::function<Result<>()>& write)
{
    return replaceWithBackup(path, write).map([&](const QString& copy) {
        if (!copy.isEmpty())
            printRemark(Text::verbatim("%1: The file that was there is kept as %2.").arg(path).arg(copy));
    });
}

Result<> writeOutput(const QCommandLineParser& parser, const std::function<Result<>(const QString& path)>& write)
{
    const QString path = parser.positionalArguments().constLast();
    return parser.isSet(overwriteOption()) ? write(path) : writeKeepingOld(path, [&] { return write(path); });
}

Result<> writeOutput(const QCommandLineParser& parser, const Result<QByteArray>& bytes)
{
    if (!bytes)
        return fail(bytes.error());
    return writeOutput(parser, [&](const QString& path) { return writeFile(path, *bytes); });
}

} // namespace kostka::cli
