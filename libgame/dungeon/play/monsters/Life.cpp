#include "libgame/dungeon/play/monsters/Life.h"

#include "libgame/dungeon/play/Queries.h"
#include "libgame/dungeon/play/fight/Turns.h"
#include "libgame/dungeon/play/monsters/Monsters.h"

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

void removeMonster(Engine& engine, MonsterId id, bool isEarned)
{
    constexpr int ticksDead = 10 * Engine::ticksInRound;

    World& world = engine.world();
    const Monster monster = *world.find(id);
    const MonsterKind& kind = *world.kindOf(monster);

    if (isEarned)
        engine.say(translate("Dungeon", "%1 is slain.").arg(nameOf(world, id)));
    engine.sound(event::SoundCue::Death, monster.place.sector);
    fight::withdraw(engine, id);
    world.here().monsters.removeIf([id](const Monster& each) { return each.id == id; });

    if (kind.traits.testFlag(Trait::Revives) && !world.peaceful) {
        world.here().reviving.append(newMonster(kind, monster.home));
        world.here().reviving.last().rest = ticksDead;
    }

    const auto bounded = [](int amount) { return std::clamp(amount, 0, script::largestNumber / 2); };
    if (const int experience = bounded(kind.experience) + bounded(kind.killBonus); isEarned && experience > 0)
        engine.giveExperience(experience);

    for (const ItemId item : monster.carried)
        engine.dropItem(monster.place, item);
    if (monster.money > 0)
        engine.dropMoney(monster.place, monster.money);
    engine.weighPlate(monster.place.sector);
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
            for (const int number : kind->carriedItems) {
                if (number > 0 && adventure.itemKind(ItemId(number - 1)))
                    monster.carried << ItemId(number - 1);
            }

            // They do not march in step.
            monster.rest = 1 + world.lastMonsterId.value % paceOf(*kind);
            addMonster(world, world.mapStates[id.value], monster);
        }
    }
}

void kill(Engine& engine, MonsterId id)
{
    removeMonster(engine, id, fight::takesPart(engine.world(), id));
}

void slay(Engine& engine, MonsterId id)
{
    removeMonster(engine, id, true);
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
        engine.weighPlate(home);
    }
}

} // namespace kostka::dungeon::monsters
