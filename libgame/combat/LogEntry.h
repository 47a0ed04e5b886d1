#pragma once

#include "libgame/core/Description.h"

namespace kostka::combat {

enum class Event {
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

/// A line of the log. It keeps the facts, not the sentence, so it reads in whatever language is chosen later.
struct LogEntry
{
    Event event = Event::Joined;
    QString subject;
    int amount = 0;
    QString detail;

    Text text() const;

    static Description<LogEntry> describe();
    bool operator==(const LogEntry&) const = default;
};

} // namespace kostka::combat
