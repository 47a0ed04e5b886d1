#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/analysis/OptimisticReach.h"
#include "libgame/dungeon/media/Furniture.h"

#include <numeric>
#include <set>

namespace kostka::dungeon::analysis {
namespace {

/// Union-find over sectors. A group is known by its lowest number.
class SectorGroups
{
public:
    explicit SectorGroups(qsizetype sectors)
        : m_parents(size_t(sectors))
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    SectorId of(SectorId id)
    {
        int member = id.value;
        while (m_parents[member] != member) {
            m_parents[member] = m_parents[m_parents[member]];
            member = m_parents[member];
        }
        return SectorId(member);
    }

    void join(SectorId one, SectorId other)
    {
        const auto [lower, higher] = std::minmax({of(one), of(other)});
        m_parents[higher.value] = lower.value;
    }

private:
    std::vector<int> m_parents;
};

/// Not a pillar, nor a sector without exits that receives actions: that is a logic gate, or only holds programs.
bool isMeantToBeEntered(const Sector& sector, bool isWorked)
{
    const bool isClosed = std::ranges::count(sector.exits, nowhere) == std::ssize(sector.exits);
    return sector.type != SectorType::Pillar && sector.type != SectorType::DeadlyPillar && !(isClosed && isWorked);
}

std::set<SectorId> swappedSectors(const AdventureLookup& lookup, MapId map)
{
    std::set<SectorId> swapped;
    lookup.forEach<effect::SwapsSectors>([&](const Location& here, const effect::SwapsSectors& swap) {
        if (here.map == map)
            swapped.insert({swap.first, swap.second});
    });
    return swapped;
}

/// Whether the sector is scenery next to a spare sector of a swap. Authors draw a copy of the room round such a spare,
/// whose own exits lead into the real room.
bool adjoinsSpare(const Map& map, SectorId id, const std::set<SectorId>& swapped)
{
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        const auto facing = map.facing({id, direction});
        return facing && swapped.contains(facing->sector) && map.exitOf(*facing).value_or(id) != id;
    });
}

/// How many sectors each region that is cut off has.
std::map<SectorId, int> cutOffRegions(const AdventureLookup& lookup, const OptimisticReach& reach, MapId id)
{
    const auto isCutOff = [&](SectorId each) {
        const Sector* sector = lookup.sector(id, each);
        return sector != nullptr && !reach.isEntered(id, each) && isMeantToBeEntered(*sector, reach.isWorked(id, each));
    };

    const Map& map = lookup.adventure().map(id);
    SectorGroups regions(map.sectors.size());
    std::vector<SectorId> cutOff;
    map.forEachSector([&](SectorId each, const Sector& sector) {
        if (!isCutOff(each))
            return;
        cutOff.push_back(each);
        for (const SectorId exit : sector.exits) {
            if (isCutOff(exit))
                regions.join(each, exit);
        }
        if (sector.hasFifthExit() && isCutOff(sector.target.sector))
            regions.join(each, sector.target.sector);
    });

    std::map<SectorId, int> sizes;
    for (const SectorId each : cutOff)
        ++sizes[regions.of(each)];

    const std::set<SectorId> swapped = swappedSectors(lookup, id);
    for (const SectorId each : swapped.empty() ? std::vector<SectorId>() : cutOff) {
        if (adjoinsSpare(map, each, swapped))
            sizes.erase(regions.of(each));
    }
    return sizes;
}

} // namespace

ReachPremises premisesFor(const AdventureLookup& lookup)
{
    const auto factsOf = [&lookup](MapId map) {
        MapFacts facts;
        for (const SideProgram& owner : std::ranges::equal_range(lookup.programs(), map, {}, &SideProgram::map))
            facts.sides.push_back(owner.place);
        for (const PlacedMonster& monster : lookup.adventure().map(map).monsters) {
            if (const MonsterKind* kind = lookup.monsterKind(map, monster.kind))
                facts.monsters.push_back({.sector = monster.place.sector,
                                          .dialogue = ScriptId(kind->dialogue),
                                          .mayComeOver = true,
                                          .deathScript = ScriptId(kind->deathScript)});
        }
        return facts;
    };

    return {.adventure = lookup.adventure(),
            .scripts = lookup.scripts(),
            .start = {MapId(), lookup.adventure().maps.first().start.sector},
            .factsOf = factsOf,
            .mapCalled = [&lookup](const QString& file) { return lookup.mapCalled(file); }};
}

void checkReach(const AdventureLookup& lookup, Problems& problems)
{
    // With no start nothing is reached, and saying so would bury the one real problem.
    const QList<Map>& maps = lookup.adventure().maps;
    if (maps.isEmpty() || !maps.first().has(maps.first().start.sector))
        return;

    const OptimisticReach reach(premisesFor(lookup));
    for (const MapId map : lookup.maps()) {
        for (const auto& [first, size] : cutOffRegions(lookup, reach, map)) {
            problems.push_back({Severity::Warning, "unreachable", Location{map, first},
                                translate("Dungeon", "The party cannot get here. Sectors cut off: %1.").arg(size)});
        }
        const Map& here = lookup.adventure().map(map);
        for (const Niche& niche : here.niches) {
            const Place side = niche.side;
            if (here.has(side.sector) && !niche.items.isEmpty() && isShutChest(here, side) &&
                reach.isEntered(map, side.sector) && !reach.mayOpen(map, side)) {
                problems.push_back({Severity::Warning, "shut-chest", Location{map, side.sector, side.direction},
                                    translate("Dungeon", "Nothing opens this chest.")});
            }
        }
    }
}

} // namespace kostka::dungeon::analysis
