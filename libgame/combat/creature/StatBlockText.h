#pragma once

#include "libgame/combat/creature/Creature.h"

namespace kostka::combat {

/// An entry of a stat block. Limits of use stand in the name, as in "Fire Breath (Recharge 5-6)".
struct FeatureText
{
    FeatureKind kind = FeatureKind::Trait;
    QString name;
    QString text;

    static Description<FeatureText> describe();
    bool operator==(const FeatureText&) const = default;
};

/// A stat block as it is printed: what importers find, what a table holds, and version 1 of Kostka's formats.
struct StatBlockText
{
    QString name;
    std::optional<int> maxHitPoints;
    std::optional<int> armorClass;
    std::optional<int> initiativeModifier;
    std::optional<Challenge> challenge;
    std::optional<std::array<int, 6>> abilities; ///< in the order of Ability
    QString hitDice;
    QString size;
    QString type;
    QString alignment;
    QString speed;
    QString savingThrows;
    QString skills;
    QStringList vulnerabilities;
    QStringList resistances;
    QStringList immunities;
    QStringList conditionImmunities;
    QString senses;
    QString languages;
    QList<FeatureText> features;
    int legendaryActions = 0;       ///< uses a round; 0 if the source gives no number
    bool isPlayerCharacter = false; ///< then the challenge is its level
    QString source;                 ///< the book or file, which tells creatures of one name apart

    // Version 1 did not have these.
    QString armorNote;
    QString habitat;
    QString treasure;
    int legendaryActionsInLair = 0;

    static Description<StatBlockText> describe();
    bool operator==(const StatBlockText&) const = default;
};

} // namespace kostka::combat
