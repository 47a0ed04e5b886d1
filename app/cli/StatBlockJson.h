#pragma once

#include "libgame/combat/creature/Creature.h"
#include "libgame/combat/creature/Spell.h"

/// Creatures and spells for other programs, in English. What is not known is null or empty.
namespace kostka::cli {

QJsonObject summaryJson(const combat::Creature& creature);
QJsonObject summaryJson(const combat::Spell& spell);

} // namespace kostka::cli
