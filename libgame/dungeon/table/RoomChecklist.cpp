#include "libgame/dungeon/table/RoomChecklist.h"

#include "libgame/combat/map/Tokens.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/table/RoomMonsters.h"

#include <algorithm>

namespace kostka::dungeon {
namespace {

Text titleOfSecretMark(combat::MarkKind kind)
{
    switch (kind) {
    case combat::MarkKind::Pit: return translate("DungeonTable", "The pit in sector %1 is found");
    case combat::MarkKind::Teleport: return translate("DungeonTable", "The teleport in sector %1 is found");
    case combat::MarkKind::Exit: return translate("DungeonTable", "The way out of sector %1 is found");
    default: return translate("DungeonTable", "The trap in sector %1 is found");
    }
}

} // namespace

void ChecklistEntry::toggle(const DungeonLevel& level, combat::Encounter& fight, Expedition& expedition) const
{
    combat::BattleMap& map = *fight.map;
    if (kind == Kind::Monster)
        setDead(level.adventure(), expedition, level.mapId(), monster, !isTicked);
    else if (kind == Kind::SecretMark)
        map.marks[index].isSecret = isTicked;
    else
        map.doors[index] = {map.doors.at(index).line,
                            isTicked ? combat::PortalKind::SecretDoor : combat::PortalKind::Door};

    map.sight.reset();
    combat::settleMap(fight);
}

QList<ChecklistEntry> checklistOf(const DungeonLevel& level, const Expedition& expedition,
                                  const combat::Encounter& fight, const std::vector<SectorId>& room)
{
    using enum ChecklistEntry::Kind;
    const MapProgress progress = progressIn(level.adventure(), expedition, level.mapId());
    const auto isInRoom = [&](SectorId id) { return std::ranges::binary_search(room, id); };

    QList<ChecklistEntry> entries;
    for (const RoomMonster& monster : roomMonstersIn(level.map(), room)) {
        const Text title = translate("DungeonTable", "%1 in sector %2 is dead")
                               .arg(titleOf(level.adventure(), level.mapId(), monster.kind))
                               .arg(monster.sector.id.value);
        entries.append(
            {Monster, title, progress.dead.contains(monster), !isFighting(progress, monster, fight), monster});
    }

    for (qsizetype i = 0; i < fight.map->doors.size(); ++i) {
        const combat::MapPortal& door = fight.map->doors[i];
        const auto original = level.doorAt(door.line);
        if (!original || level.ground().doors[*original].kind != combat::PortalKind::SecretDoor)
            continue;

        const Place front = level.sideOfDoor(*original);
        const Place side = isInRoom(front.sector) ? front : *level.map().facing(front);
        if (isInRoom(side.sector)) {
            entries.append({.kind = SecretDoor,
                            .title = translate("DungeonTable", "The secret door (%1) is found").arg(side.text()),
                            .isTicked = door.kind != combat::PortalKind::SecretDoor,
                            .index = i});
        }
    }

    for (qsizetype i = 0; i < fight.map->marks.size(); ++i) {
        const combat::MapMark& mark = fight.map->marks[i];
        const SectorId id = level.layout().at(mark.square);
        if (isInRoom(id) && level.ground().marks.contains(combat::MapMark{mark.square, mark.kind, true}))
            entries.append({.kind = SecretMark,
                            .title = titleOfSecretMark(mark.kind).arg(id.value),
                            .isTicked = !mark.isSecret,
                            .index = i});
    }
    return entries;
}

} // namespace kostka::dungeon
