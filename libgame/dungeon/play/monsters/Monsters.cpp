#include "libgame/dungeon/play/monsters/Monsters.h"

#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/monsters/Life.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::monsters {
namespace {

/// In steps: who is near enough to take offence, or to keep the party from resting.
constexpr int nearness = 4;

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

} // namespace

void tick(Engine& engine, void (&watch)(ActingMonster&))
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
            takesPart(world, monster.id) || (world.peaceful && isHostile(kind, monster)))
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
        monster.goal = ExitTable::of(world.map()).landingOf(to);
        monster.failures = 0;
    }
}

bool canBeReached(const World& world, SectorId from)
{
    return !withinSteps(world, from, anyDistance).empty();
}

bool threaten(const World& world)
{
    const auto isEnemy = [&](MonsterId id) { return isHostile(*world.kindOf(*world.find(id)), *world.find(id)); };
    return world.fight || (!world.peaceful && std::ranges::any_of(nearParty(world), isEnemy));
}

bool hasTalker(const World& world, SectorId sector)
{
    return std::ranges::any_of(standingIn(world, sector),
                               [&](MonsterId id) { return isTalker(world, *world.find(id)); });
}

void makeWay(Engine& engine, SectorId landing)
{
    const World& world = engine.world();
    if (standingIn(world, landing).empty() || hasTalker(world, landing))
        return;

    const auto isFree = [&](Direction way) {
        const auto beyond = world.map().exitOf({landing, way});
        return beyond && !world.map().side({landing, way}).flags.testFlag(SideFlag::BlocksMonsters) &&
               !world.map().sector(*beyond).hasFifthExit() && standingIn(world, *beyond).empty();
    };
    const auto way = std::ranges::find_if(allDirections, isFree);
    const Place aside =
        way == allDirections.end() ? world.party : Place{*world.map().exitOf({landing, *way}), opposite(*way)};
    for (const MonsterId id : standingIn(world, landing)) {
        if (world.find(id))
            Floors(engine).moveMonster(id, aside);
    }
}

std::vector<MonsterId> allIn(const World& world, SectorId sector)
{
    return monstersWhere(world, [sector](const Monster& monster) { return monster.place.sector == sector; });
}

std::vector<MonsterId> nearParty(const World& world)
{
    return withinSteps(world, world.party.sector, nearness);
}

} // namespace kostka::dungeon::monsters
