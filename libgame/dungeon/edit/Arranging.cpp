#include "libgame/dungeon/edit/Arranging.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Sweep.h"

#include <set>

namespace kostka::dungeon {
namespace {

std::vector<Cell> cellsOf(const Map& map, std::span<const SectorId> ids)
{
    std::vector<Cell> cells;
    for (const SectorId id : ids)
        cells.push_back(map.sector(id).cell);
    return cells;
}

/// Turns whatever names a side or a facing in the sectors that turn.
class Turning
{
public:
    Turning(const SectorSet& turning, int quarters)
        : m_turning(turning)
        , m_quarters(quarters)
    {}

    void follow(Place& place) const { place.direction = turned(place.direction, quartersOf(place.sector)); }

    void follow(Map& map, std::span<const SectorId> ids) const
    {
        std::set<SectorId> affected(ids.begin(), ids.end());
        std::ranges::copy(sectorsThatReferTo(map, m_turning), std::inserter(affected, affected.end()));
        for (const SectorId id : affected) {
            if (const Sector sector = followed(map.sector(id), quartersOf(id)); sector != map.sector(id))
                map.edit(id) = sector;
        }

        follow(map.start);
        for (Pile& pile : map.piles)
            follow(pile.corner);
        for (Niche& niche : map.niches)
            follow(niche.side);
        for (PlacedMonster& monster : map.monsters)
            follow(monster.place);
    }

private:
    int quartersOf(SectorId id) const { return m_turning.contains(id) ? m_quarters : 0; }

    Sector followed(Sector sector, int ownQuarters) const
    {
        const int last = (4 - ownQuarters) & 3;
        std::ranges::rotate(sector.sides, sector.sides.begin() + last);
        std::ranges::rotate(sector.exits, sector.exits.begin() + last);
        if (const auto arrow = directionOfArrow(sector.type))
            sector.type = arrowTowards(turned(*arrow, ownQuarters));

        // Stairs turn the party by their direction, so it changes only if their two ends turn differently.
        if (sector.type != SectorType::Pit && !sector.targetIsText())
            follow(sector.target);
        if (sector.type == SectorType::Stairs)
            sector.target.direction = turned(sector.target.direction, -ownQuarters);

        for (Side& side : sector.sides) {
            follow(side.action.target);
            for (Line& line : side.program) {
                if (Place* place = placeIn(line))
                    follow(*place);
            }
        }
        return sector;
    }

    const SectorSet& m_turning;
    int m_quarters;
};

/// Returns the walls that the sectors shared with those that stay.
std::set<Place> cutLoose(Map& map, std::span<const SectorId> ids, const SectorSet& moving)
{
    const Surroundings around(map, cellsOf(map, ids), moving);

    std::set<Place> sharedWalls;
    for (const SectorId id : ids) {
        for (const Direction direction : allDirections) {
            const auto neighbour = around.at(map.sector(id).cell.beside(direction));
            if (!neighbour)
                continue;

            const Place outward{id, direction};
            const Place inward{*neighbour, opposite(direction)};
            if (!map.exitOf(outward) && !isFitted(map.side(outward)))
                sharedWalls.insert(outward);
            if (map.exitOf(outward) == neighbour)
                redirectExit(map, outward, nowhere);
            if (map.exitOf(inward) == id)
                redirectExit(map, inward, nowhere);
        }
    }
    return sharedWalls;
}

} // namespace

Cell Motion::operator()(Cell cell) const
{
    int x = cell.x - pivot.x;
    int y = cell.y - pivot.y;
    for (int turn = 0; turn < (quarters & 3); ++turn)
        x = -std::exchange(y, x);
    return {pivot.x + x + shift.x, pivot.y + y + shift.y, cell.layer + shift.layer};
}

Motion turnInPlace(const Map& map, std::span<const SectorId> ids, int quarters)
{
    // Halves of the width and height are rounded alike before and after, so turning does not drift.
    const auto middleOf = [](const std::vector<Cell>& cells) {
        const auto across = std::ranges::minmax(cells, {}, &Cell::x);
        const auto down = std::ranges::minmax(cells, {}, &Cell::y);
        return Cell{across.min.x + (across.max.x - across.min.x) / 2, down.min.y + (down.max.y - down.min.y) / 2};
    };

    std::vector<Cell> cells = cellsOf(map, ids);
    Motion motion{.quarters = quarters, .pivot = middleOf(cells)};

    std::ranges::transform(cells, cells.begin(), motion);
    const Cell middle = middleOf(cells);
    motion.shift = {motion.pivot.x - middle.x, motion.pivot.y - middle.y};
    return motion;
}

Result<> moveSectors(Adventure& adventure, MapId mapId, std::span<const SectorId> ids, const Motion& motion,
                     SharedWalls sharedWalls)
{
    const SectorSet moving(ids);
    Map& map = adventure.edit(mapId);

    std::vector<Cell> cells = cellsOf(map, ids);
    std::ranges::transform(cells, cells.begin(), motion);
    if (!std::ranges::all_of(cells, &Cell::isOnPlan))
        return fail(translate("Dungeon", "That is beyond the edge of the plan."));

    const Surroundings around(map, cells, moving);
    if (std::ranges::any_of(cells, [&](Cell cell) { return around.at(cell).has_value(); }))
        return fail(translate("Dungeon", "Other sectors are in the way."));

    const std::set<Place> kept = sharedWalls == SharedWalls::Keep ? cutLoose(map, ids, moving) : std::set<Place>();
    const Turning turning(moving, motion.quarters & 3);
    if ((motion.quarters & 3) != 0)
        turning.follow(map, ids);

    for (size_t i = 0; i < ids.size(); ++i) {
        map.edit(ids[i]).cell = cells[i];
        for (const Direction direction : allDirections) {
            const auto neighbour = around.at(cells[i].beside(direction));
            if (neighbour && !kept.contains({ids[i], turned(direction, -motion.quarters)}))
                joinSides(map, {ids[i], direction}, *neighbour);
        }
    }

    changeArrivals(adventure, mapId, [&](op::GoToMap& arrival) {
        Place place{SectorId(arrival.sector), arrival.direction};
        turning.follow(place);
        arrival.direction = place.direction;
    });
    return {};
}

void eraseSectors(Adventure& adventure, MapId map, std::span<const SectorId> ids)
{
    const SectorSet gone(ids);

    eraseSectors(adventure.edit(map), ids);
    changeArrivals(adventure, map, [&](op::GoToMap& arrival) {
        if (gone.contains(SectorId(arrival.sector)))
            arrival.sector = nowhere.value;
    });
}

std::vector<SectorId> roomOf(const Map& map, SectorId id)
{
    std::vector<bool> seen(size_t(map.sectors.size()));
    std::vector<SectorId> room{id};
    seen[size_t(id.value)] = true;

    for (size_t next = 0; next < room.size(); ++next) {
        for (const Direction direction : allDirections) {
            const Place place{room[next], direction};
            if (!isOrdinaryExit(map, place) || map.side(place).showsPrimary())
                continue;
            if (const SectorId beyond = *map.exitOf(place); !seen[size_t(beyond.value)]) {
                seen[size_t(beyond.value)] = true;
                room.push_back(beyond);
            }
        }
    }
    return room;
}

bool isOrdinaryExit(const Map& map, Place place)
{
    const auto beyond = map.exitOf(place);
    return beyond && map.sector(*beyond).cell == map.sector(place.sector).cell.beside(place.direction);
}

} // namespace kostka::dungeon
