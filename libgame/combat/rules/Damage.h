#pragma once

#include "libgame/core/Description.h"

#include <QStringList>

#include <optional>

namespace kostka::combat {

enum class DamageType {
    Untyped,
    Acid,
    Bludgeoning,
    Cold,
    Fire,
    Force,
    Lightning,
    Necrotic,
    Piercing,
    Poison,
    Psychic,
    Radiant,
    Slashing,
    Thunder,
    Bleed,
    Electricity,
    Mental,
    Negative,
    Positive,
    Sonic,
};

/// The English word, as stat blocks have it.
QString keyOf(DamageType type);
Text titleOf(DamageType type);
Codec<DamageType> damageTypeCodec();

/// All but Untyped.
std::vector<DamageType> allDamageTypes();

/// By its English or its translated word.
std::optional<DamageType> damageTypeNamed(const QString& word);

enum class Magic { Unknown, Magical, Nonmagical };

/// What kind of damage it is.
struct DamageKind
{
    DamageType type = DamageType::Untyped;
    Magic magic = Magic::Unknown;
    bool critical = false;
};

/// What a list of resistances, immunities or vulnerabilities says of one blow.
struct Defence
{
    bool applies = false;
    std::optional<int> amount; ///< Pathfinder's "fire 5"
    QString doubt;             ///< a phrase with a qualification that the blow does not settle
};

Defence defenceAgainst(const DamageKind& blow, const QStringList& phrases);

} // namespace kostka::combat
