#include "libgame/dungeon/play/hearing/SoundPaths.h"

namespace kostka::dungeon {
namespace {

std::optional<int> stepsThrough(const Side& side)
{
    if (!side.flags.testFlag(SideFlag::BlocksNoise))
        return 1;
    if (side.isDoor() || side.flags.testFlag(SideFlag::SeeThrough))
        return 1 + SoundPaths::stepsOfDoor;
    return std::nullopt;
}

} // namespace

SoundPaths::SoundPaths(const Map& map, Place listener)
    : m_listener(listener)
{
    // Dijkstra's search, with a list for each length of way. It starts ahead, so that side wins a tie.
    std::array<std::vector<Place>, longestWay + 1> reached;
    reached[0].push_back(listener);

    for (int steps = 0; steps <= longestWay; ++steps) {
        for (const auto [sector, arrival] : reached[size_t(steps)]) {
            if (m_ways.contains(sector.value))
                continue;
            m_ways[sector.value] = {steps, arrival};

            for (const int quarters : {0, 1, 3, 2}) {
                const Place side{sector, turned(listener.direction, quarters)};
                const auto next = map.exitOf(side);
                const auto more = stepsThrough(map.side(side));
                if (next && more && steps + *more <= longestWay)
                    reached[size_t(steps + *more)].push_back({*next, steps == 0 ? side.direction : arrival});
            }
        }
    }
}

std::optional<audio::Placement> SoundPaths::placementOf(SectorId source, std::optional<Direction> side) const
{
    constexpr float stepsToHalfVolume = 4;

    // Ahead, right, behind and left.
    constexpr std::array<audio::Placement, 4> arrivals{{{1, 0}, {1, 0.8F}, {0.7F, 0}, {1, -0.8F}}};

    const auto way = m_ways.find(source.value);
    if (way == m_ways.end())
        return std::nullopt;

    const Direction arrival = way->steps == 0 ? side.value_or(way->arrival) : way->arrival;
    const float distance = float(way->steps) / stepsToHalfVolume;

    audio::Placement placement = arrivals[size_t(turned(arrival, -int(m_listener.direction)))];
    placement.volume /= 1 + distance * distance;
    return placement;
}

} // namespace kostka::dungeon
