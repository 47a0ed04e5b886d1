#pragma once

#include "libgame/combat/ring/Encounter.h"
#include "libgame/combat/rules/Damage.h"

/// What changes hit points, whichever command or effect causes it.
namespace kostka::combat {

struct DamageAmount
{
    int amount = 0;
    DamageType type = DamageType::Untyped;
};

/// How much of the damage a save leaves.
enum class DamageShare { Whole, Saved, Evaded, Missed, Doubled };

/// Damage of any number of types that arrives as one.
struct IncomingHit
{
    QList<DamageAmount> parts;
    HitKind kind;
    DamageShare share = DamageShare::Whole;
    int earlier = 0; ///< what the same hit has dealt already
    int step = 0;    ///< of a multiattack
};

/// Logs the roll unless it is a plain number. It is never less than 0.
int rollLogged(Encounter& encounter, const Dice& dice, Random& random);

/// One part of a critical hit, as the rules multiply it.
Result<Dice> criticalDiceOf(const Encounter& encounter, const Dice& dice, bool isFirstPart);

/// What the total of those dice is then multiplied by.
int criticalFactorOf(const Encounter& encounter);

/// Returns what each part came to after the defences.
QList<DamageAmount> strike(Encounter& encounter, CombatantId id, const IncomingHit& hit);

int totalOf(const QList<DamageAmount>& parts);

/// Unless an effect prevents it.
void restoreHitPoints(Encounter& encounter, CombatantId id, int amount);

/// 0 takes them away.
void giveTemporaryHitPoints(Encounter& encounter, CombatantId id, int amount);

/// Brings the maximum in line with the effects. Returns whether it has changed.
bool settleMaximum(Encounter& encounter, CombatantId id);

/// Does nothing to someone in their own shape.
void leaveShape(Encounter& encounter, CombatantId id);

/// Null if it has none, or the rules do not apply it.
const Regeneration* regenerationOf(const Encounter& encounter, CombatantId id);

} // namespace kostka::combat
