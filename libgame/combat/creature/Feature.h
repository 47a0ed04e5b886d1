#pragma once

#include "libgame/combat/creature/ActionRules.h"

namespace kostka::combat {

enum class FeatureKind { Trait, Action, BonusAction, Reaction, LegendaryAction, LairAction };

Codec<FeatureKind> featureKindCodec();

enum class Renewal { Never, EachTurn, Roll, ShortRest, LongRest };

/// A feature's limits of use.
struct Usage
{
    Renewal renewal = Renewal::Never;
    int uses = 0;       ///< 0 if there is no limit
    int usesInLair = 0; ///< 0 if they are the same
    int leastRoll = 0;  ///< on the d6 that recharges it
    int legendaryCost = 0;
    bool isShared = false;              ///< with the other features that say so, as a dragon's two breaths are
    bool regainsOneOnShortRest = false; ///< of those that all come back with a long one

    bool isTracked() const { return uses > 0 || legendaryCost > 0; }
    bool isSpent(int timesUsed, int legendaryLeft) const
    {
        return (uses > 0 && timesUsed >= uses) || legendaryCost > legendaryLeft;
    }

    static Description<Usage> describe();
    bool operator==(const Usage&) const = default;
};

/// Another feature of the same creature, by its name.
struct MultiattackStep
{
    QString feature;
    int count = 1;

    static Description<MultiattackStep> describe();
    bool operator==(const MultiattackStep&) const = default;
};

struct KnownSpell
{
    QString name;
    int level = 0; ///< at which it is cast, if that is above its own
    int usesADay = 0;
    bool takesSlot = false; ///< with neither this nor uses, it is cast at will

    static Description<KnownSpell> describe();
    bool operator==(const KnownSpell&) const = default;
};

struct Spellcasting
{
    std::optional<Ability> ability;
    int difficulty = 0;
    std::optional<int> attackBonus;
    int casterLevel = 0;
    QList<int> slotsByLevel; ///< from level 1
    QList<KnownSpell> spells;

    static Description<Spellcasting> describe();
    bool operator==(const Spellcasting&) const = default;
};

struct Regeneration
{
    int amount = 0;
    QList<DamageType> stoppedBy;
    bool worksAtZero = false; ///< then it dies only if it starts a turn at 0 and does not regenerate

    static Description<Regeneration> describe();
    bool operator==(const Regeneration&) const = default;
};

/// The traits that the tracker applies by itself.
enum class TraitRule { None, LegendaryResistance, MagicResistance, MagicWeapons, Evasion, UndeadFortitude };

/// An entry of a stat block. It takes over 500 bytes even if empty, which scanJson() reckons with.
struct Feature
{
    FeatureKind kind = FeatureKind::Trait;
    QString name; ///< without its limits of use
    QString text; ///< the words of the user or of an import, which are shown as they are

    /// What the fields cannot say, in Kostka's own words. It is translated in the catalogue of rules.
    QString summary;

    Usage usage;
    ActionRules rules;
    QList<QList<MultiattackStep>> multiattack; ///< the ways to make it, the usual one first
    std::optional<Spellcasting> spellcasting;
    std::optional<Regeneration> regeneration;
    TraitRule rule = TraitRule::None;

    static Description<Feature> describe();
    bool operator==(const Feature&) const = default;
};

} // namespace kostka::combat
