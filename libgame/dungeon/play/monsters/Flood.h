#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon::monsters {

constexpr int anyDistance = INT_MAX;

/// A sector that a flood has come to.
struct Reached
{
    SectorId sector;
    Direction heading = Direction::North; ///< of the step that led in
    int steps = 0;
    int previous = 0; ///< an index into the same flood
};

/// Nearest first, beginning with the start.
using Flood = std::vector<Reached>;

/// Spreads breadth first, trying north, east, south and west. `leadsTo(sector, side)` is the sector in use that a side
/// of that sector leads to, or `nowhere`. If a goal is found, the flood ends with it.
template <class LeadsTo, class IsGoal>
Flood floodUntil(const Map& map, SectorId start, int mostSteps, const LeadsTo& leadsTo, const IsGoal& isGoal)
{
    Flood reached{{start}};
    if (isGoal(start))
        return reached;

    std::vector<quint8> isSeen(size_t(map.sectors.size()));
    isSeen[size_t(start.value)] = 1;

    for (size_t i = 0; i < reached.size() && reached[i].steps < mostSteps; ++i) {
        const Reached from = reached[i];
        const Sector& sector = map.sector(from.sector);
        for (const Direction direction : allDirections) {
            // Most exits lead back into the flood, and are passed over before anything is looked up.
            const auto exit = size_t(sector.exits[size_t(direction)].value);
            if (exit == 0 || exit >= isSeen.size() || isSeen[exit])
                continue;

            const SectorId next = leadsTo(sector, Place{from.sector, direction});
            if (next == nowhere || std::exchange(isSeen[size_t(next.value)], 1))
                continue;

            reached.push_back({next, direction, from.steps + 1, int(i)});
            if (isGoal(next))
                return reached;
        }
    }
    return reached;
}

/// Through every side that lacks the flag.
Flood flood(const Map& map, SectorId start, SideFlag stoppedBy, int mostSteps = anyDistance);

/// From the start to the flood's last sector.
QList<Direction> stepsOf(const Flood& reached);

/// In ascending order, for bisection.
std::vector<SectorId> sectorsOf(const Flood& reached);

/// Where someone who walks in ends up: stairs and teleports lead on.
SectorId landingOf(const Map& map, SectorId entered);

/// Pits, lava, deep water and the like.
bool isDeadly(const Sector& sector);

} // namespace kostka::dungeon::monsters
