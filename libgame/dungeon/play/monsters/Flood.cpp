#include "libgame/dungeon/play/monsters/Flood.h"

namespace kostka::dungeon::monsters {

Flood flood(const Map& map, SectorId start, SideFlag stoppedBy, int mostSteps)
{
    const ExitTable& ways = ExitTable::of(map);
    const auto leadsTo = [&](Place side) {
        const SectorExits& from = ways.at(side.sector);
        const SectorId exit = from.exits[size_t(side.direction)];
        return !from.blocks(side.direction, stoppedBy) && ways.has(exit) ? exit : nowhere;
    };
    return floodUntil(ways, start, mostSteps, leadsTo, [](SectorId /*sector*/) { return false; });
}

QList<Direction> stepsOf(const Flood& reached)
{
    QList<Direction> steps(reached.back().steps);
    for (const Reached* each = &reached.back(); each->steps > 0; each = &reached[size_t(each->previous)])
        steps[each->steps - 1] = each->heading;
    return steps;
}

std::vector<SectorId> sectorsOf(const Flood& reached)
{
    std::vector<SectorId> sectors;
    for (const Reached& each : reached)
        sectors.push_back(each.sector);
    std::ranges::sort(sectors);
    return sectors;
}

} // namespace kostka::dungeon::monsters
