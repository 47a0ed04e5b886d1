#pragma once

#include "libgame/combat/bestiary/import/Node.h"
#include "libgame/combat/bestiary/import/foundry/Formula.h"
#include "libgame/combat/creature/StatBlockText.h"

namespace kostka::combat {

/// The features among the items of a Foundry dnd5e actor. Its spells become one trait that lists them.
QList<FeatureText> featuresOfItems(const Node& actor, const Variables& variables);

} // namespace kostka::combat
