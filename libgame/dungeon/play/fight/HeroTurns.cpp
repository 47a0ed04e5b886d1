#include "libgame/dungeon/play/engine/LooseItems.h"
#include "libgame/dungeon/play/engine/Walking.h"
#include "libgame/dungeon/play/fight/Blows.h"
#include "libgame/dungeon/play/fight/Fighting.h"
#include "libgame/dungeon/play/fight/Reach.h"
#include "libgame/dungeon/play/fight/Spells.h"
#include "libgame/dungeon/play/fight/Tactics.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::fight {
namespace {

/// It lands where the enemy stood, and the hero draws another of its kind.
void throwWeapon(Engine& engine, HeroId hero, MonsterId target)
{
    World& world = engine.world();
    const ItemKind* weapon = weaponOf(world.adventure, world.hero(hero));
    const ItemId item =
        *std::ranges::find(world.hero(hero).equipment, weapon, [&](ItemId id) { return world.adventure.itemKind(id); });
    const bool remains = !weapon->breaksOnImpact && !weapon->existsOnlyInUse;
    const Place landing = world.find(target)->place;

    strike(engine, hero, target, Weapon::Missile);
    if (!world.pack.removeOne(item)) {
        world.edit(hero).equipment.removeOne(item);
        engine.refresh(hero);
    }
    if (remains)
        LooseItems(engine).dropItem(landing, item);
}

void useWeapon(Engine& engine, HeroId hero, const BlowTarget& aim)
{
    World& world = engine.world();
    world.party.direction = aim.bearing.direction;

    if (aim.bearing.isInReach && rangeOf(world, world.hero(hero)).isHandToHand)
        strike(engine, hero, aim.monster, Weapon::Hand);
    else if (weaponOf(world.adventure, world.hero(hero))->itemClass == ItemClass::Thrown)
        throwWeapon(engine, hero, aim.monster);
    else
        strike(engine, hero, aim.monster, Weapon::Missile);

    if (world.find(aim.monster))
        anger(engine, aim.monster);
}

Result<const script::Compiled*> spellNumbered(const Engine& engine, ScriptId id)
{
    if (const script::Compiled* spell = engine.scripts().find(ScriptKind::Spell, id))
        return spell;
    return fail(translate("Dungeon", "Spell %1 is missing, or its script has a mistake.").arg(id.value));
}

/// The enemy or the ally that a spell is for, as far as it needs one. The party turns to an enemy.
Result<std::optional<Someone>> chooseFor(World& world, const script::Compiled& spell, std::optional<Someone> target)
{
    const auto* monster = target ? std::get_if<MonsterId>(&*target) : nullptr;
    if (!isAimedAtEnemies(spell)) {
        if (spell.header.target == script::Target::Ally && target && (monster || !world.has(std::get<HeroId>(*target))))
            return fail(translate("Dungeon", "That spell is for a member of the party."));
        return target;
    }

    const auto aim = aimAt(world, monster ? std::optional(*monster) : std::nullopt, {true, rangeOf(spell)});
    if (!aim)
        return fail(aim.error());
    if (!*aim && spell.header.target == script::Target::Enemy)
        return fail(translate("Dungeon", "There is no enemy to cast that at."));
    if (!*aim)
        return std::optional<Someone>();

    world.party.direction = (*aim)->bearing.direction;
    return std::optional<Someone>((*aim)->monster);
}

/// `bonus` is added to what it hurts or heals.
Result<> castAt(Engine& engine, HeroId hero, const script::Compiled& spell, std::optional<Someone> target, int bonus)
{
    World& world = engine.world();
    const auto chosen = chooseFor(world, spell, target);
    if (!chosen)
        return fail(chosen.error());

    const std::vector<Someone> targets = targetsOf(world, spell, hero, *chosen);
    runSpell(engine, spell, hero, targets, bonus);

    for (const Someone who : targets) {
        if (const auto* monster = std::get_if<MonsterId>(&who); monster && world.find(*monster))
            anger(engine, *monster);
    }
    return {};
}

} // namespace

Result<> attack(Engine& engine, HeroId hero, std::optional<MonsterId> target)
{
    return aimWeapon(engine.world(), hero, target).map([&](const std::optional<BlowTarget>& aim) {
        if (aim)
            useWeapon(engine, hero, *aim);
        else
            Walking(engine).strikeWall();
        spendTurn(engine);
    });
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
    const int bonus = bonusFor(statsOf(engine.world(), hero), Stat::Magic);
    return castAt(engine, hero, **compiled, target, bonus).map([&] { spendTurn(engine); });
}

Result<> castFromItem(Engine& engine, HeroId hero, ScriptId spell, std::optional<Someone> target)
{
    return spellNumbered(engine, spell).and_then([&](const script::Compiled* compiled) {
        return castAt(engine, hero, *compiled, target, 0);
    });
}

} // namespace kostka::dungeon::fight
