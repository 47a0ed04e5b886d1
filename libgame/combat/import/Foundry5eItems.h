#pragma once

#include "libgame/combat/Creature.h"
#include "libgame/combat/import/Formula.h"
#include "libgame/combat/import/Node.h"

namespace kostka::combat {

/// The features among the items of a Foundry dnd5e actor. Its spells become one trait that lists them.
QList<Feature> featuresOfItems(const Node& actor, const Variables& variables);

} // namespace kostka::combat
