#include "libgame/dungeon/play/engine/Engine.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon {
namespace {

/// Water, acid, lava and whirlpools do their work about once a second.
constexpr int ticksInHazardPulse = 8;

// Into how many parts a hazard divides a hero's full health, to take one at each pulse.
constexpr int partsForLava = 4;
constexpr int partsForDrowning = 5;
constexpr int partsForAcid = 20;
constexpr int staminaForSwimming = 2;

bool levitates(const World& world, HeroId id)
{
    return hasCondition(statsOf(world.adventure, world.hero(id)), Condition::Levitating);
}

/// Whether those who levitate are safe from the acid or the whirlpool that the party stands in.
bool sparesLevitating(const World& world)
{
    return !world.map().isSimplified(world.party);
}

} // namespace

Place Engine::pastStairs(Place entered) const
{
    const Sector& stairs = m_world.map().sector(entered.sector);
    if (stairs.type != SectorType::Stairs || !m_world.map().has(stairs.target.sector))
        return entered;
    return {stairs.target.sector, turned(entered.direction, int(stairs.target.direction))};
}

/// Empty for a pit with no bottom. Pits that lead into each other have none either.
std::optional<SectorId> Engine::bottomOf(SectorId id) const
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

void Engine::moveParty(Place to)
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
        enterHazard();
}

/// A fight's order of turns has no place for newcomers.
void Engine::gatherWaiting()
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
            say(translate("Dungeon", "%1 comes along again.").arg(hero.displayName()));
    }
}

void Engine::fall(Place& to)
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
        const int most = statIn(statsOf(m_world.adventure, m_world.hero(id)), Stat::MostHealth);
        if (!levitates(m_world, id))
            hurt(id, rollBetween(m_world.random, most / 3, most * 5 / 6));
    }
}

void Engine::moveMonster(MonsterId id, Place to)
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
        m_creatures.kill(*this, id);
    else if (isTeleported)
        clearForTeleport(to.sector, id);
    weighPlate(from.sector);
    weighPlate(to.sector);
}

/// Whoever stands where a teleport puts someone down dies. With no monster, it is the party that arrives.
void Engine::clearForTeleport(SectorId id, std::optional<MonsterId> arriving)
{
    sound(event::SoundCue::Teleport, id);
    if (arriving && m_world.party.sector == id)
        killParty(translate("Dungeon", "Something is teleported to the very spot where you stand."));

    for (const MonsterId standing : standingIn(m_world, id)) {
        if (standing != arriving && m_world.find(standing))
            m_creatures.kill(*this, standing);
    }
}

/// Empty if it is no plate, or is as its load would have it.
std::optional<SectorType> Engine::typeUnderLoad(SectorId plate) const
{
    const Map& present = m_world.map();
    if (!present.sector(plate).isPlate())
        return std::nullopt;

    const auto liesHere = [&](const Pile& pile) { return pile.corner.sector == plate && !pile.items.isEmpty(); };
    const auto waitsHere = [&](const WaitingGroup& group) { return group.place.sector == plate; };
    const bool isLoaded = (m_world.party.sector == plate && !m_partyHasLeft) ||
                          std::ranges::any_of(m_world.waiting, waitsHere) ||
                          std::ranges::any_of(present.piles, liesHere) || !standingIn(m_world, plate).empty();
    const SectorType weighed = isLoaded ? SectorType::PlateDown : SectorType::PlateUp;
    return present.sector(plate).type == weighed ? std::nullopt : std::optional(weighed);
}

void Engine::weighPlate(SectorId id)
{
    if (const auto type = typeUnderLoad(id)) {
        map().edit(id).type = *type;
        sound(event::SoundCue::Plate, id);
        sendSectorAction(id, m_world.map().sector(id).plateMask);
    }
}

/// After a swap: a new plate takes its load without acting, a new pit drops it, and new water swallows the items.
void Engine::settleFloor(SectorId id)
{
    if (const auto type = typeUnderLoad(id))
        map().edit(id).type = *type;

    const SectorType type = m_world.map().sector(id).type;
    if (type != SectorType::Pit && type != SectorType::Water)
        return;
    for (const ItemId item : lift(id, std::nullopt))
        dropItem({id}, item);
    if (type == SectorType::Water)
        return;

    for (const MonsterId standing : standingIn(m_world, id)) {
        if (const Monster* monster = m_world.find(standing))
            moveMonster(standing, monster->place);
    }
    if (m_world.party.sector == id && !m_world.isOver())
        moveParty(m_world.party);
}

bool Engine::isInHazard(const World& world)
{
    using enum SectorType;
    const SectorType type = world.map().sector(world.party.sector).type;
    if (world.fight || world.isOver())
        return false;
    if (type == Acid || type == Whirlpool)
        return !sparesLevitating(world) || !partyIs(world, Condition::Levitating);
    return type == Lava || ((type == Water || type == Pit) && !partyIs(world, Condition::Levitating));
}

void Engine::enterHazard()
{
    if (m_world.isOver())
        return;

    const bool hovers = partyIs(m_world, Condition::Levitating);
    const bool spares = sparesLevitating(m_world);
    switch (m_world.map().sector(m_world.party.sector).type) {
    case SectorType::DeadlyPillar: killParty(translate("Dungeon", "The pillar crushes you.")); break;
    case SectorType::Lava:
        say(translate("Dungeon", "You step into lava."));
        for (const HeroId id : m_world.heroesUp()) {
            if (levitates(m_world, id))
                hurtByShare(id, partsForLava);
            else
                hurt(id, m_world.hero(id).health);
        }
        break;
    case SectorType::Acid:
        if (!hovers || !spares)
            say(translate("Dungeon", "Acid eats at you."));
        for (const HeroId id : m_world.heroesUp()) {
            if (!levitates(m_world, id) || !spares)
                hurtByShare(id, partsForAcid);
        }
        break;
    case SectorType::Whirlpool:
        if (!hovers || !spares)
            say(translate("Dungeon", "A whirlpool spins you round."));
        break;
    case SectorType::Water:
        if (!hovers)
            sound(event::SoundCue::Splash, m_world.party.sector);
        break;
    default:
        // On dry land they get their breath back.
        for (const HeroId id : m_world.heroesUp())
            refresh(id, 0, 1);
    }
}

void Engine::sufferHazard()
{
    if (m_world.tick % ticksInHazardPulse != 0 || !isInHazard(m_world))
        return;

    const SectorType type = m_world.map().sector(m_world.party.sector).type;
    if (type == SectorType::Whirlpool) {
        m_world.party.direction = turned(m_world.party.direction, 1);
    } else if (type == SectorType::Pit) {
        moveParty(m_world.party);
    } else if (type == SectorType::Lava) {
        enterHazard();
    } else {
        for (const HeroId id : m_world.heroesUp()) {
            if (levitates(m_world, id) && (type == SectorType::Water || sparesLevitating(m_world)))
                continue;
            if (type == SectorType::Acid)
                hurtByShare(id, partsForAcid);
            else if (m_world.hero(id).stamina == 0)
                hurtByShare(id, partsForDrowning);
            else
                refresh(id, 0, -staminaForSwimming);
        }
    }
}

} // namespace kostka::dungeon
