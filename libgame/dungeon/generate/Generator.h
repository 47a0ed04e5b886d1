#pragma once

#include "libgame/core/Random.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

inline constexpr int leastGeneratedSectors = 4;
inline constexpr int usualGeneratedSectors = 500;

/// Keys of generatorData().
struct GeneratorOptions
{
    QString theme; ///< if it is empty, the seed chooses
    QString difficulty = "normal";
};

/// An ordinary adventure of one map, with at most that many sectors and seldom fewer. It can always be finished:
/// every key, lever and plate comes before its door. The same seed gives the same dungeon on every platform, and the
/// same floor plan in every theme and difficulty.
Result<Adventure> generateAdventure(int sectors, Random random, const GeneratorOptions& options = {});

} // namespace kostka::dungeon
