#include "libgame/dungeon/play/Engine.h"

namespace kostka::dungeon {

void Engine::enterMap()
{
    std::vector<Place> withPrograms;
    for (const SectorId id : map().sectorsInUse()) {
        for (const Direction direction : allDirections) {
            const Side& side = map().side({id, direction});
            if (side.primaryAnimation.last > 0 || side.secondaryAnimation.last > 0)
                m_world.animated.insert({id, direction});
            if (!side.program.isEmpty())
                withPrograms.push_back({id, direction});
        }
    }

    weighPlate(m_world.party.sector);
    for (const Place place : withPrograms) {
        m_steps = 0;
        runProgram(place, Trigger::MapEntered);
    }
}

void Engine::step(Direction direction)
{
    const Place place{m_world.party.sector, direction};
    runProgram(place, Trigger::Leaving);

    const bool passes = !map().side(place).flags.testFlag(SideFlag::BlocksParty) && map().exitOf(place);
    runProgram(place, passes ? Trigger::Passed : Trigger::Bumped);

    // A program may have carried the party off.
    if (!passes || m_world.party.sector != place.sector)
        return;

    map().edit(place).flags.setFlag(SideFlag::Secret, false);
    if (const Side side = map().side(place); side.flags.testFlag(SideFlag::ActsOnPassing))
        send(side.action);

    const auto next = map().exitOf(place);
    if (!next || m_world.party.sector != place.sector)
        return;

    Place to{*next, m_world.party.direction};
    if (const Sector& stairs = map().sector(*next);
        stairs.type == SectorType::Stairs && map().has(stairs.target.sector))
        to = {stairs.target.sector, turned(to.direction, int(stairs.target.direction))};
    moveParty(to);
}

void Engine::touch()
{
    const Place place = m_world.party;
    const Side side = map().side(place);
    if (side.flags.testFlag(SideFlag::ActsOnPassing) || (side.secondary != PictureId() && !side.showsSecondary()))
        return;

    if (side.showsSecondary() && side.flags.testFlag(SideFlag::TouchFlips)) {
        map().edit(place).flags ^= SideFlag::SecondaryForward;
        m_world.animated.insert(place);
    }
    send(side.action);
    runProgram(place, Trigger::Touched);
}

void Engine::strikeWall()
{
    runProgram(m_world.party, Trigger::Struck);
}

void Engine::moveParty(Place to)
{
    // Pits that lead into each other have no bottom either.
    std::set<SectorId> fallenThrough;
    while (map().sector(to.sector).type == SectorType::Pit && m_world.alive) {
        const SectorId below = map().sector(to.sector).target.sector;
        m_world.alive = map().has(below) && fallenThrough.insert(to.sector).second;
        m_world.messages.append(m_world.alive ? translate("Dungeon", "You fall through the floor.")
                                              : translate("Dungeon", "You fall into a bottomless pit."));
        if (m_world.alive)
            to.sector = below;
    }

    if (const Sector& sector = map().sector(to.sector); sector.isTeleport() && map().has(sector.target.sector))
        to = sector.target;

    const SectorId left = m_world.party.sector;
    m_world.party = to;
    weighPlate(left);
    weighPlate(to.sector);
}

void Engine::weighPlate(SectorId id)
{
    const SectorType weighed = m_world.party.sector == id ? SectorType::PlateDown : SectorType::PlateUp;
    if (!map().sector(id).isPlate() || map().sector(id).type == weighed)
        return;

    map().edit(id).type = weighed;
    sendSectorAction(id, blocksAll);
}

} // namespace kostka::dungeon
