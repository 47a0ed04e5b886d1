#include "libgame/combat/LogEntry.h"

#include "libgame/core/Codecs.h"

namespace kostka::combat {

Text LogEntry::text() const
{
    switch (event) {
    case Event::Joined: return translate("Combat", "%1 joins with initiative %2.").arg(subject).arg(amount);
    case Event::Removed: return translate("Combat", "%1 leaves the fight.").arg(subject);
    case Event::RoundBegan: return translate("Combat", "Round %1").arg(amount);
    case Event::TurnBegan: return translate("Combat", "%1 acts.").arg(subject);
    case Event::Damaged: return translate("Combat", "%1 takes %n point(s) of damage.", nullptr, amount).arg(subject);
    case Event::Fell: return translate("Combat", "%1 goes down.").arg(subject);
    case Event::Healed: return translate("Combat", "%1 regains %n hit point(s).", nullptr, amount).arg(subject);
    case Event::InitiativeSet: return translate("Combat", "%1 now has initiative %2.").arg(subject).arg(amount);
    case Event::EffectBegan:
        return translate("Combat", "%1 begins and lasts %n round(s). Affected: %2.", nullptr, amount)
            .arg(subject)
            .arg(targets);
    case Event::EffectActed: return translate("Combat", "%1 acts. Affected: %2.").arg(subject).arg(targets);
    case Event::EffectEnded: return translate("Combat", "%1 ends.").arg(subject);
    case Event::Delayed: return translate("Combat", "%1 delays.").arg(subject);
    case Event::Resumed: return translate("Combat", "%1 steps back in.").arg(subject);
    }
    return {};
}

Description<LogEntry> LogEntry::describe()
{
    return Description<LogEntry>()
        .stored("event", &LogEntry::event,
                codec::choice<Event>({{Event::Joined, "joined"},
                                      {Event::Removed, "removed"},
                                      {Event::RoundBegan, "round"},
                                      {Event::TurnBegan, "turn"},
                                      {Event::Damaged, "damaged"},
                                      {Event::Fell, "fell"},
                                      {Event::Healed, "healed"},
                                      {Event::InitiativeSet, "initiative"},
                                      {Event::EffectBegan, "effect-began"},
                                      {Event::EffectActed, "effect-acted"},
                                      {Event::EffectEnded, "effect-ended"},
                                      {Event::Delayed, "delayed"},
                                      {Event::Resumed, "resumed"}}))
        .stored("subject", &LogEntry::subject, codec::words())
        .stored("amount", &LogEntry::amount, codec::number(INT_MIN, INT_MAX))
        .stored("targets", &LogEntry::targets, codec::words());
}

} // namespace kostka::combat
