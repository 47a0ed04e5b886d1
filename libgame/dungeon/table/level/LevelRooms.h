#pragma once

#include "libgame/combat/map/BattleMap.h"
#include "libgame/dungeon/table/level/LevelLayout.h"

namespace kostka::dungeon {

struct LevelRoom
{
    std::vector<SectorId> sectors; ///< sorted
    combat::MapRoom shown;
};

/// The level's chambers and numbered rooms, and the stretches of corridor where there is something to read or to meet.
std::vector<LevelRoom> roomsOfLevel(const Adventure& adventure, MapId id, const LevelLayout& layout);

} // namespace kostka::dungeon
