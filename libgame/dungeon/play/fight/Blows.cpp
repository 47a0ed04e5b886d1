#include "libgame/dungeon/play/fight/Blows.h"

#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/fight/Meetings.h"
#include "libgame/dungeon/play/fight/Tactics.h"
#include "libgame/dungeon/play/monsters/Specproc.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::fight {
namespace {

SectorId sectorOf(const World& world, Someone who)
{
    const auto* monster = std::get_if<MonsterId>(&who);
    return monster ? world.find(*monster)->place.sector : world.party.sector;
}

/// Of the weapon that is seen to move: a bow stays with its archer.
QString weaponPicture(const World& world, Someone who)
{
    const auto* hero = std::get_if<HeroId>(&who);
    const ItemKind* weapon = hero ? weaponOf(world.adventure, world.hero(*hero)) : nullptr;
    return weapon && weapon->itemClass != ItemClass::Ranged ? pictureFor(world.adventure, *weapon) : QString();
}

void sayEffectiveness(Engine& engine, MonsterId id, script::Element element)
{
    const Text name = nameOf(engine.world(), id);
    switch (effectivenessOf(statsOf(engine.world(), id), element)) {
    case Effectiveness::Normal: break;
    case Effectiveness::Weak: engine.say(translate("Dungeon", "%1 is weak to this element.").arg(name)); break;
    case Effectiveness::Resisted: engine.say(translate("Dungeon", "%1 resists this element.").arg(name)); break;
    case Effectiveness::Immune: engine.say(translate("Dungeon", "%1 is immune to this element.").arg(name)); break;
    }
}

int rollDamage(Random& random, const Stats& attacker, const Stats& defender, int bonus)
{
    using enum Stat;
    const int attack = rollBetween(random, statIn(attacker, LeastAttack), statIn(attacker, MostAttack)) + bonus;
    const int through = pastDefence(random, defender, attack);
    const int extra = through > 0 ? statIn(attacker, ExtraDamage) : 0;

    const int magic = rollBetween(random, statIn(attacker, LeastMagicAttack), statIn(attacker, MostMagicAttack));

    const int total = std::max(0, through + extra) + pastResistance(defender, magic, attackElementOf(attacker));
    return hasCondition(defender, Condition::HalfDamage) ? (total + 1) / 2 : total;
}

/// The chance grows with the last wound and with all the health that it has lost.
void considerFlight(Engine& engine, MonsterId id, int wound)
{
    constexpr int stepsOfFlight = 6;

    World& world = engine.world();
    const MonsterKind& kind = *world.kindOf(*world.find(id));
    const qint64 chance = qint64(kind.readinessToFlee) * (missingHealth(world, id) + wound) / fullHealthOf(kind);
    const bool isAfraid = hasCondition(statsOf(world, id), Condition::Afraid);

    if (world.find(id)->fleeing == 0 && (isAfraid || (chance > 0 && world.random.below(100) < chance))) {
        world.edit(id).fleeing = stepsOfFlight;
        engine.say(translate("Dungeon", "%1 tries to flee.").arg(nameOf(world, id)));
    }
}

void harmMonster(Engine& engine, MonsterId id, int amount)
{
    World& world = engine.world();
    engine.report(event::Blow{id, sectorOf(world, id), -amount});
    if (amount == 0)
        return;

    engine.sound(event::SoundCue::Hit, sectorOf(world, id));
    if (amount >= world.find(id)->health) {
        slay(engine, id);
        return;
    }

    world.edit(id).health -= amount;
    considerFlight(engine, id, amount);
}

Direction awayFromParty(const World& world, SectorId sector)
{
    const auto bearing = monsters::bearingOf(world.map(), world.party, sector);
    return bearing ? bearing->direction : world.party.direction;
}

void pushParty(Engine& engine, Direction direction)
{
    const World& world = engine.world();
    const Place side{world.party.sector, direction};
    const auto next = world.map().exitOf(side);
    if (!next || world.map().side(side).flags.testFlag(SideFlag::BlocksParty) || !standingIn(world, *next).empty())
        return;

    engine.say(translate("Dungeon", "The party is thrown back."));
    Floors(engine).moveParty({*next, world.party.direction});
}

/// Even onto a floor where it would never go by itself.
void pushMonster(Engine& engine, MonsterId id)
{
    monsters::TickIndex scene(engine);
    monsters::ActingMonster actor(scene, id);

    const Place side{actor.sector(), awayFromParty(engine.world(), actor.sector())};
    const auto next = actor.map().exitOf(side);
    if (!next || actor.map().side(side).flags.testFlag(SideFlag::BlocksMonsters) || !actor.hasRoomIn(*next) ||
        !actor.specproc().canBePushed())
        return;

    actor.edit().path = {};
    Floors(engine).moveMonster(id, {*next, actor.self().place.direction});
}

} // namespace

bool isUp(const World& world, Someone who)
{
    const auto* hero = std::get_if<HeroId>(&who);
    return hero ? world.hero(*hero).isUp() : world.find(std::get<MonsterId>(who)) != nullptr;
}

