#pragma once

#include "libgame/combat/rules/EffectsInForce.h"

/// How effects begin, change their level, and leave single targets. The ring ends them when their time is up.
namespace kostka::combat {

/// Gives it an id and a place, and logs it. No rule looks at it.
EffectId placeNewEffect(Encounter& encounter, Effect effect);

/// Puts it on its targets by the rules: a condition joins one that a target already has, and whatever follows from it
/// happens. Immunity is the caller's to check.
void beginEffect(Encounter& encounter, Effect effect);

/// The other targets keep it.
void takeEffectOff(Encounter& encounter, EffectId effect, const QList<CombatantId>& targets);

/// Lowers by one the conditions that fade then, unless they have a duration of their own.
void fadeConditions(Encounter& encounter, CombatantId id, ConditionFading when);

} // namespace kostka::combat
