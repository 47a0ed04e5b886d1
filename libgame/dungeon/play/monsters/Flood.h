#pragma once

#include "libgame/dungeon/play/monsters/ExitTable.h"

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

/// Spreads breadth first, trying north, east, south and west. `leadsTo(side)` is the sector in use that a side leads
/// to, or `nowhere`. If a goal is found, the flood ends with it.
template <class LeadsTo, class IsGoal>
Flood floodUntil(const ExitTable& ways, SectorId start, int mostSteps, const LeadsTo& leadsTo, const IsGoal& isGoal)
{
    Flood reached{{start}};
    if (isGoal(start))
        return reached;

    std::vector<quint8> isSeen(ways.size());
    isSeen[size_t(start.value)] = 1;

    for (size_t i = 0; i < reached.size() && reached[i].steps < mostSteps; ++i) {
        const Reached from = reached[i];
        for (const Direction direction : allDirections) {
            // Most exits lead back into the flood, and are passed over before anything is looked up.
            const auto exit = size_t(ways.at(from.sector).exits[size_t(direction)].value);
            if (exit == 0 || exit >= isSeen.size() || isSeen[exit])
                continue;

            const SectorId next = leadsTo(Place{from.sector, direction});
            if (next == nowhere || std::exchange(isSeen[size_t(next.value)], 1))
                continue;

            reached.push_back({next, direction, from.steps + 1, int(i)});
            if (isGoal(next))
                return reached;
        }
    }
    return reached;
}

/// Through every side that lacks the flag, which is one of `blocksAll`.
Flood flood(const Map& map, SectorId start, SideFlag stoppedBy, int mostSteps = anyDistance);

/// From the start to the flood's last sector.
QList<Direction> stepsOf(const Flood& reached);

/// In ascending order, for bisection.
std::vector<SectorId> sectorsOf(const Flood& reached);

} // namespace kostka::dungeon::monsters
