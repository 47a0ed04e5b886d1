#pragma once

#include "libgame/dungeon/table/level/DungeonLevel.h"

/// The lines, walls, doors, marks and notes that the game master adds to a level at the table, or erases.
namespace kostka::dungeon {

void restoreAdditions(const DungeonLevel& level, const MapProgress& progress, combat::BattleMap& map);

/// Does nothing if the two states of the level's map have the same additions.
void recordAdditions(const DungeonLevel& level, const combat::BattleMap& before, const combat::BattleMap& after,
                     MapProgress& progress);

} // namespace kostka::dungeon
