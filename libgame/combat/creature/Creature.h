#pragma once

#include "libgame/combat/creature/Feature.h"

#include <array>
#include <optional>

namespace kostka::combat {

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

/// By Ability; only those that the stat block states.
using SaveBonuses = std::array<std::optional<int>, 6>;

struct Skill
{
    QString name;
    std::optional<int> bonus; ///< without one, `name` holds words that could not be read

    static Description<Skill> describe();
    bool operator==(const Skill&) const = default;
};

/// Only those that are stated; any other is 10 plus the skill.
struct PassiveScores
{
    std::optional<int> perception;
    std::optional<int> insight;
    std::optional<int> investigation;

    static Description<PassiveScores> describe();
    bool operator==(const PassiveScores&) const = default;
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
    SaveBonuses saves;
    QList<Skill> skills;
    QList<Defence> defences;
    QStringList conditionImmunities; ///< one condition each, by its English name: "Poisoned"
    QString senses;
    QString languages;
    QList<Feature> features;
    int legendaryActions = 0;       ///< uses a round; 0 if the source gives no number
    bool isPlayerCharacter = false; ///< then the challenge is its level
    QString source;                 ///< the book or file, which tells creatures of one name apart

    QString armorNote;              ///< such as "natural armor"
    QString savesNote;              ///< what `saves` cannot hold, such as "+1 against magic"
    bool hasThreeSaves = false;     ///< they are called Fortitude, Reflex and Will
    int legendaryActionsInLair = 0; ///< 0 if they are the same
    bool isBuiltIn = false;         ///< its names and phrases are then looked up in the catalogue of rules
    QByteArray portrait;            ///< the user's own picture, as a small PNG or JPEG

    QList<Habitat> habitats;
    QString treasure;

    PassiveScores passives;
    QString originId;   ///< such as "dndbeyond:123"; it tells that an import is of the same character
    int experience = 0; ///< a character's, when it was imported

    /// The stated bonus, or else the ability's modifier.
    int saveBonus(Ability ability) const;

    /// Of "Medium or Small" it is the first.
    std::optional<Size> sizeClass() const;

    static Description<Creature> describe();
    bool operator==(const Creature&) const = default;
};

} // namespace kostka::combat
