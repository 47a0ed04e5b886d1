#include "libgame/dungeon/play/monsters/Monsters.h"

#include "libgame/dungeon/play/Queries.h"
#include "libgame/dungeon/play/fight/Blows.h"
#include "libgame/dungeon/play/fight/Tactics.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/monsters/Life.h"
#include "libgame/dungeon/play/monsters/Roaming.h"

namespace kostka::dungeon::monsters {
namespace {

/// In steps: who is near enough to take offence, or to keep the party from resting.
constexpr int nearness = 4;

bool hasBody(const World& world, const Monster& monster)
{
    return !world.kindOf(monster)->traits.testFlag(Trait::Bodiless);
}

template <class Test>
std::vector<MonsterId> monstersWhere(const World& world, const Test& holds)
{
    std::vector<MonsterId> ids;
    for (const Monster& monster : world.here().monsters) {
        if (holds(monster))
            ids.push_back(monster.id);
    }
    return ids;
}

std::vector<MonsterId> allIn(const World& world, SectorId sector)
{
    return monstersWhere(world, [sector](const Monster& monster) { return monster.place.sector == sector; });
}

std::vector<MonsterId> withinSteps(const World& world, SectorId from, int mostSteps)
{
    const std::vector<SectorId> near = sectorsOf(flood(world.map(), from, SideFlag::BlocksParty, mostSteps));
    return monstersWhere(
        world, [&](const Monster& monster) { return std::ranges::binary_search(near, monster.place.sector); });
}

/// Lets the tick pass for all, and returns those who have more to do in it.
std::vector<MonsterId> countDown(TickIndex& scene)
{
    World& world = scene.engine().world();

    std::vector<MonsterId> awake;
    for (Monster& monster : world.here().monsters) {
        const MonsterKind& kind = *world.kindOf(monster);
        if (!isRestless(world, kind, monster))
            continue;

        monster.rest = std::max(0, monster.rest - 1);
        if (monster.rest == 0 || kind.specproc != 0 || scene.sight().mayShow(monster.place.sector))
            awake.push_back(monster.id);
    }
    return awake;
}

bool anyIsRestless(const World& world)
{
    return std::ranges::any_of(world.here().monsters, [&](const Monster& monster) {
        return isRestless(world, *world.kindOf(monster), monster);
    });
}

event::Noise noiseOf(const Flood& reached, bool withSectors)
{
    event::Noise noise{reached.front().sector};
    if (withSectors) {
        noise.reached.resize(size_t(reached.back().steps) + 1);
        for (const Reached& each : reached)
            noise.reached[size_t(each.steps)].push_back(each.sector);
    }
    return noise;
}

void meetOne(Engine& engine, MonsterId id)
{
    const World& world = engine.world();
    const Monster& monster = *world.find(id);
    const MonsterKind& kind = *world.kindOf(monster);

    if (isTalker(world, monster) && !world.fight)
        engine.startDialogue(ScriptId(kind.dialogue), id);
    else if (isHostile(kind, monster) || (world.peaceful && !isTalker(world, monster)))
        fight::anger(engine, id);
    else if (hasBody(world, monster))
        engine.say(translate("Dungeon", "%1 is in the way.").arg(nameOf(world, id)));
}

} // namespace

void tick(Engine& engine)
{
    const World& world = engine.world();
    if (!isBusy(world))
        return;

    revive(engine);

    TickIndex scene(engine);
    for (const MonsterId id : countDown(scene)) {
        if (world.fight || world.isOver())
            return;
        if (!world.find(id))
            continue;

        ActingMonster actor(scene, id);
        watch(actor);
        if (!world.fight && actor.exists() && actor.self().rest == 0)
            decide(actor);
    }
}

bool isBusy(const World& world)
{
    // In a fight, those who take no part in it move between its rounds.
    return !world.fight && (!world.here().reviving.isEmpty() || anyIsRestless(world));
}

void makeNoise(Engine& engine, SectorId source)
{
    constexpr int decisionsRoused = 12;

    World& world = engine.world();
    const Flood reached = flood(world.map(), source, SideFlag::BlocksNoise);
    engine.report(noiseOf(reached, engine.isTracing()));

    std::vector<const Reached*> arrivals(size_t(world.map().sectors.size()));
    for (const Reached& each : reached)
        arrivals[size_t(each.sector.value)] = &each;

    for (Monster& monster : world.here().monsters) {
        const Reached* arrival = arrivals[size_t(monster.place.sector.value)];
        const MonsterKind& kind = *world.kindOf(monster);
        if (!arrival || arrival->steps == 0 || !kind.behaviour.testFlag(Behaviour::Hears) || monster.goal != nowhere ||
            fight::takesPart(world, monster.id) || (world.peaceful && isHostile(kind, monster)))
            continue;

        monster.place.direction = opposite(arrival->heading);
        monster.exitCount = 0;
        monster.roused = decisionsRoused;
    }
}

void send(Engine& engine, SectorId from, SectorId to)
{
    World& world = engine.world();
    for (const MonsterId id : allIn(world, from)) {
        Monster& monster = world.edit(id);
        monster.goal = Ways::of(world.map()).landingOf(to);
        monster.failures = 0;
    }
}

bool meet(Engine& engine, SectorId sector)
{
    const World& world = engine.world();
    for (const MonsterId id : allIn(world, sector)) {
        if (world.find(id))
            meetOne(engine, id);
    }
    return standingIn(world, sector).empty();
}

bool intercept(Engine& engine, const FlyingThing& thing)
{
    const World& world = engine.world();
    for (const MonsterId id : standingIn(world, thing.place.sector)) {
        if (!isTalker(world, *world.find(id))) {
            fight::strikeWithThing(engine, thing, id);
            return true;
        }
    }
    return false;
}

void provoke(Engine& engine, std::optional<MonsterId> speaker)
{
    const World& world = engine.world();
    for (const MonsterId id : speaker ? std::vector{*speaker} : withinSteps(world, world.party.sector, nearness)) {
        if (world.find(id))
            fight::anger(engine, id);
    }
}

std::vector<MonsterId> standingIn(const World& world, SectorId sector)
{
    return monstersWhere(
        world, [&](const Monster& monster) { return monster.place.sector == sector && hasBody(world, monster); });
}

bool canBeReached(const World& world, SectorId from)
{
    return !withinSteps(world, from, anyDistance).empty();
}

bool threaten(const World& world)
{
    const auto isEnemy = [&](MonsterId id) { return isHostile(*world.kindOf(*world.find(id)), *world.find(id)); };
    return world.fight ||
           (!world.peaceful && std::ranges::any_of(withinSteps(world, world.party.sector, nearness), isEnemy));
}

Result<> validate(const World& world)
{
    for (MapId id; id.value < world.mapStates.size(); ++id.value) {
        const Map& map = world.adventure.map(id);
        const auto isOnMap = [&](SectorId sector) { return sector == nowhere || map.has(sector); };

        for (const Monster& monster : world.mapStates[id.value].monsters + world.mapStates[id.value].reviving) {
            if (!world.adventure.monsterKind(map, monster.kind) || monster.health < 1 ||
                !map.has(monster.home.sector) || !isOnMap(monster.goal) || !isOnMap(monster.lastSeen))
                return fail(translate("Dungeon", "Monster %1 does not fit its map.").arg(monster.id.value));
        }
    }
    return {};
}

} // namespace kostka::dungeon::monsters
