#pragma once

#include "libgame/combat/creature/Creature.h"

namespace kostka::combat {

inline constexpr QLatin1StringView starterSource("SRD 5.1");

/// Common monsters, with their figures from the System Reference Document 5.1 and none of its prose.
QList<Creature> starterCreatures();

} // namespace kostka::combat
