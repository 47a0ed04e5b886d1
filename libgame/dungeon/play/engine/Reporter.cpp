#include "libgame/dungeon/play/engine/Reporter.h"

namespace kostka::dungeon {

void Reporter::say(const Text& message)
{
    if (!message.isEmpty())
        m_world.messages.append(message);
}

void Reporter::report(Event event)
{
    if (m_eventQueue.events.size() == EventQueue::most)
        m_eventQueue.events.removeFirst();
    m_eventQueue.events.append(std::move(event));
}

void Reporter::announce(GameEvent event)
{
    if (m_world.hooks.contains(event) && !m_eventQueue.forHooks.contains(event))
        m_eventQueue.forHooks.append(event);
}

bool Reporter::isSuppressed(GameEvent event) const
{
    const auto found = m_world.hooks.find(event);
    return found != m_world.hooks.end() && found->second.suppressesOutcome;
}

void Reporter::sound(event::SoundCue cue, SectorId sector)
{
    report(event::SoundPlayed{
        .cue = cue, .map = m_world.mapId(), .sector = sector, .isAtParty = sector == m_world.party.sector});
}

void Reporter::playSound(Place place, const op::PlaySound& line)
{
    QList<SoundLoop>& loops = m_world.soundLoops;
    loops.removeIf([&](const SoundLoop& loop) {
        return (line.track != 0 && loop.line.track == line.track) ||
               (loop.place.sector == place.sector && loop.line.file == line.file);
    });

    if (line.file.isEmpty())
        return;
    if (!line.repeats()) {
        report(event::SoundPlayed{event::SoundCue::File, m_world.mapId(), place.sector, place.direction,
                                  place.sector == m_world.party.sector, line});
        return;
    }

    if (loops.size() == SoundLoop::most)
        loops.removeFirst();
    loops.append({place, line});
}

void Reporter::showText(TextId id)
{
    say(m_world.adventure.shown(m_world.map().text(id)));
}

Location Reporter::locationOf(Place place, std::optional<LineId> line) const
{
    return {m_world.mapId(), place.sector, place.direction, line};
}

} // namespace kostka::dungeon
