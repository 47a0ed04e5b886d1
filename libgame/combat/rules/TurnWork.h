#pragma once

#include "libgame/combat/ring/Encounter.h"

/// What effects and traits do by themselves as someone's turn starts or ends.
namespace kostka::combat {

/// Deals the damage and the healing of its effects, and asks for what it cannot do itself. At the end that includes
/// the rolls that may end them.
void workEffects(Encounter& encounter, CombatantId id, TurnEdge edge);

void regenerate(Encounter& encounter, CombatantId id);

} // namespace kostka::combat
