#include "libgame/dungeon/play/monsters/ExitTable.h"

namespace kostka::dungeon::monsters {
namespace {

SectorExits junctionOf(const Sector& sector)
{
    SectorExits junction{.exits = sector.exits,
                         .leadsOn =
                             sector.type == SectorType::Stairs || sector.isTeleport() ? sector.target.sector : nowhere,
                         .isInUse = sector.isInUse(),
                         .isDeadly = isDeadly(sector),
                         .isNoGo = sector.flags.testFlag(SectorFlag::NoPathSearch)};
    std::ranges::transform(sector.sides, junction.blocking.begin(),
                           [](const Side& side) { return quint8((side.flags & blocksAll).toInt()); });
    return junction;
}

} // namespace

const ExitTable& ExitTable::of(const Map& map)
{
    thread_local ExitTable ways;

    if (ways.m_sectors != map.sectors) {
        ways.m_junctions.resize(size_t(map.sectors.size()));
        for (const qsizetype index : map.sectors.differencesFrom(ways.m_sectors)) {
            if (index < map.sectors.size())
                ways.m_junctions[size_t(index)] = junctionOf(map.sectors[index]);
        }
    }

    // Assign even if they are equal: lists that share their storage are quick to compare next time.
    ways.m_sectors = map.sectors;
    return ways;
}

bool isDeadly(const Sector& sector)
{
    using enum SectorType;
    const SectorType type = sector.type;
    return type == Pit || type == Lava || type == Water || type == Acid || type == DeadlyPillar ||
           sector.isDeadlyTeleport();
}

} // namespace kostka::dungeon::monsters
