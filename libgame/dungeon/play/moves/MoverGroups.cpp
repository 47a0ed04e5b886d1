// The moves that split the party up. Engine::moveParty() brings it together again.
#include "libgame/dungeon/play/engine/Hazards.h"
#include "libgame/dungeon/play/moves/Mover.h"

namespace kostka::dungeon {

Result<> Mover::checkCanWait() const
{
    // A flying item refers to its thrower by index in the party, which splitting would change.
    const auto isThrown = [](const FlyingThing& thing) { return thing.thrower.has_value(); };
    if (m_world.fight || Hazards::isInHazard(m_world) ||
        std::ranges::any_of(std::as_const(m_world).here().flying, isThrown))
        return fail(translate("Dungeon", "Nobody can wait here just now."));
    return {};
}

Result<> Mover::play(move::Stay stay)
{
    if (!m_world.map().partyMaySplit)
        return fail(translate("Dungeon", "The party keeps together here."));
    if (m_world.heroesUp().size() < 2)
        return fail(translate("Dungeon", "Somebody has to go on."));

    return checkCanWait().and_then([&] { return actor(stay.hero); }).map([&](HeroId id) {
        const Hero hero = m_world.heroes.takeAt(id.value);
        m_engine.say(translate("Dungeon", "%1 waits here.").arg(m_world.adventure.shown(hero.name)));

        const auto isHere = [&](const WaitingGroup& group) { return group.place.sector == m_world.party.sector; };
        const auto group = std::ranges::find_if(m_world.waiting, isHere);
        (group == m_world.waiting.end() ? m_world.waiting.emplace_back(WaitingGroup{m_world.party}) : *group).heroes
            << hero;
    });
}

Result<> Mover::play(move::Switch /*next*/)
{
    if (m_world.waiting.isEmpty())
        return fail(translate("Dungeon", "Nobody is waiting."));

    return checkCanWait().map([&] {
        const WaitingGroup next = m_world.waiting.takeFirst();
        m_world.waiting.append({std::exchange(m_world.party, next.place), std::exchange(m_world.heroes, next.heroes)});
    });
}

} // namespace kostka::dungeon
