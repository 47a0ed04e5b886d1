#pragma once

#include "libgame/combat/Creature.h"

namespace kostka::combat {

/// Common monsters, with their figures from the System Reference Document 5.1 and none of its prose.
QList<Creature> starterCreatures();

} // namespace kostka::combat
