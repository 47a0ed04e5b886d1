#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// Dungeons before version 3, and saved games before version 2, knew only the simplified rules, and keep them.
void migrateToSimplifiedRules(Adventure& adventure);

} // namespace kostka::dungeon
