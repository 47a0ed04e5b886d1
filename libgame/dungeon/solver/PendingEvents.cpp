#include "libgame/dungeon/solver/PendingEvents.h"

namespace kostka::dungeon::solver {

bool isSettling(const World& world, const Relevance& relevance)
{
    const MapRelevance& here = relevance.of(world.mapId());

    const auto sideMoves = [&](Place place) {
        return here.has(place, SideRole::Changing) && isMoving(world.map(), place);
    };
    const auto thingCounts = [&](const FlyingThing& thing) {
        return thing.thrower || relevance.counts(world.adventure, thing.item) ||
               !relevance.platesInLine(world.mapId(), thing.place, FlyingThing::rangeOfTrap).empty() ||
               here.plates.contains(thing.place.sector);
    };
    const auto isOnErrand = [&](const Monster& monster) {
        return monster.goal != nowhere && !isHostile(*world.kindOf(monster), monster);
    };

    return std::ranges::any_of(world.animated, sideMoves) || std::ranges::any_of(world.here().flying, thingCounts) ||
           std::ranges::any_of(world.here().monsters, isOnErrand);
}

std::optional<int> ticksOnTimer(const World& world, const Relevance& relevance)
{
    std::optional<int> soonest;
    const auto note = [&](int ticks) { soonest = std::min(soonest.value_or(INT_MAX), std::max(1, ticks)); };

    for (const DelayedAction& waiting : world.delayed) {
        if (relevance.counts(world.mapId(), waiting.action))
            note(int(waiting.dueTick - world.tick));
    }

    for (const auto& [event, hook] : world.hooks) {
        if (hook.dueTick > 0 && relevance.isHooked(world, event))
            note(int(std::min<qint64>(hook.dueTick - world.tick, move::Wait::mostTicks)));
    }
    for (const Place place : world.animated) {
        if (!relevance.of(world.mapId()).has(place, SideRole::Animated))
            continue;

        const Side& side = world.map().side(place);
        if (isMoving(world.map(), place))
            note(framesLeft(world.map(), place));
        else if (swings(world.map(), place))
            note(std::max(side.primaryAnimation.last, side.secondaryAnimation.last) + 1);
    }
    return soonest;
}

} // namespace kostka::dungeon::solver
