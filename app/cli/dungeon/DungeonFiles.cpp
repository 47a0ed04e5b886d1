#include "app/cli/dungeon/DungeonFiles.h"

#include "app/cli/Console.h"
#include "app/cli/EncodingOption.h"
#include "app/cli/Output.h"
#include "app/cli/SearchOptions.h"
#include "editors/dungeon/render/print/PlanExport.h"
#include "libgame/core/files/Files.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"

#include <QFileInfo>

namespace kostka::cli {
namespace {

using namespace dungeon;

Result<PrintOptions> readPrintOptions(const QCommandLineParser& parser, int maps)
{
    using namespace printLimits;

    auto options = descriptionOf<PrintOptions>().read(QJsonObject{{"page", parser.value("paper")}});
    if (!options)
        return fail(Text::verbatim("--paper: %1").arg(options.error().cause));

    int map = 1;
    int layer = 0;
    for (const Result<>& read :
         {readNumberOption(parser, "map", 1, maps, map),
          readNumberOption(parser, "layer", -Cell::farthest, Cell::farthest, layer),
          readNumberOption<double>(parser, "square", leastSquareMillimetres, mostSquareMillimetres,
                                   options->squareMillimetres),
          readNumberOption(parser, "pixels", leastPixelsPerSquare, mostPixelsPerSquare, options->pixelsPerSquare)}) {
        if (!read)
            return fail(read.error());
    }

    options->map = MapId(map - 1);
    options->wholeAdventure = !parser.isSet("map");
    options->layer = parser.isSet("layer") ? std::optional(layer) : std::nullopt;
    options->audience = parser.isSet("players") ? Audience::Players : Audience::GameMaster;
    options->secretRooms = parser.isSet("secret-rooms");
    options->grid = !parser.isSet("no-grid");
    return options;
}

ExitCode convertDungeon(const QCommandLineParser& parser)
{
    static const std::map<QString, PlanFormat> plans{{"png", PlanFormat::Png},
                                                     {"svg", PlanFormat::Svg},
                                                     {"pdf", PlanFormat::Pdf},
                                                     {"dd2vtt", PlanFormat::UniversalVtt},
                                                     {"uvtt", PlanFormat::UniversalVtt}};

    const QString path = parser.positionalArguments().at(1);
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != dungeon::fileFormat.extension && extension != "map" && !plans.contains(extension))
        return wrongUsage("OUT must end in .kdungeon, .map, .png, .svg, .pdf, .dd2vtt or .uvtt.");

    const auto adventure = openFirstArgument(parser);
    if (!adventure)
        return badInput(adventure.error());
    const auto options = readPrintOptions(parser, int(adventure->maps.size()));
    if (!options)
        return wrongUsage(options.error().message());

    const auto write = [&] {
        if (plans.contains(extension))
            return exportPlan(*adventure, plans.at(extension), *options, path);
        if (extension == "map")
            return exportSkeldal(*adventure, path);
        return ifReadable(writeAdventure(*adventure), readAdventure)
            .and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); })
            .map([] { return Losses(); });
    };
    const Result<> written = writeOutput(parser, [&](const QString& /*path*/) {
        return write().map([](const Losses& losses) { std::ranges::for_each(losses, printRemark); });
    });
    return written ? ExitCode::Done : badInput(written.error());
}

ExitCode checkDungeon(const QCommandLineParser& parser)
{
    const auto adventure = openFirstArgument(parser);
    if (!adventure)
        return badInput(adventure.error());

    const std::vector<Problem> problems = findProblems(*adventure);
    for (const Problem& problem : problems) {
        const QString line =
            QString("%1: %2: %3 [%4]")
                .arg(problem.severity == Severity::Error ? "error" : "warning",
                     whereIs(*adventure, problem.location).toString(), problem.text.toString(), problem.key);
        printLine(line.simplified());
    }
    return std::ranges::count(problems, Severity::Error, &Problem::severity) > 0 ? ExitCode::BadInput : ExitCode::Done;
}

} // namespace

Result<Adventure> openFirstArgument(const QCommandLineParser& parser)
{
    const QString path = parser.positionalArguments().constFirst();
    return openDungeon(path, chosenEncoding(parser)).map([&](const Imported& imported) {
        if (imported.encoding.isGuess())
            printGuess(path, imported.encoding.remark());
        std::ranges::for_each(imported.remarks, printRemark);
        return imported.adventure;
    });
}

Subcommand convertCommand()
{
    return {
        .name = "convert",
        .summary = "Writes a dungeon as .kdungeon, .map, .png, .svg, .pdf or .dd2vtt, and lists what that cannot hold.",
        .example = "kostka-cli dungeon convert --players cellar.kdungeon cellar.pdf",
        .arguments = {"IN", "OUT"},
        .options = {{"players", "Draw the players' version of the plan. Universal VTT is always theirs."},
                    {"secret-rooms", "Put the secret rooms on the players' version too."},
                    {"map",
                     "Draw only this map, counted from 1. Without it, the game master's PDF has the whole adventure.",
                     "N"},
                    {"layer", "Draw only this layer.", "N"},
                    {"square", "The size of a square, in millimetres; 25.4 by default.", "MM"},
                    {"pixels", "Pixels per square; 70 by default.", "N"},
                    {"paper", "a4, a3, a2, letter, legal or tabloid.", "SIZE", "a4"},
                    {"no-grid", "Leave out the grid."},
                    overwriteOption()},
        .run = convertDungeon};
}

Subcommand checkCommand()
{
    return {.name = "check",
            .summary = "Prints a dungeon's problems, one a line. Exits with 1 if any is an error.",
            .example = "kostka-cli dungeon check cellar.kdungeon",
            .arguments = {"FILE"},
            .run = checkDungeon};
}

} // namespace kostka::cli
