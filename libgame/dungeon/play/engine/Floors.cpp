#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/engine/Hazards.h"
#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/engine/SideActions.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {

Place Floors::pastStairs(Place entered) const
{
    const Sector& stairs = m_world.map().sector(entered.sector);
    if (stairs.type != SectorType::Stairs || !m_world.map().has(stairs.target.sector))
        return entered;
    return {stairs.target.sector, turned(entered.direction, int(stairs.target.direction))};
}

/// Empty for a pit with no bottom. Pits that lead into each other have none either.
std::optional<SectorId> Floors::bottomOf(SectorId id) const
{
    std::set<SectorId> fallenThrough;
    while (m_world.map().sector(id).type == SectorType::Pit) {
        const SectorId below = m_world.map().sector(id).target.sector;
        if (!m_world.map().has(below) || !fallenThrough.insert(id).second)
            return std::nullopt;
        id = below;
    }
    return id;
}

void Floors::moveParty(Place to)
{
    if (m_world.map().sector(to.sector).type == SectorType::Pit && !partyIs(m_world, Condition::Levitating))
        fall(to);

    if (m_world.map().sector(to.sector).isDeadlyTeleport() && !m_world.isOver()) {
        sound(event::SoundCue::Teleport, m_world.party.sector);
        killParty(translate("Dungeon", "The teleport leads nowhere, and you are gone."));
    }

    const Sector& entered = m_world.map().sector(to.sector);
    const bool isTeleported = entered.isTeleport() && m_world.map().has(entered.target.sector);
    if (isTeleported)
        to = entered.target;

    const SectorId left = std::exchange(m_world.party, to).sector;
    if (isTeleported)
        clearForTeleport(to.sector, std::nullopt);
    if (left != to.sector)
        gatherWaiting();
    weighPlate(left);
    weighPlate(to.sector);

    // A plate may have sent the party on.
    if (m_world.party.sector == to.sector)
        Hazards(m_engine).enterHazard();
}

/// A fight's order of turns has no place for newcomers.
void Floors::gatherWaiting()
{
    if (m_world.waiting.isEmpty() || m_world.fight || m_world.isOver())
        return;

    for (const WaitingGroup& group : std::exchange(m_world.waiting, {})) {
        if (group.place.sector != m_world.party.sector) {
            m_world.waiting << group;
            continue;
        }
        m_world.heroes << group.heroes;
        for (const Hero& hero : group.heroes)
            say(translate("Dungeon", "%1 comes along again.").arg(m_world.adventure.shown(hero.name)));
    }
}

void Floors::fall(Place& to)
{
    sound(event::SoundCue::Fall, m_world.party.sector);
    const auto bottom = bottomOf(to.sector);
    if (!bottom) {
        killParty(translate("Dungeon", "You fall into a bottomless pit."));
        return;
    }

    to.sector = *bottom;
    say(translate("Dungeon", "You fall through the floor."));
    for (const HeroId id : m_world.heroesUp()) {
        const Stats stats = statsOf(m_world.adventure, m_world.hero(id));
        const int most = statIn(stats, Stat::MostHealth);
        if (!hasCondition(stats, Condition::Levitating))
            hurt(id, rollBetween(m_world.random, most / 3, most * 5 / 6));
    }
}

void Floors::moveMonster(MonsterId id, Place to)
{
    const Place from = m_world.find(id)->place;
    if (to.sector != from.sector)
        to = pastStairs(to);

    std::optional<SectorId> bottom = to.sector;
    if (m_world.map().sector(to.sector).type == SectorType::Pit &&
        !hasCondition(m_world.kindOf(*m_world.find(id))->stats, Condition::Levitating))
        bottom = bottomOf(to.sector);
    to.sector = bottom.value_or(to.sector);

    const Sector& entered = m_world.map().sector(to.sector);
    const bool isTeleported =
        to.sector != from.sector && entered.isTeleport() && m_world.map().has(entered.target.sector);
    const bool dies = !bottom || (to.sector != from.sector && entered.isDeadlyTeleport());
    if (isTeleported)
        to = entered.target;

    Monster& monster = m_world.edit(id);
    monster.cameFrom = from;
    monster.place = to;
    monster.movedAt = m_world.tick;

    if (dies)
        m_engine.creatures().kill(m_engine, id);
    else if (isTeleported)
        clearForTeleport(to.sector, id);
    weighPlate(from.sector);
    weighPlate(to.sector);
}

/// Whoever stands where a teleport puts someone down dies. With no monster, it is the party that arrives.
void Floors::clearForTeleport(SectorId id, std::optional<MonsterId> arriving)
{
    sound(event::SoundCue::Teleport, id);
    if (arriving && m_world.party.sector == id)
        killParty(translate("Dungeon", "Something is teleported to the very spot where you stand."));

    for (const MonsterId standing : standingIn(m_world, id)) {
        if (standing != arriving && m_world.find(standing))
            m_engine.creatures().kill(m_engine, standing);
    }
}

/// Empty if it is no plate, or is as its load would have it.
std::optional<SectorType> Floors::typeUnderLoad(SectorId plate) const
{
    const Map& present = m_world.map();
    if (!present.sector(plate).isPlate())
        return std::nullopt;

    const auto liesHere = [&](const Pile& pile) { return pile.corner.sector == plate && !pile.items.isEmpty(); };
    const auto waitsHere = [&](const WaitingGroup& group) { return group.place.sector == plate; };
    const bool isLoaded = (m_world.party.sector == plate && !m_engine.partyHasLeft()) ||
                          std::ranges::any_of(m_world.waiting, waitsHere) ||
                          std::ranges::any_of(present.piles, liesHere) || !standingIn(m_world, plate).empty();
    const SectorType weighed = isLoaded ? SectorType::PlateDown : SectorType::PlateUp;
    return present.sector(plate).type == weighed ? std::nullopt : std::optional(weighed);
}

void Floors::weighPlate(SectorId id)
{
    if (const auto type = typeUnderLoad(id)) {
        map().edit(id).type = *type;
        sound(event::SoundCue::Plate, id);
        SideActions(m_engine).sendSectorAction(id, m_world.map().sector(id).plateMask);
    }
}

/// After a change of type: a new plate takes its load without acting, a new pit drops it, and new water swallows the
/// items.
void Floors::settleFloor(SectorId id)
{
    if (const auto type = typeUnderLoad(id))
        map().edit(id).type = *type;

    const SectorType type = m_world.map().sector(id).type;
    if (type != SectorType::Pit && type != SectorType::Water)
        return;
    for (const ItemId item : LooseItems(m_engine).lift(id, std::nullopt))
        LooseItems(m_engine).dropItem({id}, item);
    if (type == SectorType::Water)
        return;

    for (const MonsterId standing : standingIn(m_world, id)) {
        if (const Monster* monster = m_world.find(standing))
            moveMonster(standing, monster->place);
    }
    if (m_world.party.sector == id && !m_world.isOver())
        moveParty(m_world.party);
}

} // namespace kostka::dungeon
