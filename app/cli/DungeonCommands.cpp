#include "app/cli/Console.h"
#include "app/cli/DungeonFiles.h"
#include "app/cli/DungeonPlay.h"
#include "app/cli/DungeonProof.h"
#include "app/cli/EncodingOption.h"
#include "libgame/dungeon/analysis/Summary.h"

namespace kostka::cli {
namespace {

ExitCode describeDungeon(const QCommandLineParser& parser)
{
    const auto adventure = openFirstArgument(parser);
    if (!adventure)
        return badInput(adventure.error());

    const dungeon::Summary summary = dungeon::summarise(*adventure);
    printLine(compactJson({
        {"name", adventure->maps.first().name},
        {"sectors", summary.sectors},
        {"layers", summary.layers},
        {"links", summary.links},
        {"one_way_links", summary.oneWayLinks},
        {"sides_with_actions", summary.sidesWithActions},
        {"multiactions", summary.multiactions},
        {"monsters", summary.monsters},
    }));
    return ExitCode::Done;
}

} // namespace

CommandGroup dungeonCommands()
{
    CommandGroup group{"dungeon",
                       "Dungeons after Gates of Skeldal.",
                       {
                           {.name = "info",
                            .summary = "Prints a dungeon's name and counts as JSON.",
                            .example = "kostka-cli dungeon info cellar.kdungeon",
                            .arguments = {"FILE"},
                            .run = describeDungeon},
                           convertCommand(),
                           checkCommand(),
                           playCommand(),
                           solveCommand(),
                           generateCommand(),
                       }};

    for (Subcommand& command : group.commands) {
        if (command.arguments.constFirst() != "OUT")
            command.options << encodingOption();
    }
    return group;
}

} // namespace kostka::cli
