#include "libgame/dungeon/play/monsters/Monsters.h"

namespace kostka::dungeon::monsters {

void spawn(World& world)
{
    for (MapId id; id.value < world.adventure.maps.size(); ++id.value) {
        const Map& map = world.adventure.map(id);
        for (const auto& [kindId, place] : map.monsters) {
            const MonsterKind* kind = world.adventure.monsterKind(map, kindId);
            if (kind && map.has(place.sector)) {
                world.mapStates[id.value].monsters.append({.id = MonsterId(++world.lastMonsterId.value),
                                                           .kind = kindId,
                                                           .place = place,
                                                           .cameFrom = place,
                                                           .health = std::max(1, kind->health),
                                                           .home = place});
            }
        }
    }
}

void tick(Engine& /*engine*/) {}

bool isBusy(const World& /*world*/)
{
    return false;
}

void makeNoise(Engine& engine, SectorId source)
{
    engine.report(event::Noise{source});
}

void send(Engine& /*engine*/, SectorId /*from*/, SectorId /*to*/) {}

bool meet(Engine& /*engine*/, SectorId /*sector*/)
{
    return true;
}

bool intercept(Engine& /*engine*/, const FlyingThing& /*thing*/)
{
    return false;
}

void kill(Engine& engine, MonsterId id)
{
    engine.world().here().monsters.removeIf([&](const Monster& monster) { return monster.id == id; });
}

void provoke(Engine& /*engine*/, std::optional<MonsterId> /*speaker*/) {}

std::vector<MonsterId> standingIn(const World& world, SectorId sector)
{
    std::vector<MonsterId> ids;
    for (const Monster& monster : world.here().monsters) {
        if (monster.place.sector == sector)
            ids.push_back(monster.id);
    }
    return ids;
}

bool canBeReached(const World& world, SectorId /*from*/)
{
    return !world.here().monsters.isEmpty();
}

bool threaten(const World& /*world*/)
{
    return false;
}

Result<> validate(const World& /*world*/)
{
    return {};
}

} // namespace kostka::dungeon::monsters
