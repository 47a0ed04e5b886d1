#pragma once

#include "libgame/core/Description.h"

namespace kostka::combat {

enum class Event {
    Joined,
    Removed,
    RoundBegan,
    TurnBegan,
    Damaged,
    Fell,
    Healed,
    InitiativeSet,
    EffectBegan,
    EffectActed,
    EffectEnded,
    Delayed,
    Resumed,
};

/// A line of the log. It keeps the facts, not the sentence, so it reads in whatever language is chosen later.
struct LogEntry
{
    Event event = Event::Joined;
    QString subject;
    int amount = 0;
    QString targets;

    Text text() const;

    static Description<LogEntry> describe();
    bool operator==(const LogEntry&) const = default;
};

} // namespace kostka::combat
