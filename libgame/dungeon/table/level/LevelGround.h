#pragma once

#include "libgame/combat/map/BattleMap.h"
#include "libgame/dungeon/table/level/LevelLayout.h"

namespace kostka::dungeon {

/// The floor, walls, doors and marks of a level, as its author made them.
struct LevelGround
{
    combat::BattleMap map;        ///< each wall is one square long, so that a secret door looks like any of them
    std::vector<Place> doorSides; ///< a side for each of the map's doors

    static LevelGround of(const Adventure& adventure, MapId id, const LevelLayout& layout);
};

/// Whether the side has an exit, and it leads elsewhere than to the square beside it.
bool leadsOffGrid(const Map& map, const LevelLayout& layout, Place side);

} // namespace kostka::dungeon
