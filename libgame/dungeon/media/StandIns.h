#pragma once

#include "libgame/dungeon/media/Looks.h"
#include "libgame/dungeon/model/Sector.h"

namespace kostka::dungeon {

/// Which of our pictures stands in for a secondary that we do not have, as in an imported map. It is told by what the
/// side does. Empty for mere scenery with no wall behind it, and for a teleport's shimmer, which we draw ourselves.
std::optional<Look> standInForSecondary(const Side& side, bool hasExit, bool isInTeleport);

} // namespace kostka::dungeon
