#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/fight/Blows.h"
#include "libgame/dungeon/play/fight/Fighting.h"
#include "libgame/dungeon/play/fight/Spells.h"
#include "libgame/dungeon/play/fight/Tactics.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::fight {
namespace {

struct BlowTarget
{
    MonsterId monster;
    monsters::Bearing bearing;
};

/// A range of 0 is that of a blow.
std::optional<BlowTarget> aimAt(const World& world, const Monster& monster, int range)
{
    const auto bearing = monsters::bearingOf(world.map(), world.party, monster.place.sector);
    if (!bearing || (!bearing->isInReach && bearing->distance > range))
        return std::nullopt;
    return BlowTarget{monster.id, *bearing};
}

/// Anything ahead will do, and in a fight any enemy. Enemies come first, then those ahead, the nearest and the weakest.
std::optional<BlowTarget> likeliestAim(const World& world, int range)
{
    const auto isAside = [&](const BlowTarget& aim) { return aim.bearing.direction != world.party.direction; };

    std::vector<BlowTarget> aims;
    for (const Monster& monster : world.here().monsters) {
        const auto aim = aimAt(world, monster, range);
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

/// Turns the party to the target. Empty if none was named and none is there.
Result<std::optional<BlowTarget>> takeAim(World& world, std::optional<MonsterId> target, int range)
{
    const Monster* monster = target ? world.find(*target) : nullptr;
    if (monster && monsters::isTalker(world, *monster))
        return fail(translate("Dungeon", "%1 is no enemy.").arg(nameOf(world, *target)));

    std::optional<BlowTarget> aim;
    if (monster)
        aim = aimAt(world, *monster, range);
    else if (!target)
        aim = likeliestAim(world, range);

    if (target && !aim)
        return fail(translate("Dungeon", "That enemy is out of reach."));
    if (aim)
        world.party.direction = aim->bearing.direction;
    return aim;
}

Result<const script::Compiled*> spellNumbered(const Engine& engine, ScriptId id)
{
    if (const script::Compiled* spell = engine.scripts().find(ScriptKind::Spell, id))
        return spell;
    return fail(translate("Dungeon", "Spell %1 is missing, or its script has a mistake.").arg(id.value));
}

/// The enemy or the ally that a spell is for, as far as it needs one.
Result<std::optional<Someone>> chooseFor(World& world, const script::Compiled& spell, std::optional<Someone> target)
{
    const auto* monster = target ? std::get_if<MonsterId>(&*target) : nullptr;
    if (!isAimedAtEnemies(spell)) {
        if (spell.header.target == script::Target::Ally && target && (monster || !world.has(std::get<HeroId>(*target))))
            return fail(translate("Dungeon", "That spell is for a member of the party."));
        return target;
    }

    const auto aim = takeAim(world, monster ? std::optional(*monster) : std::nullopt, rangeOf(spell));
    if (!aim)
        return fail(aim.error());
    if (!*aim && spell.header.target == script::Target::Enemy)
        return fail(translate("Dungeon", "There is no enemy to cast that at."));
    return *aim ? std::optional<Someone>((*aim)->monster) : std::nullopt;
}

} // namespace

Result<> attack(Engine& engine, HeroId hero, std::optional<MonsterId> target)
{
    World& world = engine.world();
    const ItemKind* weapon = weaponOf(world.adventure, world.hero(hero));
    const bool shoots = weapon && weapon->itemClass == ItemClass::Ranged;

    const auto aim = takeAim(world, target, shoots ? monsters::Bearing::longestShot : 0);
    if (!aim)
        return fail(aim.error());

    if (*aim) {
        const MonsterId monster = (*aim)->monster;
        strike(engine, hero, monster, shoots ? Weapon::Missile : Weapon::Hand);
        if (world.find(monster))
            anger(engine, monster);
    } else {
        Walking(engine).strikeWall();
    }

    spendTurn(engine);
    return {};
}

Result<> cast(Engine& engine, HeroId hero, ScriptId spell, std::optional<Someone> target)
{
    const auto compiled = spellNumbered(engine, spell);
    if (!compiled)
        return fail(compiled.error());

    Hero& caster = engine.world().edit(hero);
    if (!caster.spells.contains(spell))
        return fail(translate("Dungeon", "%1 does not know that spell.").arg(nameOf(engine.world(), hero)));
    if (caster.mana < (*compiled)->header.cost)
        return fail(translate("Dungeon", "%1 has too little mana.").arg(nameOf(engine.world(), hero)));

    caster.mana -= (*compiled)->header.cost;
    return castFromItem(engine, hero, spell, target).map([&] { spendTurn(engine); });
}

Result<> castFromItem(Engine& engine, HeroId hero, ScriptId spell, std::optional<Someone> target)
{
    World& world = engine.world();
    const auto compiled = spellNumbered(engine, spell);
    if (!compiled)
        return fail(compiled.error());

    const auto chosen = chooseFor(world, **compiled, target);
    if (!chosen)
        return fail(chosen.error());

    const std::vector<Someone> targets = targetsOf(world, **compiled, hero, *chosen);
    runSpell(engine, **compiled, hero, targets);

    for (const Someone who : targets) {
        if (const auto* monster = std::get_if<MonsterId>(&who); monster && world.find(*monster))
            anger(engine, *monster);
    }
    return {};
}

} // namespace kostka::dungeon::fight
