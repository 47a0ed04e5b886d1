#pragma once

#include "libgame/combat/creature/Defence.h"

namespace kostka::combat {

enum class Magic { Unknown, Magical, Nonmagical };

/// What kind of damage it is.
struct DamageKind
{
    DamageType type = DamageType::Untyped;
    Magic magic = Magic::Unknown;
    bool critical = false;
};

/// What the resistances, the immunities or the vulnerabilities say of one blow.
struct DefenceVerdict
{
    bool applies = false;
    std::optional<int> amount; ///< Pathfinder's "fire 5"
    QString doubt;             ///< a phrase with a qualification that the blow does not settle
};

DefenceVerdict defenceAgainst(const DamageKind& blow, const QList<Defence>& defences, DefenceKind kind);

} // namespace kostka::combat
