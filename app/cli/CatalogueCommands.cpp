#include "app/cli/CatalogueCommands.h"

#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "libgame/core/files/Files.h"

namespace kostka::cli {
namespace {

ExitCode printTexts(TranslatableReader read, const QCommandLineParser& parser)
{
    if (!parser.isSet("language"))
        return wrongUsage("--language is missing.");
    const auto language = languageCode(parser.value("language"));
    if (!language)
        return wrongUsage("--language: " + language.error().message());

    const auto file = read(parser);
    if (!file)
        return badInput(file.error());
    printLine(QString::fromUtf8(writeCatalogue(file->texts, file->translations, *language)).trimmed());
    return ExitCode::Done;
}

ExitCode addTranslation(TranslatableReader read, const QCommandLineParser& parser)
{
    const auto file = read(parser);
    if (!file)
        return badInput(file.error());

    const QString path = parser.positionalArguments().at(1);
    const auto import =
        parseFile(path, [&](const QByteArray& bytes) { return readCatalogue(bytes, file->texts, file->translations); });
    if (!import)
        return badInput(import.error());
    if (const auto written = writeOutput(parser, file->writeWith(import->translations)); !written)
        return badInput(written.error());

    for (const Text& remark : import->leftOut)
        printRemark(Error{remark, path}.text());
    printRemark(import->summary());
    return ExitCode::Done;
}

} // namespace

Subcommand textsCommand(TranslatableReader read, const QString& example)
{
    return {.name = "texts",
            .summary = "Prints a file's texts, with their translations into one language, as a Qt Linguist catalogue.",
            .example = example,
            .arguments = {"FILE"},
            .options = {{"language", "The language of the translation, such as cs or pt_BR.", "CODE"}},
            .run = std::bind_front(printTexts, read)};
}

Subcommand translateCommand(TranslatableReader read, const QString& example)
{
    return {.name = "translate",
            .summary = "Writes IN with the translation of a Qt Linguist catalogue in it.",
            .example = example,
            .arguments = {"IN", "CATALOGUE", "OUT"},
            .options = {overwriteOption()},
            .run = std::bind_front(addTranslation, read)};
}

} // namespace kostka::cli
