#pragma once

#include "libgame/combat/rules/Wounds.h"

/// The effects that an action leaves on a target.
namespace kostka::combat {

void applyRiders(Encounter& encounter, CombatantId target, const Threat& threat, const QList<Rider>& riders);

/// By the necrotic damage that it took, or else by all that the hit has dealt, until a long rest.
void lowerMaximum(Encounter& encounter, CombatantId target, const Threat& threat, const QList<DamageAmount>& taken);

} // namespace kostka::combat
