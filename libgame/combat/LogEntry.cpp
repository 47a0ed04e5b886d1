#include "libgame/combat/LogEntry.h"

#include "libgame/combat/rules/Conditions.h"
#include "libgame/core/Codecs.h"

namespace kostka::combat {
namespace {

/// %1 is the subject, %2 the amount and %3 the detail.
Text patternOf(Event event, int amount)
{
    switch (event) {
    case Event::Joined: return translate("Combat", "%1 joins with initiative %2.");
    case Event::Removed: return translate("Combat", "%1 leaves the fight.");
    case Event::RoundBegan: return translate("Combat", "Round %2");
    case Event::TurnBegan: return translate("Combat", "%1 acts.");
    case Event::InitiativeSet: return translate("Combat", "%1 now has initiative %2.");
    case Event::Moved: return translate("Combat", "%1 has a new place in the order.");
    case Event::Delayed: return translate("Combat", "%1 delays.");
    case Event::Resumed: return translate("Combat", "%1 steps back in.");
    case Event::DelayLapsed: return translate("Combat", "%1 has waited a whole round, and loses that turn.");
    case Event::Readied: return translate("Combat", "%1 readies an action.");
    case Event::ReadyUsed: return translate("Combat", "%1 takes the readied action.");
    case Event::Damaged: return translate("Combat", "%1 takes %n point(s) of damage.", nullptr, amount);
    case Event::Healed: return translate("Combat", "%1 regains %n hit point(s).", nullptr, amount);
    case Event::Shielded: return translate("Combat", "%1 now has temporary hit points: %2.");
    case Event::Fell: return translate("Combat", "%1 goes down.");
    case Event::Stabilised: return translate("Combat", "%1 is stable.");
    case Event::Died: return translate("Combat", "%1 dies.");
    case Event::SaveRolled: return translate("Combat", "%1 rolls against death: %2.");
    case Event::EffectBegan:
        return translate("Combat", "%1 begins and lasts %n round(s). Affected: %3.", nullptr, amount);
    case Event::OpenEffectBegan: return translate("Combat", "%1 begins. Affected: %3.");
    case Event::EffectActed: return translate("Combat", "%1 acts. Affected: %3.");
    case Event::EffectEnded: return translate("Combat", "%1 ends. Affected: %3.");
    case Event::CooldownEnded: return translate("Combat", "%3 can use %1 again.");
    case Event::Used: return translate("Combat", "%1 uses %3.");
    case Event::Recharged: return translate("Combat", "%1 rolls %2, and can use %3 again.");
    case Event::StillSpent: return translate("Combat", "%1 rolls %2, and must wait for %3.");
    case Event::LegendarySpent: return translate("Combat", "%1 takes a legendary action. Left: %2.");
    case Event::Hid: return translate("Combat", "%1 is hidden from the players.");
    case Event::Appeared: return translate("Combat", "%1 is shown to the players.");
    case Event::Rolled: return translate("Combat", "Roll of %1: %3 = %2");
    case Event::FightEnded: return translate("Combat", "The fight is over.");
    case Event::ExperienceGained: return translate("Combat", "%1 gains %2 XP.");
    case Event::ShortRest: return translate("Combat", "The party takes a short rest.");
    case Event::LongRest: return translate("Combat", "The party takes a long rest.");
    }
    return {};
}

} // namespace

Text LogEntry::text() const
{
    const bool isAboutEffect = event >= Event::EffectBegan && event <= Event::EffectEnded;
    return patternOf(event, amount)
        .arg(isAboutEffect ? effectTitle(subject) : Text::verbatim(subject))
        .arg(amount)
        .arg(detail);
}

Description<LogEntry> LogEntry::describe()
{
    return Description<LogEntry>()
        .stored("event", &LogEntry::event,
                codec::choiceInOrder<Event>(
                    {"joined",       "removed",           "round",        "turn",         "initiative",     "moved",
                     "delayed",      "resumed",           "delay-lapsed", "readied",      "ready-used",     "damaged",
                     "healed",       "shielded",          "fell",         "stabilised",   "died",           "save",
                     "effect-began", "open-effect-began", "effect-acted", "effect-ended", "cooldown-ended", "used",
                     "recharged",    "still-spent",       "legendary",    "hid",          "appeared",       "rolled",
                     "fight-ended",  "experience",        "short-rest",   "long-rest"}))
        .stored("subject", &LogEntry::subject, codec::words())
        .stored("amount", &LogEntry::amount, codec::number(INT_MIN, INT_MAX))
        .stored("detail", &LogEntry::detail, codec::words());
}

} // namespace kostka::combat
