#pragma once

#include "libgame/dungeon/media/Looks.h"

/// Furniture is a side's secondary picture. What lies on it or in it is in the side's niche.
/// These need a sector that exists.
namespace kostka::dungeon {

/// Empty if the side shows none.
std::optional<Look> furnitureAt(const Map& map, Place place);

/// A chest's lid is its secondary's animation, so the actions that work a door work it too.
bool isChest(const Map& map, Place place);

/// What is inside can then be neither seen nor reached.
bool isShutChest(const Map& map, Place place);

} // namespace kostka::dungeon
