#include "libgame/dungeon/table/Knowledge.h"

#include "libgame/dungeon/table/Rooms.h"

#include <deque>

namespace kostka::dungeon {
namespace {

/// Where the sides of a sector send the party in other maps, secret doors aside.
std::vector<Location> waysToOtherMaps(const Adventure& adventure, MapId id, SectorId sector)
{
    const Map& map = adventure.map(id);
    std::vector<Location> ways;

    for (const Direction direction : allDirections) {
        for (const Line& line : map.side({sector, direction}).program) {
            const auto to = destinationOf(adventure, id, line);
            if (to && to->map != id && partitionAt(map, {sector, direction}) != Partition::Secret)
                ways.push_back(*to);
        }
    }
    return ways;
}

/// A way into another map counts as open only if there is a way back beside its end. Otherwise it may be a trap.
bool hasWayBack(const Adventure& adventure, const Location& arrival, MapId origin)
{
    const auto leadsBack = [&](SectorId id) {
        return adventure.map(arrival.map).has(id) &&
               std::ranges::count(waysToOtherMaps(adventure, arrival.map, id), origin, &Location::map) > 0;
    };
    const auto leadsBackBeside = [&](Direction direction) {
        const Map& map = adventure.map(arrival.map);
        const Place side{arrival.sector, direction};
        return partitionAt(map, side) != Partition::Secret && leadsBack(map.exitOf(side).value_or(nowhere));
    };
    return leadsBack(arrival.sector) || std::ranges::any_of(allDirections, leadsBackBeside);
}

/// The sectors of one map that are reached openly from the start of `first`, nearest first.
std::vector<SectorId> openlyReached(const Adventure& adventure, MapId first, MapId wanted)
{
    std::vector<std::vector<bool>> isReached;
    for (const Map& map : adventure.maps)
        isReached.emplace_back(size_t(map.sectors.size()));

    std::deque<std::pair<MapId, SectorId>> pending;
    const auto reach = [&](MapId id, SectorId sector) {
        if (adventure.map(id).has(sector) && !isReached[size_t(id.value)][size_t(sector.value)]) {
            isReached[size_t(id.value)][size_t(sector.value)] = true;
            pending.emplace_back(id, sector);
        }
    };

    std::vector<SectorId> reached;
    for (reach(first, adventure.map(first).start.sector); !pending.empty(); pending.pop_front()) {
        const auto [id, sector] = pending.front();
        const Map& map = adventure.map(id);
        if (id == wanted)
            reached.push_back(sector);

        for (const Direction direction : allDirections) {
            const auto beyond = map.exitOf({sector, direction});
            if (beyond && partitionAt(map, {sector, direction}) != Partition::Secret)
                reach(id, *beyond);
        }
        if (map.sector(sector).type == SectorType::Stairs)
            reach(id, map.sector(sector).target.sector);
        for (const Location& arrival : waysToOtherMaps(adventure, id, sector)) {
            if (hasWayBack(adventure, arrival, id))
                reach(arrival.map, arrival.sector);
        }
    }
    return reached;
}

} // namespace

Knowledge Knowledge::withoutSecrets(const Adventure& adventure, MapId id)
{
    Knowledge known{.sectors = openlyReached(adventure, MapId(), id), .party = adventure.map(id).start};
    if (known.sectors.empty())
        known.sectors = openlyReached(adventure, id, id);
    return known;
}

Knowledge Knowledge::ofAllRooms(const Map& map)
{
    Knowledge known{.sectors = map.sectorsInUse(), .party = map.start};
    std::ranges::stable_partition(known.sectors, [&](SectorId id) { return id == map.start.sector; });
    return known;
}

std::map<int, int> Knowledge::layerNumbers(const Map& map) const
{
    std::map<int, int> numbers;
    for (const SectorId id : sectors)
        numbers.try_emplace(map.sector(id).cell.layer);
    if (numbers.empty())
        return numbers;

    int next = -int(std::distance(numbers.begin(), numbers.find(map.sector(sectors.front()).cell.layer)));
    for (auto& [layer, number] : numbers)
        number = next++;
    return numbers;
}

} // namespace kostka::dungeon
