#include "libgame/dungeon/play/monsters/Flood.h"

namespace kostka::dungeon::monsters {

Flood flood(const Map& map, SectorId start, SideFlag stoppedBy, int mostSteps)
{
    const auto leadsTo = [&](const Sector& sector, Place side) {
        const SectorId exit = sector.exits[size_t(side.direction)];
        return !sector.sides[size_t(side.direction)].flags.testFlag(stoppedBy) && map.has(exit) ? exit : nowhere;
    };
    return floodUntil(map, start, mostSteps, leadsTo, [](SectorId /*sector*/) { return false; });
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

SectorId landingOf(const Map& map, SectorId entered)
{
    const Sector& sector = map.sector(entered);
    const bool leadsOn = sector.type == SectorType::Stairs || sector.isTeleport();
    return leadsOn && map.has(sector.target.sector) ? sector.target.sector : entered;
}

bool isDeadly(const Sector& sector)
{
    using enum SectorType;
    const SectorType type = sector.type;
    return type == Pit || type == Lava || type == Water || type == Acid || type == DeadlyPillar;
}

} // namespace kostka::dungeon::monsters
