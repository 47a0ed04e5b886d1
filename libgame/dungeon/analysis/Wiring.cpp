#include "libgame/dungeon/analysis/Wiring.h"

#include <bit>

namespace kostka::dungeon {

std::vector<Trigger> eachOf(Triggers triggers)
{
    std::vector<Trigger> each;
    for (auto bits = unsigned(triggers.toInt()); bits != 0; bits &= bits - 1)
        each.push_back(Trigger(1 << std::countr_zero(bits)));
    return each;
}

int framesLeft(const Map& map, Place place)
{
    using enum SideFlag;
    const Side& side = map.side(place);
    const auto left = [&](Animation animation, SideFlag endless, SideFlag bounces, SideFlag forward) {
        if (side.flags.testFlag(endless) || (side.flags.testFlag(bounces) && map.isSimplified(place)))
            return 0;
        if (!side.flags.testFlag(forward))
            return animation.frame;

        // An animation that springs back still has the way back to go when it is at its last frame.
        const int ahead = animation.last - animation.frame;
        return ahead == 0 && side.flags.testFlag(bounces) ? animation.last : ahead;
    };
    return std::max({0, left(side.primaryAnimation, PrimaryEndless, PrimaryBounces, PrimaryForward),
                     left(side.secondaryAnimation, SecondaryEndless, SecondaryBounces, SecondaryForward)});
}

bool isMoving(const Map& map, Place place)
{
    return framesLeft(map, place) > 0;
}

bool swings(const Map& map, Place place)
{
    using enum SideFlag;
    const Side& side = map.side(place);
    return map.isSimplified(place) && ((side.primaryAnimation.last > 0 && side.flags.testFlag(PrimaryBounces)) ||
                                       (side.secondaryAnimation.last > 0 && side.flags.testFlag(SecondaryBounces)));
}

bool isUnlockedChest(const Map& map, Place place)
{
    const Side& side = map.side(place);
    return (side.action.code == ActionCode::Open || side.action.code == ActionCode::Toggle) &&
           side.action.target == place && side.showsSecondary() && !side.flags.testFlag(SideFlag::ActsOnPassing);
}

std::optional<SectorId> landingBeyond(const Map& map, Place side)
{
    const auto next = map.exitOf(side);
    if (!next)
        return std::nullopt;

    const Sector& sector = map.sector(*next);
    return sector.type == SectorType::Stairs && map.has(sector.target.sector) ? sector.target.sector : *next;
}

} // namespace kostka::dungeon
