#include "libgame/dungeon/play/Engine.h"

namespace kostka::dungeon {

void Engine::say(const Text& message)
{
    if (!message.isEmpty())
        m_world.messages.append(message);
}

void Engine::report(Event event)
{
    if (m_happenings.events.size() == Happenings::most)
        m_happenings.events.removeFirst();
    m_happenings.events.append(std::move(event));
}

void Engine::sound(event::Cue cue, SectorId sector)
{
    report(event::Sound{cue, sector});
}

void Engine::showText(TextId id)
{
    say(m_world.map().text(id));
}

void Engine::setPlaylist(TextId id)
{
    const QList<MapText>& texts = m_world.map().texts;
    if (const auto found = std::ranges::find(texts, id, &MapText::id); found != texts.end()) {
        m_world.playlist = found->words;
        announcePlaylist();
    }
}

void Engine::announcePlaylist()
{
    const QStringList orders{"RANDOM", "FORWARD", "FIRST"};

    event::Music music{m_world.playlist.simplified().split(u' ', Qt::SkipEmptyParts)};
    if (const qsizetype order = orders.indexOf(music.files.value(0).toUpper()); order >= 0) {
        music.order = event::PlayOrder(order);
        music.files.removeFirst();
    }
    report(music);
}

Location Engine::locationOf(Place place, std::optional<LineId> line) const
{
    return {m_world.mapId(), place.sector, place.direction, line};
}

} // namespace kostka::dungeon
