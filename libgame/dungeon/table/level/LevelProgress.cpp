#include "libgame/dungeon/table/level/LevelProgress.h"

#include "libgame/combat/map/Geometry.h"
#include "libgame/dungeon/table/level/MapAdditions.h"

#include <algorithm>
#include <array>
#include <set>

namespace kostka::dungeon {
namespace {

using combat::BattleMap;
using combat::MapRoom;
using combat::PortalKind;

constexpr std::array rewordedFields{std::pair(&MapRoom::number, &RoomRewording::number),
                                    std::pair(&MapRoom::name, &RoomRewording::name),
                                    std::pair(&MapRoom::notes, &RoomRewording::notes)};

std::optional<qsizetype> roomOfMark(const DungeonLevel& level, const SectorMark& mark)
{
    const auto square = level.squareOf(mark);
    return square ? level.roomAt(*square) : std::nullopt;
}

void restoreDoors(const DungeonLevel& level, const MapProgress& progress, BattleMap& map)
{
    const std::set revealed(progress.revealed.begin(), progress.revealed.end());
    const std::set opened(progress.opened.begin(), progress.opened.end());
    const std::set shut(progress.shut.begin(), progress.shut.end());

    for (qsizetype i = 0; i < map.doors.size(); ++i) {
        const SideMark side = SideMark::of(level.map(), level.sideOfDoor(i));
        combat::MapPortal& door = map.doors[i];
        if (door.kind == PortalKind::SecretDoor && revealed.contains(side))
            door.kind = PortalKind::Door;
        if (door.kind != PortalKind::SecretDoor)
            door.isOpen = door.isOpen ? !shut.contains(side) : opened.contains(side);
    }
}

void restoreRooms(const DungeonLevel& level, const MapProgress& progress, BattleMap& map)
{
    for (const RoomRewording& rewording : progress.rewordings) {
        const auto room = roomOfMark(level, rewording.sector);
        for (const auto& [shown, written] : rewordedFields) {
            if (room && rewording.*written)
                map.rooms[*room].*shown = *(rewording.*written);
        }
    }
}

/// The sectors whose middles are in one mask and not in the other.
std::vector<SectorId> sectorsOnlyIn(const DungeonLevel& level, combat::FogMask mask, const combat::FogMask& other)
{
    mask -= other;
    const QRect bounds = mask.bounds();
    std::vector<SectorId> sectors;
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        for (int x = bounds.left(); x <= bounds.right(); ++x) {
            if (mask.contains(combat::middleOfSquare({x, y})) && level.layout().at({x, y}) != nowhere)
                sectors.push_back(level.layout().at({x, y}));
        }
    }
    return sectors;
}

void recordSeen(const DungeonLevel& level, const BattleMap& before, const BattleMap& after, MapProgress& progress)
{
    // Not known(), which is everything while the fog is off.
    combat::FogMask earlier = before.seen;
    combat::FogMask later = after.seen;
    earlier -= before.covered;
    later -= after.covered;
    if (earlier == later)
        return;

    markSectors(progress.seen, level.map(), sectorsOnlyIn(level, later, earlier), true);
    markSectors(progress.seen, level.map(), sectorsOnlyIn(level, earlier, later), false);
}

/// Calls `visit` for each item that the earlier list does not have at the same place.
template <class Item, class Visit>
void forEachChanged(const QList<Item>& before, const QList<Item>& after, const Visit& visit)
{
    if (before == after)
        return;
    for (qsizetype i = 0; i < after.size(); ++i) {
        if (i >= before.size() || before[i] != after[i])
            visit(after[i]);
    }
}

void recordDoor(const DungeonLevel& level, const combat::MapPortal& door, MapProgress& progress)
{
    const auto index = level.doorAt(door.line);
    if (!index)
        return;

    const combat::MapPortal& original = level.ground().doors[*index];
    const Place side = level.sideOfDoor(*index);
    if (original.kind == PortalKind::SecretDoor)
        markDoor(progress.revealed, level.map(), side, door.kind != PortalKind::SecretDoor);
    markDoor(progress.opened, level.map(), side, door.isOpen && !original.isOpen);
    markDoor(progress.shut, level.map(), side, !door.isOpen && original.isOpen);
}

void recordMark(const DungeonLevel& level, const combat::MapMark& mark, MapProgress& progress)
{
    if (level.ground().marks.contains(combat::MapMark{mark.square, mark.kind, true}))
        markSectors(progress.foundTraps, level.map(), {level.layout().at(mark.square)}, !mark.isSecret);
}

/// Only what was typed is recorded, since the rest may be the author's words in another language.
void recordRoom(const DungeonLevel& level, const BattleMap& before, const MapRoom& room, MapProgress& progress)
{
    const auto index = level.indexOfRoom(room);
    if (!index)
        return;

    const MapRoom& original = level.ground().rooms[*index];
    const auto earlier = std::ranges::find(before.rooms, room.floor, &MapRoom::floor);
    const auto isOfRoom = [&](const RoomRewording& each) { return roomOfMark(level, each.sector) == index; };
    const SectorMark anchor = SectorMark::of(level.map(), level.layout().at(combat::squareAt(original.label)));

    const auto found = std::ranges::find_if(progress.rewordings, isOfRoom);
    RoomRewording rewording = found == progress.rewordings.end() ? RoomRewording{anchor} : *found;
    for (const auto& [shown, written] : rewordedFields) {
        if (earlier != before.rooms.end() && (*earlier).*shown != room.*shown)
            rewording.*written = room.*shown == original.*shown ? std::nullopt : std::optional(room.*shown);
    }

    progress.rewordings.removeIf(isOfRoom);
    if (rewording != RoomRewording{rewording.sector})
        progress.rewordings << rewording;
}

} // namespace

BattleMap mapWithProgress(const DungeonLevel& level, const Expedition& expedition)
{
    const MapProgress progress = progressIn(level.adventure(), expedition, level.mapId());
    BattleMap map = level.ground();

    LevelOrigin origin = level.origin();
    origin.expedition = expedition.id;
    map.origin = origin.text();

    for (const SectorMark& mark : progress.seen) {
        if (const auto square = level.squareOf(mark))
            map.seen.add(*square, combat::FogMask::wholeSquare);
    }
    for (combat::MapMark& mark : map.marks) {
        if (std::ranges::binary_search(progress.foundTraps,
                                       SectorMark::of(level.map(), level.layout().at(mark.square))))
            mark.isSecret = false;
    }
    restoreDoors(level, progress, map);
    restoreRooms(level, progress, map);
    restoreAdditions(level, progress, map);
    return map;
}

void recordChanges(const DungeonLevel& level, const BattleMap& before, const BattleMap& after, Expedition& expedition)
{
    MapProgress& progress = editProgress(level.adventure(), expedition, level.mapId());
    recordSeen(level, before, after, progress);
    forEachChanged(before.doors, after.doors,
                   [&](const combat::MapPortal& door) { recordDoor(level, door, progress); });
    forEachChanged(before.marks, after.marks, [&](const combat::MapMark& mark) { recordMark(level, mark, progress); });
    forEachChanged(before.rooms, after.rooms, [&](const MapRoom& room) { recordRoom(level, before, room, progress); });
    recordAdditions(level, before, after, progress);
}

} // namespace kostka::dungeon
