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
    Spirit,
    Precision,
};

/// The English word, as stat blocks have it.
QString keyOf(DamageType type);
Text titleOf(DamageType type);
Codec<DamageType> damageTypeCodec();

/// Forms show it as a set of flags.
Codec<QList<DamageType>> damageTypesCodec();

/// All but Untyped.
std::vector<DamageType> allDamageTypes();

/// Bludgeoning, piercing and slashing.
QList<DamageType> physicalDamageTypes();

/// By its English word, in any letter case. Pathfinder's Remaster calls positive "vitality", and negative "void".
std::optional<DamageType> damageTypeOfKey(QStringView word);

/// The same, or by its translated word.
std::optional<DamageType> damageTypeNamed(const QString& word);

} // namespace kostka::combat
