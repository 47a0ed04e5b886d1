#include "libgame/dungeon/play/fight/Turns.h"

#include "libgame/combat/ring/Ring.h"
#include "libgame/dungeon/play/fight/Blows.h"
#include "libgame/dungeon/play/fight/Effects.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::fight {
namespace {

/// More could not get at the party, and would only keep the player waiting.
constexpr size_t mostEnemies = 12;

void enrol(World& world, Someone who)
{
    constexpr int highestMobility = 1000;

    const auto* hero = std::get_if<HeroId>(&who);
    const int mobility = std::clamp(statIn(statsOf(world, who), Stat::Mobility), 0, highestMobility);

    combat::Encounter& ring = world.fight->ring;
    const combat::CombatantId id(++ring.lastId);
    ring.combatants.append(
        {.id = id,
         .name = hero ? world.hero(*hero).name : world.kindOf(*world.find(std::get<MonsterId>(who)))->name,
         .role = hero ? combat::Role::PlayerCharacter : combat::Role::Monster,
         .initiative = mobility + world.random.between(1, 10)});
    combat::ring::placeByInitiative(ring, id);

    world.fight->fighters.append({id, who});
    putEffectsOnRing(world, who);
}

/// The ring skips the fallen.
void markTheFallen(World& world)
{
    for (const auto& [combatant, who] : std::as_const(world.fight->fighters)) {
        if (const auto* hero = std::get_if<HeroId>(&who))
            world.fight->ring.edit(combatant).life = world.hero(*hero).isUp() ? combat::Life::Up : combat::Life::Dead;
    }
}

/// Clears the ring's log and prompts. Play does not use them, and they would make equal states compare as different.
void forgetNotes(combat::Encounter& ring)
{
    ring.log = {};
    ring.prompts.clear();
    ring.publicTurn = {};
}

} // namespace

std::vector<MonsterId> enemiesOf(const World& world)
{
    std::vector<MonsterId> ids;
    for (qsizetype i = 0; world.fight && i < world.fight->fighters.size(); ++i) {
        if (const auto* id = std::get_if<MonsterId>(&world.fight->fighters[i].who))
            ids.push_back(*id);
    }
    return ids;
}

void join(Engine& engine, MonsterId id)
{
    World& world = engine.world();
    if (takesPart(world, id) || enemiesOf(world).size() >= mostEnemies)
        return;

    if (!world.fight) {
        engine.announce(GameEvent::BeforeFight);
        if (engine.isSuppressed(GameEvent::BeforeFight))
            return;
        engine.say(translate("Dungeon", "A fight begins."));
        world.fight.emplace();
        for (HeroId hero; world.has(hero); ++hero.value)
            enrol(world, hero);
    }
    enrol(world, id);
}

void withdraw(Engine& engine, MonsterId id)
{
    World& world = engine.world();
    if (!takesPart(world, id))
        return;

    takeEffectsOffRing(world, id);
    if (enemiesOf(world).size() == 1) {
        for (HeroId hero; world.has(hero); ++hero.value)
            takeEffectsOffRing(world, hero);
        world.fight.reset();
        engine.say(translate("Dungeon", "The fight is over."));
        engine.announce(GameEvent::AfterFight);
        return;
    }

    Fight& fight = *world.fight;
    const combat::CombatantId combatant = *fight.combatantOf(id);
    fight.isMidTurn = fight.isMidTurn && fight.acting() != Someone(id);
    fight.fighters.removeOne(Fighter{combatant, id});

    markTheFallen(world);
    combat::ring::remove(fight.ring, {combatant});
    forgetNotes(fight.ring);
    followRing(engine);
}

void passTurn(Engine& engine)
{
    Fight& fight = *engine.world().fight;
    fight.isMidTurn = false;

    markTheFallen(engine.world());
    combat::ring::passTurn(fight.ring);
    forgetNotes(fight.ring);
    followRing(engine);
}

void finishTurn(Engine& engine, const combat::RingPlace& turn)
{
    if (const auto& fight = engine.world().fight; fight && fight->ring.acting == turn)
        passTurn(engine);
}

} // namespace kostka::dungeon::fight
