#pragma once

#include "libgame/dungeon/model/Map.h"

/// The items, niches and monsters in a sector. A refusal leaves the map as it was.
namespace kostka::dungeon {

/// One thing in a sector, as an author picks it from a list.
struct PlacedThing
{
    enum class Whereabouts { Monster, Floor, Container, Niche };

    Whereabouts whereabouts = Whereabouts::Floor;
    Direction direction = Direction::North; ///< a monster's facing, a corner of the floor, or a niche's side
    std::variant<ItemId, MonsterKindId> kind;

    qsizetype holder = 0;  ///< in the map's monsters, piles or niches
    qsizetype item = 0;    ///< in that pile or niche
    qsizetype content = 0; ///< in that item

    bool canHoldItems() const { return whereabouts == Whereabouts::Floor || whereabouts == Whereabouts::Container; }
    bool operator==(const PlacedThing&) const = default;
};

/// What lies inside an item follows it.
std::vector<PlacedThing> thingsIn(const Map& map, SectorId id);

/// `thing` comes from thingsIn() of the map as it is.
void removeThing(Map& map, const PlacedThing& thing);

/// Monsters, and items on the floor.
bool hasLooseThings(const Map& map, SectorId id);
void removeLooseThings(Map& map, SectorId id);

void placeItem(Map& map, Place corner, ItemId item);

/// Puts an item into a side's niche.
Result<> shelveItem(Map& map, Place side, ItemId item);

/// Puts an item inside one that lies on the floor.
Result<> packItem(Map& map, const PlacedThing& container, ItemId item);

/// It takes the place of any that stands there.
void placeMonster(Map& map, Place place, MonsterKindId kind);

/// Null if the side has none.
const Niche* nicheAt(const Map& map, Place place);

/// Gives a wall a niche of the usual size, unless it has one.
Result<> placeNiche(Map& map, Place place);
void replaceNiche(Map& map, const Niche& niche);
void removeNiche(Map& map, Place place);

} // namespace kostka::dungeon
