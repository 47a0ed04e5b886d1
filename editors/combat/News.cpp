#include "editors/combat/News.h"

#include "libgame/combat/commands/Commands.h"

#include <set>

namespace kostka::combat {

/// An effect that the game master removes has not run out, so an expiry is heard only when a turn passes.
QList<Cue> cuesSince(const Encounter& before, const Encounter& fight)
{
    std::set<LogEvent> events;
    for (qsizetype i = before.log.size(); i < fight.log.size(); ++i)
        events.insert(fight.log[i].event);

    if (!events.contains(LogEvent::TurnBegan) && !events.contains(LogEvent::EffectActed) &&
        !events.contains(LogEvent::Resumed))
        return {};
    if (events.contains(LogEvent::EffectEnded) || events.contains(LogEvent::CooldownEnded))
        return {Cue::Turn, Cue::Expiry};
    return {Cue::Turn};
}

Text newsSince(const Encounter& before, const Encounter& fight)
{
    constexpr qsizetype mostLines = 8;

    QList<Text> lines;
    for (qsizetype i = std::max(before.log.size(), fight.log.size() - mostLines); i < fight.log.size(); ++i)
        lines << fight.log[i].fullText();
    for (const Prompt& prompt : fight.prompts.mid(0, mostLines)) {
        if (!before.prompts.contains(prompt))
            lines << prompt.text(fight.nameOf(prompt.combatant));
    }
    return joined(lines, " ");
}

Text oversightSince(const Encounter& before, const Encounter& fight)
{
    if (const auto id = whoMissedRollAgainstDeath(before, fight))
        return translate("CombatTab", "The turn passed before %1 rolled against death. Undo brings the roll back.")
            .arg(fight.nameOf(*id));

    for (const Effect& effect : fight.effects) {
        if (effect.concentration && !effect.source && !before.contains(effect.id))
            return translate(
                "CombatTab",
                "It is nobody's turn, so nobody concentrates on this effect. Add it in its caster's turn.");
    }
    return {};
}

} // namespace kostka::combat
