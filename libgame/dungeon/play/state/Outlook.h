#pragma once

#include "libgame/dungeon/play/state/World.h"

/// What can be seen, in words, for a screen reader. It gives away no secret.
namespace kostka::dungeon {

/// Such as "wall (Lever)".
Text wordsForSide(const Map& map, Place place);

/// The party's facing, the sides ahead and beside it, who stands ahead, and what lies within reach.
Text outlookOf(const World& world);

} // namespace kostka::dungeon
