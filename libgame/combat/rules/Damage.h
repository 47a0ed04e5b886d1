#pragma once

#include "libgame/combat/creature/Defence.h"

#include <optional>

namespace kostka::combat {

/// What a hit is like, beside its types of damage.
struct HitKind
{
    BlowTraits traits;
    bool isDescribed = false; ///< it has no traits but those; otherwise a defence that asks for one stays in doubt
    bool critical = false;
};

/// What the resistances, the immunities or the vulnerabilities say of one part of a hit.
struct DefenceVerdict
{
    bool applies = false;
    std::optional<int> amount; ///< Pathfinder's "fire 5"
    QString doubt;             ///< a phrase with a qualification that the blow does not settle
};

/// A flat vulnerability to a trait, such as "holy 5", counts once in a hit: for its first part.
DefenceVerdict defenceAgainst(DamageType type, const HitKind& blow, const QList<Defence>& defences, DefenceKind kind,
                              bool isFirstPart);

bool isImmuneToCriticalHits(const QList<Defence>& defences);

} // namespace kostka::combat
