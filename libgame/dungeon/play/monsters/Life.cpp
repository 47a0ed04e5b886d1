#include "libgame/dungeon/play/monsters/Life.h"

#include "libgame/dungeon/play/engine/Floors.h"
#include "libgame/dungeon/play/monsters/Monsters.h"
#include "libgame/dungeon/play/state/Queries.h"

namespace kostka::dungeon::monsters {
namespace {

Monster newMonster(const MonsterKind& kind, Place home)
{
    return {.kind = kind.id, .place = home, .cameFrom = home, .health = fullHealthOf(kind), .home = home};
}

void addMonster(World& world, MapState& state, Monster monster)
{
    monster.id = MonsterId(++world.lastMonsterId.value);
    state.monsters.append(std::move(monster));
}

} // namespace

void spawn(World& world)
{
    const Adventure& adventure = world.adventure;
    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        const Map& map = adventure.map(id);
        for (const auto& [kindId, place] : map.monsters) {
            const MonsterKind* kind = adventure.monsterKind(map, kindId);
            if (!kind || !map.has(place.sector))
                continue;

            Monster monster = newMonster(*kind, place);
            monster.money = std::clamp(kind->money, 0, script::largestNumber);
            monster.carried = kind->loot;
            monster.carried.removeIf([&](ItemId item) { return !adventure.itemKind(item); });

            // Stagger the first decisions, so that monsters do not all move in the same tick.
            monster.rest = 1 + world.lastMonsterId.value % paceOf(*kind);
            addMonster(world, world.mapStates[id.value], monster);
        }
    }
}

void revive(Engine& engine)
{
    World& world = engine.world();
    for (Monster monster : std::exchange(world.here().reviving, {})) {
        monster.rest = std::max(0, monster.rest - 1);

        const SectorId home = monster.home.sector;
        if (monster.rest > 0 || home == world.party.sector || !standingIn(world, home).empty()) {
            world.here().reviving.append(monster);
            continue;
        }

        addMonster(world, world.here(), newMonster(*world.kindOf(monster), monster.home));
        Floors(engine).weighPlate(home);
    }
}

void awaitRevival(World& world, const Monster& monster)
{
    constexpr int ticksDead = 10 * Engine::ticksInRound;

    const MonsterKind& kind = *world.kindOf(monster);
    if (kind.traits.testFlag(Trait::Revives) && !world.peaceful) {
        world.here().reviving.append(newMonster(kind, monster.home));
        world.here().reviving.last().rest = ticksDead;
    }
}

} // namespace kostka::dungeon::monsters