Stats statsOf(const World& world, Someone who)
{
    if (const auto* hero = std::get_if<HeroId>(&who))
        return dungeon::statsOf(world.adventure, world.hero(*hero));

    const Monster& monster = *world.find(std::get<MonsterId>(who));
    return dungeon::statsOf(*world.kindOf(monster), monster);
}

int missingHealth(const World& world, Someone who)
{
    if (const auto* hero = std::get_if<HeroId>(&who))
        return std::max(0, statIn(statsOf(world, who), Stat::MostHealth) - world.hero(*hero).health);

    const Monster& monster = *world.find(std::get<MonsterId>(who));
    return std::max(0, fullHealthOf(*world.kindOf(monster)) - monster.health);
}

int bonusFor(const Stats& stats, Stat stat)
{
    constexpr int ordinary = 10;
    return std::max(0, (statIn(stats, stat) - ordinary) / 4);
}

void announce(Engine& engine, event::Strike::Kind kind, Someone by, Someone at, script::Element element)
{
    const World& world = engine.world();
    engine.report(event::Strike{.kind = kind,
                                .by = by,
                                .at = at,
                                .from = sectorOf(world, by),
                                .to = sectorOf(world, at),
                                .element = element,
                                .effectiveness = effectivenessOf(statsOf(world, at), element),
                                .picture = kind == event::Strike::Kind::Spell ? QString() : weaponPicture(world, by),
                                .isFriendly = by.index() == at.index()});
    if (const auto* monster = std::get_if<MonsterId>(&at))
        sayEffectiveness(engine, *monster, element);
}

void harm(Engine& engine, const Text& cause, Someone who, int amount)
{
    World& world = engine.world();
    amount = std::clamp(amount, 0, script::largestNumber);

    const Text name = nameOf(world, who);
    engine.say(amount > 0 ? translate("Dungeon", "%1 hits %2 for %3.").arg(cause).arg(name).arg(amount)
                          : translate("Dungeon", "%1 does %2 no harm.").arg(cause).arg(name));
    if (world.fight && amount > 0)
        world.fight->quietRounds = 0;

    if (const auto* hero = std::get_if<HeroId>(&who))
        engine.hurt(*hero, amount);
    else
        harmMonster(engine, std::get<MonsterId>(who), amount);
}

void mend(Engine& engine, Someone who, int amount)
{
    if (const auto* hero = std::get_if<HeroId>(&who)) {
        engine.heal(*hero, amount);
        return;
    }

    World& world = engine.world();
    if (const int regained = std::min(amount, missingHealth(world, who)); regained > 0) {
        world.edit(std::get<MonsterId>(who)).health += regained;
        engine.report(event::Blow{who, sectorOf(world, who), regained});
    }
}

void strike(Engine& engine, Someone attacker, Someone defender, Weapon weapon)
{
    World& world = engine.world();
    const Stats stats = statsOf(world, attacker);
    const int bonus = bonusFor(stats, weapon == Weapon::Hand ? Stat::Strength : Stat::Dexterity);

    // A hero's blow always does at least 1 damage, so no monster can block a corridor for good.
    const int least = std::holds_alternative<HeroId>(attacker) ? 1 : 0;
    const int amount = std::max(least, rollDamage(world.random, stats, statsOf(world, defender), bonus));

    engine.sound(weapon == Weapon::Hand ? event::SoundCue::Swing : event::SoundCue::Throw, sectorOf(world, attacker));
    announce(engine, weapon == Weapon::Hand ? event::Strike::Kind::Blow : event::Strike::Kind::Shot, attacker, defender,
             attackElementOf(stats));
    harm(engine, nameOf(world, attacker), defender, amount);

    if (amount > 1 && hasCondition(stats, Condition::Drains) && isUp(world, attacker))
        mend(engine, attacker, amount / 2);
    if (amount > 0 && hasCondition(stats, Condition::KnocksBack) && isUp(world, attacker) && isUp(world, defender))
        push(engine, attacker, defender);
}

void strikeWithThing(Engine& engine, const FlyingThing& thing, MonsterId defender)
{
    World& world = engine.world();
    const ItemKind* kind = world.adventure.itemKind(thing.item);
    const int bonus = thing.thrower ? bonusFor(statsOf(world, *thing.thrower), Stat::Dexterity) : 0;
    const Stats stats = kind ? kind->statChanges : Stats();
    const int amount = rollDamage(world.random, stats, statsOf(world, defender), bonus);
    sayEffectiveness(engine, defender, attackElementOf(stats));

    harm(engine, nameOf(world, thing.item), defender, std::max(1, amount));
    if (thing.thrower && world.find(defender))
        anger(engine, defender);
}

void push(Engine& engine, Someone by, Someone who)
{
    if (const auto* monster = std::get_if<MonsterId>(&who))
        pushMonster(engine, *monster);
    else
        pushParty(engine, opposite(awayFromParty(engine.world(), sectorOf(engine.world(), by))));
}

} // namespace kostka::dungeon::fight
