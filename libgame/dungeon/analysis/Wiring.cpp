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

int framesLeft(const Side& side)
{
    using enum SideFlag;
    const auto left = [&](Animation animation, SideFlag endless, SideFlag bounces, SideFlag forward) {
        if (side.flags.testFlag(endless))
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

bool isMoving(const Side& side)
{
    return framesLeft(side) > 0;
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
