// Times the player's tick on a crowded map. docs/benchmarks.md has the method.

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/play/Creatures.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "libgame/dungeon/play/monsters/Monsters.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timings.h"

#include <cstdio>

namespace kostka::dungeon::tickBench {
namespace {

constexpr int width = 100;
constexpr int sectorCount = width * width;
constexpr int monsterCount = 1000;
constexpr int ticks = 2000;
constexpr int sentTogether = 5;
constexpr int ticksBetweenErrands = 10;

/// Every sector keeps its way to the north or to the west, so all stay connected. One in ten keeps both.
void buildMaze(Map& map, Random& random)
{
    for (const SectorId id : map.sectorsInUse()) {
        if (const Cell cell = map.sector(id).cell; cell.x > 0 && cell.y > 0 && random.below(10) > 0)
            placeWall(map, {id, random.below(2) == 0 ? Direction::North : Direction::West});
    }
}

World crowdedWorld(bool isMaze, Random& random)
{
    std::vector<Cell> cells(sectorCount);
    for (int i = 0; i < sectorCount; ++i)
        cells[size_t(i)] = {i % width, i / width};

    Adventure adventure{.maps = {newMap()}, .heroes = defaultParty()};
    Map& map = adventure.maps.first();
    const std::vector<SectorId> sectors = drawSectors(map, cells).value();
    if (isMaze)
        buildMaze(map, random);

    // Monsters look out for the party, but a fight would stop their walking.
    map.start = {sectors[sectorCount / 2 + width / 2]};
    for (HeroKind& hero : adventure.heroes)
        hero.stats[size_t(Stat::Conditions)] = int(Condition::Invisible);

    MonsterKind kind = newMonsterKind();
    kind.speed = 16;
    const MonsterKindId id = addMonsterKind(adventure, kind);
    for (size_t i = 0; i < monsterCount; ++i)
        map.monsters.append({id, {sectors[i * sectorCount / monsterCount + 3], Direction(random.below(4))}});

    return Playthrough::begin(adventure, random).value().world();
}

SectorId cornerFarthestFrom(const Map& map, SectorId id)
{
    const Cell cell = map.sector(id).cell;
    return map.sectorAt({cell.x < width / 2 ? width - 1 : 0, cell.y < width / 2 ? width - 1 : 0}).value();
}

void timeTicks(const QString& name, bool isMaze, bench::Timings& timings)
{
    Random random(1942);
    World world = crowdedWorld(isMaze, random);
    const script::CompiledScripts scripts;
    qsizetype steps = 0;

    for (int tick = 0; tick < ticks; ++tick) {
        std::vector<std::pair<SectorId, SectorId>> errands;
        while (tick % ticksBetweenErrands == 0 && errands.size() < sentTogether) {
            const SectorId from = world.here().monsters[random.below(monsterCount)].place.sector;
            errands.emplace_back(from, cornerFarthestFrom(world.map(), from));
        }
        const SectorId source(random.between(1, sectorCount));

        EventQueue events;
        const double start = bench::processorClock();
        Engine engine(world, scripts, events, creatureRules);
        monsters::makeNoise(engine, source);
        for (const auto& [from, to] : errands)
            monsters::send(engine, from, to);
        engine.tick();

        // The first tick on a map makes the table of its ways.
        timings.add(tick == 0 ? name + ", first" : name, bench::processorClock() - start);

        steps += std::ranges::count(world.here().monsters, world.tick, &Monster::movedAt);
    }

    const auto onErrands =
        std::ranges::count_if(world.here().monsters, [](const Monster& each) { return each.goal != nowhere; });
    std::printf("%s: %d steps a tick, and %d monsters on errands at the end\n", qPrintable(name), int(steps / ticks),
                int(onErrands));
}

void start(int /*argc*/, char** /*argv*/)
{
    bench::Timings timings;
    timeTicks("Hall", false, timings);
    timeTicks("Maze", true, timings);
    timings.print();
}

const bool isEnlisted = bench::enlist("dungeon-tick", start);

} // namespace
} // namespace kostka::dungeon::tickBench
