#include "libgame/core/Limits.h"
#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/engine/SideActions.h"
#include "libgame/dungeon/play/engine/lines/ProgramRun.h"

namespace kostka::dungeon {

ProgramRun::Flow ProgramRun::play(const op::SendAction& send)
{
    if (send.delay <= 0)
        SideActions(m_engine).sendFrom(m_engine.locationOf(m_here), send.action);
    else if (m_world.delayed.size() < limits::scriptSteps)
        m_world.delayed.append({send.action, m_world.tick + send.delay});
    else
        m_engine.stopRunaway(m_here);
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::CancelAction& cancel)
{
    for (qsizetype i = m_world.delayed.size() - 1; i >= 0; --i) {
        if (m_world.delayed[i].action.target == cancel.target) {
            m_world.delayed.removeAt(i);
            break;
        }
    }
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::FireProjectile& fire)
{
    constexpr int usualSpeed = 32;

    LooseItems(m_engine).launch({.item = fire.item,
                                 .place = {m_here.sector, opposite(m_here.direction)},
                                 .depth = fire.depth,
                                 .across = fire.across,
                                 .height = fire.height,
                                 .speed = fire.speed > 0 ? fire.speed : usualSpeed,
                                 .range = FlyingThing::rangeOfTrap});
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::SendMonster& send)
{
    if (m_world.map().has(send.from) && m_world.map().has(send.to))
        m_engine.creatures().send(m_engine, send.from, send.to);
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::ChangeFog& change)
{
    for (size_t i = 0; i < change.colour.size(); ++i)
        m_engine.map().fog[i] = std::min(change.colour[i], int(UINT8_MAX));
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::SwapSectors& swap)
{
    Map& map = m_engine.map();
    if (!map.has(swap.first) || !map.has(swap.second))
        return {};

    // Each keeps its place on the plan, its name and its programs.
    Sector one = map.sector(swap.first);
    Sector other = map.sector(swap.second);
    std::swap(one.cell, other.cell);
    std::swap(one.flags, other.flags);
    std::swap(one.name, other.name);
    std::swap(one.sides, other.sides);
    one.simplifiedRules = other.simplifiedRules = one.simplifiedRules || other.simplifiedRules;
    map.edit(swap.first) = other;
    map.edit(swap.second) = one;
    for (const Direction direction : allDirections)
        swapSides({swap.first, direction}, {swap.second, direction});

    if (!m_isSimplified) {
        Floors(m_engine).settleFloor(swap.first);
        Floors(m_engine).settleFloor(swap.second);
    }
    return {};
}

ProgramRun::Flow ProgramRun::play(const op::SwapParts& swap)
{
    using enum op::SectorPart;
    Map& map = m_engine.map();
    if (!map.has(swap.first) || !map.has(swap.second))
        return {};

    Sector one = map.sector(swap.first);
    Sector other = map.sector(swap.second);
    const auto exchange = [&](op::SectorPart part, auto... members) {
        if (swap.parts.testFlag(part))
            (std::swap(one.*members, other.*members), ...);
    };
    exchange(Type, &Sector::type, &Sector::target, &Sector::actionCode, &Sector::plateMask);
    exchange(Pictures, &Sector::floor, &Sector::ceiling, &Sector::floorMode, &Sector::ceilingMode);
    exchange(Exits, &Sector::exits);
    map.edit(swap.first) = one;
    map.edit(swap.second) = other;

    constexpr std::array sides{North, East, South, West};
    for (const Direction direction : allDirections) {
        if (swap.parts.testFlag(sides[size_t(direction)]))
            swapSides({swap.first, direction}, {swap.second, direction});
    }

    Floors(m_engine).settleFloor(swap.first);
    Floors(m_engine).settleFloor(swap.second);
    return {};
}

/// Their programs stay, and a door that is moving goes on in its new place.
void ProgramRun::swapSides(Place first, Place second)
{
    Map& map = m_engine.map();
    Side one = map.side(first);
    Side other = map.side(second);
    std::swap(one.program, other.program);
    map.edit(first) = other;
    map.edit(second) = one;

    m_world.animated.insert({first, second});
    const auto ofFirst = m_world.notedFlags.extract(first);
    if (const auto ofSecond = m_world.notedFlags.extract(second))
        m_world.notedFlags[first] = ofSecond.mapped();
    if (ofFirst)
        m_world.notedFlags[second] = ofFirst.mapped();
}

} // namespace kostka::dungeon
