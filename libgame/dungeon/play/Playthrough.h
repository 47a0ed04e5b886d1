#pragma once

#include "libgame/dungeon/play/World.h"

#include <chrono>

namespace kostka::dungeon {

enum class Command { Forward, Back, StepLeft, StepRight, TurnLeft, TurnRight, Touch };

/// The way that a step would go for someone who faces `facing`; empty for other commands.
std::optional<Direction> directionOfStep(Command command, Direction facing);

/// An adventure being played.
class Playthrough
{
public:
    /// How long a tick lasts in real time.
    static constexpr std::chrono::milliseconds tickLength{120};

    /// Fails if the first map has no start.
    static Result<Playthrough> begin(const Adventure& adventure, Random random = Random());

    const World& world() const { return m_world; }

    /// Carries out a command and lets one tick pass. Does nothing once the game is over.
    void perform(Command command);

    void wait(qint64 ticks = 1);

    /// Whether waiting would change anything.
    bool isBusy() const { return !m_world.isOver() && !(m_world.animated.empty() && m_world.delayed.isEmpty()); }

private:
    Playthrough() = default;

    World m_world;
};

} // namespace kostka::dungeon
