#pragma once

#include "libgame/combat/Encounter.h"

namespace kostka::combat {

/// Common monsters, with their figures from the System Reference Document 5.1 and none of its prose.
QList<Creature> starterCreatures();

/// A party and an ambush, ready to start.
Encounter sampleEncounter(Random random);

} // namespace kostka::combat
