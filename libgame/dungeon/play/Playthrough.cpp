#include "libgame/dungeon/play/Playthrough.h"

#include "libgame/dungeon/play/Engine.h"

namespace kostka::dungeon {

std::optional<Direction> directionOfStep(Command command, Direction facing)
{
    switch (command) {
    case Command::Forward: return facing;
    case Command::StepRight: return turned(facing, 1);
    case Command::Back: return opposite(facing);
    case Command::StepLeft: return turned(facing, -1);
    default: return std::nullopt;
    }
}

Result<Playthrough> Playthrough::begin(const Adventure& adventure, Random random)
{
    if (adventure.maps.isEmpty() || !adventure.maps.first().has(adventure.maps.first().start.sector))
        return fail(translate("Dungeon", "The dungeon has no start. Set one with the Start tool."));

    Playthrough playthrough;
    playthrough.m_world = {.adventure = adventure, .party = adventure.maps.first().start, .random = random};
    Engine(playthrough.m_world).enterMap();
    return playthrough;
}

void Playthrough::perform(Command command)
{
    if (m_world.isOver())
        return;

    Engine engine(m_world);
    Direction& facing = m_world.party.direction;
    if (const auto direction = directionOfStep(command, facing))
        engine.step(*direction);
    else if (command == Command::Touch)
        engine.touch();
    else
        facing = turned(facing, command == Command::TurnRight ? 1 : -1);
    engine.tick();
}

void Playthrough::wait(qint64 ticks)
{
    for (; ticks > 0 && isBusy(); --ticks)
        Engine(m_world).tick();
    m_world.tick += ticks;
}

} // namespace kostka::dungeon
