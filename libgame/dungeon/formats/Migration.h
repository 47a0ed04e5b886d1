#pragma once

#include "libgame/dungeon/model/Map.h"

#include <bitset>

/// Dungeons before version 3, and saved games before version 2, were made for rules that were not quite Skeldal's.
/// They are rebuilt from today's parts, so that they play as they did. docs/files.md lists what changes.
namespace kostka::dungeon {

struct MovingParts;
struct World;

void migrateToSkeldalRules(Adventure& adventure);

/// The world must be valid.
void migrateToSkeldalRules(World& world);

namespace migration {

using GameFlags = std::bitset<op::gameFlagCount>;

/// Longer programs are left as they are, and no more lines are added in all, so that any file opens quickly.
constexpr qsizetype longestProgram = 1'000;
constexpr int mostAddedLines = 10'000;

/// What all the sides of an adventure share while they are migrated.
struct MigrationContext
{
    int addedLines = 0;
    std::vector<ItemId> lockpicks;
    GameFlags usedFlags;
    GameFlags gameFlags;              ///< of a saved game
    MovingParts* machinery = nullptr; ///< of the present map, in a saved game
};

/// MigrationOfPrograms.cpp. The side is a copy of the one at that place.
void migrateProgram(Side& side, Place place, const Map& map, MigrationContext& context);

/// Jumps, and the lines that a saved game has spent, keep pointing at the same lines.
void insertLine(Program& program, Place place, int index, const Line& line, MigrationContext& context);

} // namespace migration
} // namespace kostka::dungeon
