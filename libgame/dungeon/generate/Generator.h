#pragma once

#include "libgame/core/Limits.h"
#include "libgame/core/Random.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

inline constexpr int leastGeneratedSectors = 4;

/// An ordinary adventure of one map, with at most that many sectors and seldom fewer. It can always be finished:
/// every key and lever comes before its door. The same seed gives the same dungeon on every platform.
Result<Adventure> generateAdventure(int sectors, Random random);

} // namespace kostka::dungeon
