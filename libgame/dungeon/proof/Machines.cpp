#include "libgame/dungeon/proof/Machines.h"

namespace kostka::dungeon::proof {
namespace {

int framesLeft(const Side& side)
{
    using enum SideFlag;
    const auto left = [&](Animation animation, SideFlags neverRests, SideFlag forward) {
        if (side.flags.testAnyFlags(neverRests))
            return 0;
        return side.flags.testFlag(forward) ? animation.last - animation.frame : animation.frame;
    };
    return std::max({0, left(side.primaryAnimation, PrimaryEndless | PrimaryBounces, PrimaryForward),
                     left(side.secondaryAnimation, SecondaryEndless | SecondaryBounces, SecondaryForward)});
}

} // namespace

bool isMoving(const Side& side)
{
    return framesLeft(side) > 0;
}

bool isSettling(const World& world, const Essentials& essentials)
{
    const MapEssentials& here = essentials.of(world.mapId());

    const auto sideMoves = [&](Place place) {
        return here.has(place, Role::Changing) && isMoving(world.map().side(place));
    };
    const auto thingCounts = [&](const FlyingThing& thing) {
        return thing.thrower || essentials.counts(world.adventure, thing.item) ||
               !essentials.platesInLine(world.mapId(), thing.place, FlyingThing::rangeOfTrap).empty() ||
               here.plates.contains(thing.place.sector);
    };
    const auto isOnErrand = [&](const Monster& monster) {
        return monster.goal != nowhere && !isHostile(*world.kindOf(monster), monster);
    };

    return std::ranges::any_of(world.animated, sideMoves) || std::ranges::any_of(world.here().flying, thingCounts) ||
           std::ranges::any_of(world.here().monsters, isOnErrand);
}

std::optional<int> ticksOnTimer(const World& world, const Essentials& essentials)
{
    std::optional<int> soonest;
    const auto note = [&](int ticks) { soonest = std::min(soonest.value_or(INT_MAX), std::max(1, ticks)); };

    for (const DelayedAction& waiting : world.delayed) {
        if (essentials.counts(world.mapId(), waiting.action))
            note(int(waiting.dueTick - world.tick));
    }

    using enum SideFlag;
    for (const Place place : world.animated) {
        if (!essentials.of(world.mapId()).has(place, Role::Clockwork))
            continue;

        const Side& side = world.map().side(place);
        if (isMoving(side))
            note(framesLeft(side));
        else if (side.flags.testAnyFlags(PrimaryEndless | PrimaryBounces | SecondaryEndless | SecondaryBounces))
            note(std::max(side.primaryAnimation.last, side.secondaryAnimation.last) + 1);
    }
    return soonest;
}

} // namespace kostka::dungeon::proof
