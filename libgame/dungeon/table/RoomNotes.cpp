#include "libgame/dungeon/table/RoomNotes.h"

#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Library.h"
#include "libgame/dungeon/multiactions/GameEffect.h"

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

    QList<Text> notes;
    QList<Text> items;
    QList<Text> ofSides;
    for (const SectorId each : room) {
        const Sector& sector = map.sector(each);
        if (!sector.note.isEmpty())
            notes << adventure.shown(sector.note);
        if (const Text floor = hiddenFloorOf(sector); !floor.isEmpty())
            notes << floor.arg(each.value);

        for (const PlacedThing& thing : thingsIn(map, each)) {
            if (const auto* item = std::get_if<ItemId>(&thing.kind))
                items << titleOf(adventure, *item);
        }
        for (const Direction direction : allDirections)
            ofSides += notesOnSide(adventure, map, {each, direction});
    }

    if (!items.isEmpty())
        notes << translate("DungeonTable", "To be found here: %1.").arg(joined(items, ", "));
    return notes + ofSides;
}

} // namespace kostka::dungeon
