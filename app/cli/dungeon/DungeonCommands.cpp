#include "app/cli/CatalogueCommands.h"
#include "app/cli/Console.h"
#include "app/cli/EncodingOption.h"
#include "app/cli/dungeon/DungeonFiles.h"
#include "app/cli/dungeon/DungeonPlay.h"
#include "app/cli/dungeon/DungeonProof.h"
#include "libgame/core/files/Readable.h"
#include "libgame/dungeon/analysis/Summary.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/wording/AdventureTexts.h"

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

Result<TranslatableFile> readDungeonTexts(const QCommandLineParser& parser)
{
    return openFirstArgument(parser).map([](const dungeon::Adventure& adventure) {
        const auto writeWith = [adventure](const ContentTranslations& translations) {
            dungeon::Adventure translated = adventure;
            translated.translations = translations;
            return ifReadable(dungeon::writeAdventure(translated), dungeon::readAdventure);
        };
        return TranslatableFile{dungeon::textsToTranslate(adventure), adventure.translations, writeWith};
    });
}

} // namespace

CommandGroup dungeonCommands()
{
    CommandGroup group{
        "dungeon",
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
            textsCommand(readDungeonTexts, "kostka-cli dungeon texts cellar.kdungeon --language de > de.ts"),
            translateCommand(readDungeonTexts, "kostka-cli dungeon translate cellar.kdungeon de.ts cellar.kdungeon"),
        }};

    for (Subcommand& command : group.commands) {
        if (command.arguments.constFirst() != "OUT")
            command.options << encodingOption();
    }
    return group;
}

} // namespace kostka::cli
