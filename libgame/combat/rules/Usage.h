#pragma once

#include "libgame/combat/ring/Encounter.h"

namespace kostka::combat {

int usesLeft(const Encounter& encounter, CombatantId id, FeatureId feature);

/// Gives back the uses that return with one of `renewals`.
void renew(Encounter& encounter, CombatantId id, const QList<Renewal>& renewals);

/// The stat block's total, or the usual three if it has legendary actions and gives none.
int legendaryActionsOf(const Creature& creature);

} // namespace kostka::combat
