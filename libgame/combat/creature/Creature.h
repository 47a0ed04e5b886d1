#pragma once

#include "libgame/core/Description.h"

#include <array>
#include <optional>

namespace kostka::combat {

/// No hit points, damage or armour class go beyond this.
constexpr int largestFigure = 99'999;

enum class Ability { Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma };

/// (score - 10) / 2, rounded down.
int abilityModifier(int score);

/// Empty if it is not known.
QString figureText(std::optional<int> figure);

/// A challenge rating or a level: a whole number, or a fraction such as 1/8.
struct Challenge
{
    int numerator = 0;
    int denominator = 1;

    /// Reads "7", "1/8" or "0.125".
    static Result<Challenge> parse(const QString& text);
    static Codec<Challenge> codec();
    QString toString() const;

    bool operator==(const Challenge&) const = default;
};

enum class FeatureKind { Trait, Action, BonusAction, Reaction, LegendaryAction, LairAction };

/// An entry of a stat block. Limits of use stand in the name, as in "Fire Breath (Recharge 5-6)".
struct Feature
{
    FeatureKind kind = FeatureKind::Trait;
    QString name;
    QString text;

    static Description<Feature> describe();
    bool operator==(const Feature&) const = default;
};

/// A stat block. What its source does not say stays empty.
struct Creature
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
    QList<Feature> features;
    int legendaryActions = 0;       ///< uses a round; 0 if the source gives no number
    bool isPlayerCharacter = false; ///< then the challenge is its level
    QString source;                 ///< the book or file, which tells creatures of one name apart

    static Description<Creature> describe();
    bool operator==(const Creature&) const = default;
};

} // namespace kostka::combat
