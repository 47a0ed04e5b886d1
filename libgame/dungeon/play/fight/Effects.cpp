#include "libgame/dungeon/play/fight/Effects.h"

#include "libgame/combat/ring/Ring.h"
#include "libgame/dungeon/play/fight/Blows.h"
#include "libgame/dungeon/play/fight/Fighting.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::fight {
namespace {

QList<LastingEffect>& effectsOn(World& world, Someone who)
{
    const auto* hero = std::get_if<HeroId>(&who);
    return hero ? world.edit(*hero).effects : world.edit(std::get<MonsterId>(who)).effects;
}

std::vector<Someone> bearersOfEffects(const World& world)
{
    std::vector<Someone> bearers;
    for (HeroId id; world.has(id); ++id.value) {
        if (!world.hero(id).effects.isEmpty())
            bearers.emplace_back(id);
    }
    for (const Monster& monster : world.here().monsters) {
        if (!monster.effects.isEmpty())
            bearers.emplace_back(monster.id);
    }
    return bearers;
}

void putOnRing(Fight& fight, Someone who, LastingEffect& lasting)
{
    const script::TimedEffect& effect = lasting.effect;
    const bool acts = effect.damageEachRound > 0 || effect.healingEachRound > 0;

    lasting.ticks = 0;
    lasting.place = combat::EffectId(++fight.ring.lastId);
    fight.ring.effects.append({.id = *lasting.place,
                               .name = effect.name,
                               .kind = acts ? combat::EffectKind::Active : combat::EffectKind::Passive,
                               .targets = {*fight.combatantOf(who)},
                               .rounds = std::clamp(effect.rounds, 1, combat::Effect::mostRounds)});
    combat::ring::placeEffect(fight.ring, *lasting.place);
}

const combat::Effect* onRing(const Fight& fight, const LastingEffect& lasting)
{
    return lasting.place ? fight.ring.find(*lasting.place) : nullptr;
}

void work(Engine& engine, Someone who, const script::TimedEffect& effect)
{
    const World& world = engine.world();
    if (effect.damageEachRound > 0 && isUp(world, who))
        harm(engine, engine.world().adventure.shown(effect.name), who,
             pastResistance(statsOf(world, who), effect.damageEachRound, effect.element));
    if (effect.healingEachRound > 0 && isUp(world, who))
        mend(engine, who, effect.healingEachRound);
}

void endSpentEffects(Engine& engine, Someone who)
{
    const auto isSpent = [](const LastingEffect& lasting) { return lasting.effect.rounds <= 0; };

    QList<LastingEffect>& effects = effectsOn(engine.world(), who);
    for (const LastingEffect& lasting : std::as_const(effects)) {
        if (isSpent(lasting) && std::holds_alternative<HeroId>(who)) {
            engine.say(translate("Dungeon", "%1: %2 wears off.")
                           .arg(nameOf(engine.world(), who))
                           .arg(engine.world().adventure.shown(lasting.effect.name)));
        }
    }
    effects.removeIf(isSpent);
}

} // namespace

void addEffect(Engine& engine, Someone who, const script::TimedEffect& effect)
{
    World& world = engine.world();
    QList<LastingEffect>& effects = effectsOn(world, who);

    // An effect of the same name is renewed, not doubled.
    const auto isSame = [&](const LastingEffect& lasting) { return lasting.effect.name == effect.name; };
    for (const LastingEffect& lasting : std::as_const(effects)) {
        if (isSame(lasting) && world.fight && onRing(*world.fight, lasting))
            combat::ring::endEffects(world.fight->ring, {*lasting.place});
    }
    effects.removeIf(isSame);

    effects.append({effect});
    if (takesPart(world, who))
        putOnRing(*world.fight, who, effects.last());
}

void putEffectsOnRing(World& world, Someone who)
{
    for (LastingEffect& lasting : effectsOn(world, who))
        putOnRing(*world.fight, who, lasting);
}

void takeEffectsOffRing(World& world, Someone who)
{
    QList<LastingEffect>& effects = effectsOn(world, who);
    for (LastingEffect& lasting : effects) {
        // On the ring an effect acts at the start of each of its rounds, and outside a fight at the end. Convert the
        // count, so that it acts as often either way.
        if (const combat::Effect* place = onRing(*world.fight, lasting); place && place->hasTurn())
            lasting.effect.rounds = *place->rounds - place->passes;
        lasting.place.reset();
    }
    effects.removeIf([](const LastingEffect& lasting) { return lasting.effect.rounds <= 0; });
}

void followRing(Engine& engine)
{
    World& world = engine.world();
    for (const Fighter& fighter : std::as_const(world.fight->fighters)) {
        for (LastingEffect& lasting : effectsOn(world, fighter.who)) {
            const combat::Effect* place = onRing(*world.fight, lasting);
            lasting.effect.rounds = place ? *place->roundsLeft() : 0;
        }
        endSpentEffects(engine, fighter.who);
    }
}

void playEffect(Engine& engine, combat::EffectId id)
{
    for (const Someone who : bearersOfEffects(engine.world())) {
        const QList<LastingEffect> effects = effectsOn(engine.world(), who);
        if (const auto found = std::ranges::find(effects, std::optional(id), &LastingEffect::place);
            found != effects.end()) {
            work(engine, who, found->effect);
            return;
        }
    }
}

void ageEffects(Engine& engine)
{
    World& world = engine.world();

    std::vector<std::pair<Someone, script::TimedEffect>> due;
    for (const Someone who : bearersOfEffects(world)) {
        for (LastingEffect& lasting : effectsOn(world, who)) {
            if (++lasting.ticks < Engine::ticksInRound)
                continue;
            lasting.ticks = 0;
            --lasting.effect.rounds;
            due.emplace_back(who, lasting.effect);
        }
        endSpentEffects(engine, who);
    }

    for (const auto& [who, effect] : due)
        work(engine, who, effect);
}

bool anyEffectLasts(const World& world)
{
    return !bearersOfEffects(world).empty();
}

} // namespace kostka::dungeon::fight
