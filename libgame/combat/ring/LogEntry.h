#pragma once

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
};

/// Why damage was more or less than what was dealt.
enum class Circumstance { Critical, Saved, Immune, Resistant, Vulnerable, Absorbed };

/// A line of the log. It keeps the facts, not the sentence, so it reads in whatever language is chosen later.
struct LogEntry
{
    LogEvent event = LogEvent::Joined;
    QString subject;
    int amount = 0;
    QString detail;
    DamageType damageType = DamageType::Untyped;
    QList<Circumstance> circumstances;

    /// The bare sentence.
    Text text() const;

    /// With the type and the circumstances of damage.
    Text fullText() const;

    static Description<LogEntry> describe();
    bool operator==(const LogEntry&) const = default;
};

} // namespace kostka::combat
