#pragma once

#include "libgame/combat/ring/Encounter.h"

namespace kostka::combat {

enum class Renewal { Never, EachTurn, Roll, ShortRest, LongRest };

/// The limits that a feature's name states, as in "Fire Breath (Recharge 5-6)" or "Wing Attack (Costs 2 Actions)".
struct Usage
{
    QString name; ///< without the limits
    Renewal renewal = Renewal::Never;
    int uses = 0; ///< 0 if there is no limit
    int leastRoll = 0;
    int legendaryCost = 0;

    static Usage of(const Feature& feature);
    bool isTracked() const { return uses > 0 || legendaryCost > 0; }
    bool isSpent(int timesUsed, int legendaryLeft) const;
};

int usesLeft(const Encounter& encounter, CombatantId id, FeatureId feature);

/// Gives back the uses that return with one of `renewals`.
void renew(Encounter& encounter, CombatantId id, const QList<Renewal>& renewals);

/// The stat block's total, or the usual three if it has legendary actions and gives none.
int legendaryActionsOf(const Creature& creature);

} // namespace kostka::combat
