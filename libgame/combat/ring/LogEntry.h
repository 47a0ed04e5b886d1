#pragma once

#include "libgame/combat/ring/Check.h"
#include "libgame/combat/rules/Damage.h"
#include "libgame/core/Description.h"

namespace kostka::combat {

enum class LogEvent {
    Joined,
    Removed,
    RoundBegan,
    TurnBegan,
    InitiativeSet,
    Moved,
    Delayed,
    Resumed,
    DelayLapsed,
    Readied,
    ReadyUsed,
    Damaged,
    Healed,
    Shielded,
    Fell,
    Stabilised,
    Died,
    SaveRolled,
    EffectBegan,
    OpenEffectBegan,
    EffectActed,
    EffectEnded,
    CooldownEnded,
    Used,
    Recharged,
    StillSpent,
    LegendarySpent,
    Hid,
    Appeared,
    Rolled,
    FightEnded,
    ExperienceGained,
    ShortRest,
    LongRest,

    // From here on an entry may have a target, a working and a verdict.
    Attacked,
    Confirming,
    SavingThrow,
    FlatCheck,
    AttackAsked,
    AttackJudged,
    SaveJudged,
    FlatJudged,
    Overruled,
    ResistedLegendarily,
    Cast,

    Unaffected,
    CannotHeal,
    Regenerated,
    NotRegenerated,
    MaximumChanged,
    LevelChanged,
    ShapeTaken,
    ShapeLeft,
    InitiativeRerolled,
    DeathSaveJudged,
    RechargeJudged,
    EffectWorked,
    TooHurtToRest,
};

/// Why damage was more or less than what was dealt, or how a d20 was rolled.
enum class Circumstance {
    Critical,
    Saved,
    Immune,
    Resistant,
    Vulnerable,
    Absorbed,
    Advantage,
    Disadvantage,
    Automatic,
    Overruled,
    Evasion,
    Doubled,
    Missed
};

/// A line of the log. It keeps the facts, not the sentence, so it reads in whatever language is chosen later.
struct LogEntry
{
    LogEvent event = LogEvent::Joined;
    QString subject;
    int amount = 0;
    QString detail;
    DamageType damageType = DamageType::Untyped;
    QList<Circumstance> circumstances;

    QString target;
    QString working;               ///< of a d20, such as "[14] + 4"; empty if only the total or the verdict is known
    std::optional<int> difficulty; ///< or the armour class
    Ability ability = Ability::Strength;
    Degree degree = Degree::Failure;
    bool hasThreeSaves = false;

    /// The bare sentence.
    Text text() const;

    /// With the type of damage and the circumstances.
    Text fullText() const;

    static Description<LogEntry> describe();
    bool operator==(const LogEntry&) const = default;
};

} // namespace kostka::combat
