#pragma once

#include "libgame/combat/ring/Combatant.h"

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
    LairOffer,
    EffectActs,       ///< `subject` is the effect
    PersistentDamage, ///< `subject` is the effect
    Defence,          ///< `subject` is a phrase that may or may not apply
    Immune,           ///< `subject` is the condition
};

/// Its keys are those of files and of the command line.
Codec<Reminder> reminderCodec();

/// What the game master must do now. It goes when it is answered, or when the turn passes.
struct Prompt
{
    Reminder kind = Reminder::Concentration;
    CombatantId combatant;
    QString subject;
    int number = 0;

    /// `name` is the combatant's.
    Text text(const QString& name) const;

    bool isRollAgainstDeath() const;

    static Description<Prompt> describe();
    bool operator==(const Prompt&) const = default;
};

} // namespace kostka::combat
