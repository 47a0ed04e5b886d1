#pragma once

#include "libgame/dungeon/play/state/Events.h"
#include "libgame/dungeon/play/state/World.h"

namespace kostka::dungeon {

/// Tells the player what happens in a world: messages, sounds and events.
class Reporter
{
public:
    Reporter(World& world, EventQueue& eventQueue)
        : m_world(world)
        , m_eventQueue(eventQueue)
    {}

    World& world() { return m_world; }
    void say(const Text& message);
    void report(Event event);
    void sound(event::SoundCue cue, SectorId sector);
    void playSound(Place place, const op::PlaySound& line);
    bool isTracing() const { return m_eventQueue.isTracing; }

    void showText(TextId id);
    Location locationOf(Place place, std::optional<LineId> line = {}) const;

protected:
    World& m_world;

private:
    EventQueue& m_eventQueue;
};

} // namespace kostka::dungeon
