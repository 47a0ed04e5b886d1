#pragma once

#include "libgame/dungeon/table/Expedition.h"
#include "libgame/dungeon/table/level/DungeonLevel.h"

namespace kostka::dungeon {

/// The level as the expedition left it: what was seen, opened, found, written and drawn.
combat::BattleMap mapWithProgress(const DungeonLevel& level, const Expedition& expedition);

/// Records what differs between two states of the level's map. All else stays, so a map that is behind the expedition,
/// such as one from an old file, takes nothing away.
void recordChanges(const DungeonLevel& level, const combat::BattleMap& before, const combat::BattleMap& after,
                   Expedition& expedition);

} // namespace kostka::dungeon
