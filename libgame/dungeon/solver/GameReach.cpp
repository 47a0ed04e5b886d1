#include "libgame/dungeon/solver/GameReach.h"

#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/play/monsters/Roaming.h"
#include "libgame/dungeon/solver/Fingerprint.h"

namespace kostka::dungeon::solver {
namespace {

analysis::MapFacts factsOfMap(const World& world, const Relevance& relevance, MapId id)
{
    const MapState& state = world.mapStates[id.value];
    const MovingParts& parts = id == world.mapId() ? world : state.parked;
    analysis::MapFacts facts{.sides = relevance.of(id).liveSides, .spentLines = parts.spentLines};

    for (const DelayedAction& waiting : parts.delayed)
        facts.delayed.push_back(waiting.action);
    for (const auto& [place, flags] : parts.notedFlags) {
        if (!flags.testFlag(SideFlag::BlocksParty))
            facts.opening.push_back(place);
    }
    for (const auto& [event, hook] : world.hooks) {
        if (id == world.mapId())
            facts.hooked.push_back(hook.side);
    }
    for (const FlyingThing& thing : state.flying)
        facts.flying.push_back(thing.item);

    for (const Monster& monster : state.monsters) {
        const MonsterKind& kind = *world.adventure.monsterKind(world.adventure.map(id), monster.kind);
        const bool mayComeOver = relevance.of(id).monsters.contains(monster.id) && !isHostile(kind, monster) &&
                                 (monsters::isRestless(world, kind, monster) || kind.dialogue <= 0);
        facts.monsters.push_back({monster.place.sector, ScriptId(kind.dialogue), mayComeOver, monster.goal != nowhere,
                                  monster.carried,
                                  kind.traits.testFlag(Trait::Revives) ? endlessMoney : std::max(0, monster.money),
                                  ScriptId(kind.deathScript)});
    }
    return facts;
}

} // namespace

OptimisticReach reachFrom(const World& world, const Relevance& relevance, const OpenSides& open)
{
    const auto isTakenAsOpen = [&relevance, open](MapId map, Place place) {
        return open.all || relevance.of(map).has(place, SideRole::PlainDoor) ||
               open.one == Location{map, place.sector, place.direction};
    };
    const auto platesBeyond = [&relevance](MapId map, Place place) {
        return relevance.of(map).has(place, SideRole::ThrownThrough)
                   ? relevance.platesInLine(map, place, FlyingThing::rangeOfThrow)
                   : std::vector<SectorId>();
    };

    return OptimisticReach({
        .adventure = world.adventure,
        .scripts = relevance.beginning().scripts(),
        .start = {world.mapId(), world.party.sector},
        .factsOf = [&](MapId map) { return factsOfMap(world, relevance, map); },
        .mapCalled = [&](const QString& file) { return world.adventure.mapCalled(file); },
        .party =
            analysis::PartyFacts{
                .flags = world.gameFlags,
                .knownFlags = relevance.needs().flags & ~relevance.flagsOfSpells(),
                .belongings = belongingsOf(world),
                .isTracked = [&](ItemId item) { return relevance.isWanted(world.adventure, item); },
                .codeLocks = world.codeLocks,
                .scriptState = world.scriptState,
                .hasFinished = world.finished,
                .money = relevance.trades() ? std::optional(world.money) : std::nullopt,
                .waitingScripts = world.waitingScripts,
                .openShop = world.shop,
            },
        .crossesPits = relevance.allowsFlight(),
        .crossesLava = relevance.allowsFlight(),
        .matters = [&](MapId map, Place place) { return relevance.of(map).has(place, SideRole::Live); },
        .isTakenAsOpen = isTakenAsOpen,
        .platesBeyond = platesBeyond,
    });
}

} // namespace kostka::dungeon::solver
