#pragma once

#include "libgame/combat/map/BattleMap.h"

namespace kostka::dungeon {

/// Reads a Universal VTT file, the map of the fight in a `.kcombat`, or the level where a dungeon of any format starts.
/// It knows the format by the content. An error names the file.
Result<combat::BattleMap> openBattleMap(const QString& path);

} // namespace kostka::dungeon
