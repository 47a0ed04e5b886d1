#pragma once

#include "libgame/combat/ring/Effect.h"

namespace kostka::combat {

enum class Reminder {
    Concentration, ///< `number` is the DC
    Sustain,       ///< `subject` is the spell
    DeathSave,
    Stabilise, ///< `number` is the DC
    Recovery,  ///< `number` is the DC
    Recharge,  ///< `subject` is the feature, `number` the least roll
    Legendary, ///< `number` is the uses left
    Lair,
    LairOffer,        ///< `number` is 1 if the lair only gives more uses
    EffectActs,       ///< `subject` is the effect
    PersistentDamage, ///< `subject` is the effect
    Defence,          ///< `subject` is a phrase that may or may not apply
    Immune,           ///< `subject` is the condition

    Save,                ///< `subject` is the cause, `number` the DC
    LegendaryResistance, ///< likewise, of the save that has failed
    Attack,              ///< on someone with no armour class; `subject` is the attack, `number` its total
};

/// Its keys are those of files and of the command line.
Codec<Reminder> reminderCodec();

/// An attack, a spell or a save, as it reaches one target.
struct Threat
{
    std::optional<CombatantId> source; ///< may have left the fight since
    QString name;
    ActionRules rules; ///< damage that all targets share is rolled already
    BlowTraits traits;
    bool isDescribed = true; ///< false if nobody has said whether it is magical
    bool concentration = false;
    RollMode mode = RollMode::Plain;  ///< as it was asked for
    bool hasThreeSaves = false;       ///< in the rules under which it is asked
    int step = 0;                     ///< of a multiattack
    int damageSoFar = 0;              ///< of the hit that the save belongs to
    QList<int> givenDamage;           ///< real dice, for an attack that waits for its verdict
    std::optional<EffectId> ends;     ///< on a success
    bool breaksConcentration = false; ///< on a failure

    static Description<Threat> describe();
    bool operator==(const Threat&) const = default;
};

/// What the game master must do now. It goes when it is answered. It also goes when the turn passes, unless damage or
/// a condition waits for the answer.
struct Prompt
{
    Reminder kind = Reminder::Concentration;
    CombatantId combatant;
    QString subject;
    int number = 0;
    std::optional<Threat> threat; ///< what the answer decides

    /// `name` is the combatant's.
    Text text(const QString& name) const;

    bool isRollAgainstDeath() const;

    /// Empty unless it asks for a saving throw.
    std::optional<Ability> abilityOfSave() const;

    bool outlastsTurn() const { return threat && !threat->ends; }

    /// Whether AnswerRoll answers it.
    bool asksForRoll() const { return threat || kind == Reminder::Concentration; }

    static Description<Prompt> describe();
    bool operator==(const Prompt&) const = default;
};

} // namespace kostka::combat
