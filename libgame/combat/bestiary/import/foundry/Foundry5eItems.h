#pragma once

#include "libgame/combat/bestiary/import/Node.h"
#include "libgame/combat/bestiary/import/foundry/Formula.h"
#include "libgame/combat/creature/Creature.h"

namespace kostka::combat {

/// The features among the items of a Foundry dnd5e actor. Its spells become one trait that lists them.
QList<Feature> featuresOfItems(const Node& actor, const Variables& variables);

} // namespace kostka::combat
