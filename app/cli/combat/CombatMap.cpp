#include "app/cli/combat/CombatMap.h"

#include "app/cli/Console.h"
#include "libgame/dungeon/table/level/BattleMapFile.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace kostka::cli {
namespace {

ExitCode describeBattleMap(const QCommandLineParser& parser)
{
    const auto map = dungeon::openBattleMap(parser.positionalArguments().first());
    if (!map)
        return badInput(map.error());

    const auto doorsOf = [&](combat::PortalKind kind) {
        return qint64(std::ranges::count(map->doors, kind, &combat::MapPortal::kind));
    };
    const QJsonObject json{{"name", map->name},
                           {"columns", map->size.width()},
                           {"rows", map->size.height()},
                           {"walls", map->walls.size()},
                           {"doors", map->doors.size()},
                           {"secret_doors", doorsOf(combat::PortalKind::SecretDoor)},
                           {"gratings", doorsOf(combat::PortalKind::Grating)},
                           {"rooms", map->rooms.size()},
                           {"picture", map->picture.has_value()}};
    printLine(QJsonDocument(json).toJson(QJsonDocument::Compact));
    return ExitCode::Done;
}

} // namespace

Subcommand combatMapCommand()
{
    return {.name = "map",
            .summary = "Describes the battle map of a Universal VTT file, a dungeon or an encounter as JSON.",
            .example = "kostka-cli combat map tavern.dd2vtt",
            .arguments = {"FILE"},
            .run = describeBattleMap};
}

} // namespace kostka::cli
