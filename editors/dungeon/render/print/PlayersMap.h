#pragma once

#include "libgame/dungeon/model/Map.h"

/// Secrets are taken out of the map before it is painted, so that no painter can let one slip.
namespace kostka::dungeon {

/// The map without the sectors that can be reached only through what looks like a wall.
Map withoutSecretRooms(const Adventure& adventure, MapId id);

/// The map as it seems: secret doors and illusions are walls, traps are floor, and nothing is wired, noted or placed.
Map disguised(const Map& map);

} // namespace kostka::dungeon
