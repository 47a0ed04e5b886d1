#include "libgame/dungeon/table/level/BattleMapFile.h"

#include "libgame/combat/TableFile.h"
#include "libgame/combat/map/MapSources.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/table/level/DungeonLevel.h"

namespace kostka::dungeon {
namespace {

/// A file with no running map may hold one in an encounter that is put aside.
Result<combat::BattleMap> mapOfTable(const combat::Table& table)
{
    if (table.fight.map)
        return *table.fight.map;
    for (const combat::Stored& entry : table.stored) {
        if (entry.encounter.map)
            return *entry.encounter.map;
    }
    return fail(translate("BattleMap", "The fight has no map."));
}

Result<combat::BattleMap> mapOfDungeon(const Imported& imported)
{
    return entranceOf(imported.adventure).and_then([&](const Location& entrance) {
        const combat::BattleMap map = DungeonLevel(imported.adventure, entrance).ground();
        return map.validate().map([&] { return map; });
    });
}

} // namespace

Result<combat::BattleMap> openBattleMap(const QString& path)
{
    const auto isCalled = [&](const char* extension) { return path.endsWith(extension, Qt::CaseInsensitive); };

    // A file that is damaged past recognition gets the best message from the reader of its extension.
    return parseFile(path, [&](const QByteArray& bytes) {
        if (combat::fileFormat.recognises(bytes) || isCalled(".kcombat"))
            return combat::readTable(bytes).and_then(mapOfTable);
        if (combat::isUniversalVtt(bytes) || isCalled("vtt"))
            return combat::readUniversalVtt(bytes);
        return openDungeon(path).and_then(mapOfDungeon);
    });
}

} // namespace kostka::dungeon
