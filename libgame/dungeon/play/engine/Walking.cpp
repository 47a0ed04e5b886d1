#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/engine/Hooks.h"
#include "libgame/dungeon/play/engine/Programs.h"
#include "libgame/dungeon/play/engine/SideActions.h"
#include "libgame/dungeon/play/engine/Trading.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {
namespace {

std::set<SectorId> occupiedSectors(const World& world)
{
    std::set<SectorId> sectors{world.party.sector};
    for (const Monster& monster : world.here().monsters)
        sectors.insert(monster.place.sector);
    for (const Pile& pile : world.map().piles) {
        if (world.map().has(pile.corner.sector))
            sectors.insert(pile.corner.sector);
    }
    return sectors;
}

} // namespace

void Walking::enterMap()
{
    m_world.map().forEachSector([&](SectorId id, const Sector& sector) {
        for (const Direction direction : allDirections) {
            const Side& side = sector.sides[size_t(direction)];
            if (side.primaryAnimation.last > 0 || side.secondaryAnimation.last > 0)
                m_world.animated.insert({id, direction});
        }
    });
    m_world.playlist = storedText(m_world.map(), playlistText);

    for (const SectorId id : occupiedSectors(m_world))
        Floors(m_engine).weighPlate(id);
    raiseMapEntered();
}

void Walking::raiseMapEntered()
{
    std::vector<Place> withPrograms = m_world.map().receiversInSectorZero();
    m_world.map().forEachSector([&](SectorId id, const Sector& sector) {
        for (const Direction direction : allDirections) {
            if (!sector.sides[size_t(direction)].program.isEmpty())
                withPrograms.push_back({id, direction});
        }
    });
    for (const Place place : withPrograms) {
        m_engine.resetSteps();
        runProgram(m_engine, place, Trigger::MapEntered);
    }
}

void Walking::leaveFor(const Departure& departure)
{
    if (m_world.fight)
        say(translate("Dungeon", "You cannot leave in the middle of a fight."));
    else if (!m_world.waiting.isEmpty())
        say(translate("Dungeon", "You cannot leave while some of you wait."));
    else
        m_engine.departLater(departure);
}

void Walking::depart(const Departure& departure)
{
    if (!Hooks(m_engine).raise(GameEvent::LeavingMap) || m_world.fight || m_world.isOver())
        return;

    m_engine.setPartyHasLeft(true);
    Floors(m_engine).weighPlate(m_world.party.sector);
    m_engine.setPartyHasLeft(false);

    MovingParts& machinery = m_world;
    for (DelayedAction& waiting : machinery.delayed)
        waiting.dueTick = std::max<qint64>(0, waiting.dueTick - m_world.tick);
    m_world.here().parked = std::exchange(machinery, {});

    m_world.hooks.clear();
    m_world.mapIndex = departure.map.value;
    m_world.party = departure.place;
    Trading(m_engine).restock();

    machinery = std::exchange(m_world.here().parked, {});
    for (DelayedAction& waiting : machinery.delayed)
        waiting.dueTick += m_world.tick;
    enterMap();
}

void Walking::step(Direction direction)
{
    const Place place{m_world.party.sector, direction};
    const auto wasCarriedOff = [&] {
        return m_world.party.sector != place.sector || m_engine.isDeparting() || m_world.isOver();
    };
    const auto landing = [&](SectorId next) { return Floors(m_engine).pastStairs({next, m_world.party.direction}); };

    if (!Hooks(m_engine).raise(GameEvent::Step) || wasCarriedOff())
        return;

    runProgram(m_engine, place, Trigger::Leaving);
    if (wasCarriedOff())
        return;

    const auto ahead = m_world.map().exitOf(place);
    if (!ahead || m_world.map().side(place).flags.testFlag(SideFlag::BlocksParty)) {
        sound(event::SoundCue::Bump, place.sector);
        runProgram(m_engine, place, Trigger::Bumped);
        return;
    }
    const SectorId reached = landing(*ahead).sector;
    if (!m_engine.creatures().meet(m_engine, reached) && reached != *ahead)
        m_engine.creatures().makeWay(m_engine, reached);
    if (!standingIn(m_world, reached).empty() || wasCarriedOff())
        return;

    // In Skeldal the step goes on even if the program has teleported the party.
    runProgram(m_engine, place, Trigger::Passed);
    if (m_engine.isDeparting() || m_world.isOver() || (m_world.map().isSimplified(place) && wasCarriedOff()))
        return;
    leaveThrough(place);

    // The side's program and action may have swapped sectors.
    const auto next = m_world.map().exitOf(place);
    if (!next || wasCarriedOff())
        return;

    const Place to = landing(*next);
    if (m_world.map().sector(place.sector).type == SectorType::Boat &&
        m_world.map().sector(to.sector).type == SectorType::Water) {
        map().edit(place.sector).type = SectorType::Water;
        map().edit(to.sector).type = SectorType::Boat;
    }
    sound(event::SoundCue::Step, place.sector);
    Floors(m_engine).moveParty(to);
}

void Walking::leaveThrough(Place place)
{
    if (m_world.map().side(place).isSecret())
        map().edit(place).flags.setFlag(SideFlag::Secret, false);

    const Side side = m_world.map().side(place);
    if (const auto beyond = m_world.map().exitOf(place);
        beyond && side.flags.testFlag(SideFlag::Alarm) && Hooks(m_engine).raise(GameEvent::Alarm)) {
        sound(event::SoundCue::Alarm, *beyond);
        m_engine.creatures().makeNoise(m_engine, *beyond);
    }
    if (side.flags.testFlag(SideFlag::ActsOnPassing))
        SideActions(m_engine).sendFrom(locationOf(place), side.action);
}

void Walking::operate(Place place)
{
    const Side side = m_world.map().side(place);
    if (side.flags.testFlag(SideFlag::ActsOnPassing) || (side.secondary != PictureId() && !side.showsSecondary()))
        return;

    if (side.flipsAtTouch() && m_world.map().isSimplified(place)) {
        map().edit(place).flags ^= SideFlag::SecondaryForward;
        m_world.animated.insert(place);
    } else if (side.flipsAtTouch()) {
        SideActions(m_engine).moveDoor(place, {ActionCode::Toggle});
    }
    if (side.isSwitch())
        sound(event::SoundCue::Lever, place.sector);
    SideActions(m_engine).sendFrom(locationOf(place), side.action);
    runProgram(m_engine, place, Trigger::Touched);
}

void Walking::strikeWall()
{
    const Side& side = m_world.map().side(m_world.party);
    sound(side.showsPrimary() ? event::SoundCue::Bump : event::SoundCue::Swing, m_world.party.sector);
    runProgram(m_engine, m_world.party, Trigger::Struck);
}

} // namespace kostka::dungeon
