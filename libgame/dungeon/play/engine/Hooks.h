#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// Programs that wait for game events. They run at the party's place.
/// Reporter::announce() is for the events that happen where no program may run.
class Hooks : public EnginePart
{
public:
    /// Ten seconds: Skeldal's unit of game time, and the length of a hook's round outside a fight.
    static constexpr int ticksInTimeUnit = 83;

    using EnginePart::EnginePart;

    /// Replaces the event's hook. A line that names no side only removes it.
    void set(const op::HookEvent& line);

    /// Runs the event's program. Returns whether the event's usual outcome should follow.
    bool raise(GameEvent event);

    /// The same for all that a hero's spell raises before it is cast.
    bool raiseForSpell(const script::Compiled& spell);

    /// Kostka's flute has no keys, so it plays the first tune that is waited for.
    void playTune();

    /// Raises the timers and the round that are due.
    void tick();

    static bool waitForTime(const World& world);
};

} // namespace kostka::dungeon
