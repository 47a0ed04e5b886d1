#pragma once

#include "libgame/combat/creature/Creature.h"

namespace kostka::combat {

/// Pathfinder 2e makes a creature a level stronger or weaker.
enum class Adjustment { None, Elite, Weak };

/// Its texts stay as they are, so it gains a trait that says how they differ.
Creature adjusted(Creature creature, Adjustment adjustment);

} // namespace kostka::combat
