#pragma once

#include "libgame/dungeon/generate/Layout.h"

namespace kostka::dungeon::generation {

/// A cellar under a pit, and a vault behind a teleport.
inline constexpr int cellsOfAnnexPair = 11;

/// Completes a layout of rooms and corridors. It spends up to `cells` on that many pairs of annexes and then on
/// closets, and lists the walls that stay bare.
void addSideRooms(Layout& layout, int cells, int annexPairs, Random& random);

} // namespace kostka::dungeon::generation
