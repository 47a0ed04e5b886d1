#pragma once

#include "libgame/combat/bestiary/import/Node.h"
#include "libgame/combat/creature/Feature.h"
#include "libgame/combat/creature/reading/SpellReader.h"

namespace kostka::combat {

/// The text of a spellcasting trait, with a line for each list of spells that is not hidden.
QString textOfSpellcasting(const Node& trait);

/// `others` are the creature's features, from which a trait with no figures takes them.
std::optional<Spellcasting> spellcastingOfTrait(const Node& trait, const QList<Feature>& others);

SpellText textOfFiveToolsSpell(const Node& spell);

} // namespace kostka::combat
