#pragma once

#include "libgame/dungeon/formats/skeldal/LossLog.h"
#include "libgame/dungeon/model/Map.h"

#include <bitset>

namespace kostka::dungeon::skeldal {

/// The game knows no simplified rules, so such sectors are rebuilt from parts that do the same under its own.
void rebuildSimplifiedSectors(Adventure& adventure, LossLog& losses);

/// Longer programs are left as they are, and no more lines are added in all, so that any export is quick.
constexpr qsizetype longestRebuiltProgram = 1'000;
constexpr int mostAddedLines = 10'000;

/// What all the sides of an adventure share while they are rebuilt.
struct RebuildContext
{
    int addedLines = 0;
    std::vector<ItemId> lockpicks;
    std::bitset<op::gameFlagCount> usedFlags;
};

/// SimplifiedPrograms.cpp. The side is a copy of the one at that place.
void rebuildProgram(Side& side, Place place, const Map& map, RebuildContext& context);

/// Jumps keep pointing at the same lines.
void insertRebuiltLine(Program& program, int index, const Line& line, RebuildContext& context);

} // namespace kostka::dungeon::skeldal
