#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// Before version 3 the translations of our dungeons were in the interface's catalogue, so a user's copy had none of
/// its own. This gives them to what is beyond doubt ours, and to no word that an author may have chosen too.
void migrateOwnTranslations(Adventure& adventure);

} // namespace kostka::dungeon
