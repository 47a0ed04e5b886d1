#include "libgame/dungeon/play/engine/Hazards.h"

#include "libgame/dungeon/play/engine/Floors.h"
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

bool Hazards::isInHazard(const World& world)
{
    using enum SectorType;
    const SectorType type = world.map().sector(world.party.sector).type;
    if (world.fight || world.isOver())
        return false;
    if (type == Acid || type == Whirlpool)
        return !sparesLevitating(world) || !partyIs(world, Condition::Levitating);
    return type == Lava || ((type == Water || type == Pit) && !partyIs(world, Condition::Levitating));
}

void Hazards::enterHazard()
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

void Hazards::sufferHazard()
{
    if (m_world.tick % ticksInHazardPulse != 0 || !isInHazard(m_world))
        return;

    const SectorType type = m_world.map().sector(m_world.party.sector).type;
    if (type == SectorType::Whirlpool) {
        m_world.party.direction = turned(m_world.party.direction, 1);
    } else if (type == SectorType::Pit) {
        Floors(m_engine).moveParty(m_world.party);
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
