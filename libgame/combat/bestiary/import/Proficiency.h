#pragma once

#include "libgame/combat/creature/Creature.h"

/// What follows from the rules of D&D, for formats that store a proficiency and not the bonus.
namespace kostka::combat {

int proficiencyBonusAt(const Challenge& challenge);

/// The eighteen skills, by their names in lower case.
const QMap<QString, Ability>& abilitiesBySkill();

std::optional<Ability> abilityOfSkill(const QString& name);

} // namespace kostka::combat
