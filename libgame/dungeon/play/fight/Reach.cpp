#include "libgame/dungeon/play/fight/Reach.h"

#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/play/state/Queries.h"

#include <algorithm>
#include <tuple>

namespace kostka::dungeon::fight {

namespace {

std::optional<BlowTarget> aimIfInRange(const World& world, const Monster& monster, AttackRange range)
{
    const auto bearing = monsters::bearingOf(world.map(), world.party, monster.place.sector);
    if (!bearing || !range.covers(*bearing))
        return std::nullopt;
    return BlowTarget{monster.id, *bearing};
}

std::optional<BlowTarget> likeliestAim(const World& world, AttackRange range)
{
    const auto isAside = [&](const BlowTarget& aim) { return aim.bearing.direction != world.party.direction; };

    std::vector<BlowTarget> aims;
    for (const Monster& monster : world.here().monsters) {
        const auto aim = aimIfInRange(world, monster, range);
        if (aim && !monsters::isTalker(world, monster) && (!isAside(*aim) || takesPart(world, monster.id)))
            aims.push_back(*aim);
    }
    if (aims.empty())
        return std::nullopt;

    return std::ranges::min(aims, {}, [&](const BlowTarget& aim) {
        return std::tuple(!takesPart(world, aim.monster), isAside(aim), aim.bearing.distance,
                          world.find(aim.monster)->health);
    });
}

Error nobodyInReach(const World& world, HeroId hero)
{
    return {translate("Dungeon", "%1 has no enemy within reach.").arg(nameOf(world, hero))};
}

} // namespace

bool isShielded(const World& world, const Hero& hero)
{
    return hero.rank == Rank::Back && std::ranges::any_of(world.heroes, [](const Hero& other) {
               return other.isUp() && other.rank == Rank::Front;
           });
}

std::vector<HeroId> exposedTo(const World& world, const monsters::Bearing& bearing)
{
    std::vector<HeroId> heroes = world.heroesUp();
    const bool isAhead = bearing.direction == world.party.direction;
    if (bearing.distance == 0 || (!isAhead && bearing.direction != opposite(world.party.direction)))
        return heroes;

    const auto isFarther = [&](HeroId id) { return world.hero(id).rank == (isAhead ? Rank::Back : Rank::Front); };
    if (!std::ranges::all_of(heroes, isFarther))
        std::erase_if(heroes, isFarther);
    return heroes;
}

AttackRange rangeOf(const World& world, const Hero& hero)
{
    const ItemKind* weapon = weaponOf(world.adventure, hero);
    if (weapon && weapon->itemClass == ItemClass::Ranged)
        return {false, monsters::Bearing::longestShot};

    return {(weapon && weapon->hasReach) || !isShielded(world, hero),
            weapon && weapon->itemClass == ItemClass::Thrown ? FlyingThing::rangeOfThrow : 0};
}

Result<std::optional<BlowTarget>> aimAt(const World& world, std::optional<MonsterId> target, AttackRange range)
{
    if (!target)
        return likeliestAim(world, range);

    const Monster* monster = world.find(*target);
    if (monster && monsters::isTalker(world, *monster))
        return fail(translate("Dungeon", "%1 is no enemy.").arg(nameOf(world, *target)));
    if (const auto aim = monster ? aimIfInRange(world, *monster, range) : std::nullopt)
        return aim;
    return fail(translate("Dungeon", "That enemy is out of reach."));
}

Result<std::optional<BlowTarget>> aimWeapon(const World& world, HeroId hero, std::optional<MonsterId> target)
{
    auto aim = aimAt(world, target, rangeOf(world, world.hero(hero)));
    if (aim && *aim)
        return aim;

    if (aimAt(world, target, AttackRange()).value_or(std::nullopt)) {
        return fail(translate("Dungeon", "%1 cannot reach from the back rank without a long or a ranged weapon.")
                        .arg(nameOf(world, hero)));
    }
    if (aim && world.fight)
        return fail(nobodyInReach(world, hero));
    return aim;
}

std::optional<MonsterId> likelyTarget(const World& world, HeroId hero)
{
    const auto aim = likeliestAim(world, rangeOf(world, world.hero(hero)));
    return aim ? std::optional(aim->monster) : std::nullopt;
}

Result<> canAttack(const World& world, HeroId hero)
{
    const auto aim = aimWeapon(world, hero, {});
    if (aim && *aim)
        return {};
    return fail(aim ? nobodyInReach(world, hero) : aim.error());
}

} // namespace kostka::dungeon::fight
