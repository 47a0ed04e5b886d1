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

} // namespace kostka::dungeon
