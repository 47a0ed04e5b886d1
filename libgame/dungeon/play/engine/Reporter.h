#pragma once

#include "libgame/dungeon/play/state/Events.h"
#include "libgame/dungeon/play/state/World.h"

#include <utility>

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

    /// Has the program that is hooked on the event run when the engine settles.
    void announce(GameEvent event);
    QList<GameEvent> takeAnnounced() { return std::exchange(m_eventQueue.forHooks, {}); }
    bool hasAnnounced() const { return !m_eventQueue.forHooks.isEmpty(); }

    /// Whether a hook stands in for the event's usual outcome.
    bool isSuppressed(GameEvent event) const;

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
