#include "tests/support/dungeon/bots/Bot.h"

#include "libgame/dungeon/play/fight/Reach.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <algorithm>

namespace kostka::test {

using namespace dungeon;

Bot::Bot(Playthrough game)
    : m_game(std::move(game))
{}

BotOutcome Bot::play()
{
    constexpr int stepsForSector = 100;

    for (qsizetype left = stepsForSector * world().map().sectors.size(); left > 0 && !world().isOver(); --left) {
        m_game.forgetHistory();
        if (const auto hero = actingHero(world()))
            takeTurn(*hero);
        else if (world().fight)
            tryTo(move::Wait());
        else if (!walkOn())
            break;
    }

    if (!world().isOver())
        return BotOutcome::Stuck;
    return world().alive ? BotOutcome::Won : BotOutcome::Died;
}

bool Bot::tryTo(const PartyMove& move)
{
    const Place before = world().party;
    if (!m_game.perform(move))
        return false;

    m_explorer.notice(world(), before);
    m_moves.push_back(move);
    return true;
}

int Bot::shareLeft(HeroId hero, int amount, Stat most) const
{
    const int full = statIn(statsOf(world().adventure, world().hero(hero)), most);
    return full > 0 ? 100 * amount / full : 100;
}

int Bot::healthLeft(HeroId hero) const
{
    return shareLeft(hero, world().hero(hero).health, Stat::MostHealth);
}

std::vector<HeroId> Bot::party() const
{
    std::vector<HeroId> all;
    for (HeroId id; world().has(id); ++id.value)
        all.push_back(id);
    return all;
}

bool Bot::isWorn(HeroId hero) const
{
    return healthLeft(hero) < 85;
}

void Bot::takeTurn(HeroId hero)
{
    if (fight::canAttack(world(), hero) && tryTo(move::Attack()))
        return;

    // The party stays where it is while any hero has an enemy in reach.
    const auto canAttack = [&](HeroId id) { return fight::canAttack(world(), id).has_value(); };
    if (std::ranges::none_of(world().heroesUp(), canAttack)) {
        for (const MonsterId enemy : fight::enemiesOf(world())) {
            const Place before = world().party;
            const auto step = m_explorer.approach(world(), world().find(enemy)->place.sector);
            if (step && tryTo(*step) && (world().party != before || actingHero(world()) != hero))
                return;
            if (actingHero(world()) != hero)
                return;
        }
    }
    tryTo(move::Pass());
}

bool Bot::walkOn()
{
    constexpr int ticksForGate = 10;

    // Any of these moves may bring a fight.
    prepare();
    if (world().fight || world().isOver())
        return true;
    if (std::ranges::any_of(party(), [&](HeroId id) { return isWorn(id); }) && tryTo(move::Rest()))
        return true;

    auto next = m_explorer.explore(world());
    if (!next) {
        tryTo(move::Wait{ticksForGate});
        if (world().fight)
            return true;
        next = m_explorer.explore(world());
    }
    return next && tryTo(*next);
}

} // namespace kostka::test
