#include "libgame/dungeon/table/RoomNotes.h"

#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/multiactions/GameEffect.h"
#include "libgame/dungeon/table/Rooms.h"

#include <algorithm>
#include <set>

namespace kostka::dungeon {
namespace {

/// Empty for a floor that the players can see for what it is.
Text hiddenFloorOf(const Sector& sector)
{
    if (sector.type == SectorType::Pit)
        return translate("DungeonTable", "Sector %1 is a pit.");
    if (sector.isPlate())
        return translate("DungeonTable", "Sector %1 is a pressure plate.");
    return sector.isTeleport() ? translate("DungeonTable", "Sector %1 is a teleport.") : Text();
}

QList<Text> notesOnSide(const Adventure& adventure, const Map& map, Place place)
{
    QList<Text> notes;
    for (const GameEffect& each : effectsOf(map.side(place).program)) {
        if (const auto* show = std::get_if<effect::ShowsText>(&each); show && !map.text(show->text).isEmpty())
            notes << translate("DungeonTable", "Words (%1): %2")
                         .arg(place.text())
                         .arg(adventure.shown(map.text(show->text)));

        if (const auto* lock = std::get_if<effect::NeedsKey>(&each)) {
            const auto key = std::ranges::find(adventure.itemKinds, lock->keyNumber, &ItemKind::keyNumber);
            if (key != adventure.itemKinds.end() && lock->keyNumber != 0) {
                notes << translate("DungeonTable", "A lock (%1). Its key: %2.")
                             .arg(place.text())
                             .arg(titleOf(adventure, ItemId(int(key - adventure.itemKinds.begin()))));
            }
        }
    }
    return notes;
}

} // namespace

QList<Text> notesOn(const Adventure& adventure, MapId id, const std::vector<SectorId>& room)
{
    const Map& map = adventure.map(id);
    QList<Text> notes = authorsNotesOn(adventure, id, room);
    QList<Text> ofSides;

    for (const SectorId each : room) {
        if (const Text floor = hiddenFloorOf(map.sector(each)); !floor.isEmpty())
            notes << floor.arg(each.value);
        for (const Direction direction : allDirections)
            ofSides += notesOnSide(adventure, map, {each, direction});
    }

    for (const Text& treasure : writtenTreasureIn(adventure, id, room))
        notes << translate("DungeonTable", "Treasure: %1").arg(treasure);
    if (const QList<Text> items = itemsIn(adventure, id, room); !items.isEmpty())
        notes << translate("DungeonTable", "To be found here: %1.").arg(joined(items, ", "));
    return notes + ofSides;
}

bool isNamedInNotes(const Adventure& adventure, const Map& map, SectorId id)
{
    return !hiddenFloorOf(map.sector(id)).isEmpty() || std::ranges::any_of(allDirections, [&](Direction direction) {
        return !notesOnSide(adventure, map, {id, direction}).isEmpty();
    });
}

Text titleOfRoom(int number)
{
    return translate("Dungeon", "Room %1").arg(number);
}

std::vector<Place> notedDoorsOf(const Map& map, const std::vector<SectorId>& room)
{
    std::vector<Place> doors;
    for (const Direction direction : allDirections) {
        for (const SectorId id : room) {
            const auto beyond = map.exitOf({id, direction});
            if (map.sector(id).roomNumber == 0 || !beyond || map.sector(*beyond).roomNumber != 0 ||
                map.sector(*beyond).note.isEmpty())
                continue;

            const auto isDoor = [&](Place place) {
                return partitionAt(map, place) != Partition::None && partitionAt(map, place) != Partition::Wall;
            };
            if (isDoor({id, direction}) || isDoor({*beyond, direction}))
                doors.push_back({id, direction});
        }
    }
    return doors;
}

QList<Text> authorsNotesOn(const Adventure& adventure, MapId id, const std::vector<SectorId>& room)
{
    const Map& map = adventure.map(id);
    QList<Text> notes;
    for (const SectorId each : room) {
        if (!map.sector(each).note.isEmpty())
            notes << adventure.shown(map.sector(each).note);
    }

    const std::array sentences{
        translate("DungeonTable", "Door to the north: %1"), translate("DungeonTable", "Door to the east: %1"),
        translate("DungeonTable", "Door to the south: %1"), translate("DungeonTable", "Door to the west: %1")};
    for (const Place door : notedDoorsOf(map, room))
        notes << sentences[size_t(door.direction)].arg(adventure.shown(map.sector(*map.exitOf(door)).note));
    return notes;
}

QList<Text> writtenTreasureIn(const Adventure& adventure, MapId map, const std::vector<SectorId>& room)
{
    QList<Text> treasure;
    for (const SectorId id : room) {
        if (const QString& words = adventure.map(map).sector(id).treasure; !words.isEmpty())
            treasure << adventure.shown(words);
    }
    return treasure;
}

QList<Text> itemsIn(const Adventure& adventure, MapId map, const std::vector<SectorId>& room)
{
    // Each call of thingsIn() reads the whole map's lists.
    std::set<SectorId> holders;
    const auto note = [&](SectorId id) {
        if (std::ranges::binary_search(room, id))
            holders.insert(id);
    };
    for (const Pile& pile : adventure.map(map).piles)
        note(pile.corner.sector);
    for (const Niche& niche : adventure.map(map).niches)
        note(niche.side.sector);

    QList<Text> items;
    for (const SectorId id : holders) {
        for (const PlacedThing& thing : thingsIn(adventure.map(map), id)) {
            if (const auto* item = std::get_if<ItemId>(&thing.kind))
                items << titleOf(adventure, *item);
        }
    }
    return items;
}

} // namespace kostka::dungeon
