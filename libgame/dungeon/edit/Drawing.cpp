#include "libgame/core/Limits.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Painting.h"
#include "libgame/dungeon/edit/Sweep.h"

namespace kostka::dungeon {
namespace {

/// The door that someone on the other side sees.
Side backOfDoor(Side door, Place front, Place back)
{
    door.program.clear();
    if (door.action.target == front)
        door.action.target = back;
    return door;
}

} // namespace

Style styleOf(const Sector& sector)
{
    const auto wall = std::ranges::find_if(
        sector.sides, [](const Side& side) { return side.showsPrimary() && side.primaryAnimation.last == 0; });
    return {wall == sector.sides.end() ? Style().wall : wall->primary, sector.floor, sector.ceiling};
}

Map newMap()
{
    Map map;
    addOwnPictures(map);
    map.sectors.append({.type = SectorType::Unused});
    return map;
}

Adventure blankAdventure()
{
    Map map = newMap();
    map.start = {drawSector(map, {}).value(), Direction::East};
    return {.maps = {map}};
}

Result<SectorId> drawSector(Map& map, Cell cell)
{
    return drawSectors(map, {&cell, 1}).map([](const std::vector<SectorId>& ids) { return ids.front(); });
}

Result<std::vector<SectorId>> drawSectors(Map& map, std::span<const Cell> cells, Style style)
{
    if (!std::ranges::all_of(cells, &Cell::isOnPlan))
        return fail(translate("Dungeon", "That is beyond the edge of the plan."));

    Surroundings around(map, cells);
    std::vector<Cell> empty;
    std::ranges::copy_if(cells, std::back_inserter(empty), [&](Cell cell) { return !around.at(cell); });
    std::ranges::sort(empty);

    const auto fresh = reserveSectors(map, size_t(std::unique(empty.begin(), empty.end()) - empty.begin()));
    if (!fresh)
        return fresh;

    Sector blank{.floor = style.floor, .ceiling = style.ceiling};
    blank.sides.fill({.primary = style.wall});

    std::vector<SectorId> ids;
    auto next = fresh->begin();
    for (const Cell cell : cells) {
        if (!around.at(cell)) {
            const SectorId id = *next++;
            blank.cell = cell;
            map.edit(id) = blank;
            around.add(cell, id);

            for (const Direction direction : allDirections) {
                if (const auto neighbour = around.at(cell.beside(direction)))
                    joinSides(map, {id, direction}, *neighbour);
            }
        }
        ids.push_back(*around.at(cell));
    }

    if (!map.has(map.start.sector) && !fresh->empty())
        map.start.sector = fresh->front();
    return ids;
}

Result<std::vector<SectorId>> reserveSectors(Map& map, size_t count)
{
    std::vector<SectorId> ids;
    map.sectors.forEach([&](qsizetype index, const Sector& sector) {
        if (ids.size() < count && index > 0 && !sector.isInUse())
            ids.emplace_back(int(index));
    });

    if (size_t(map.sectors.size()) + count - ids.size() > limits::sectors + 1)
        return fail(translate("Dungeon", "A map holds at most %1 sectors.").arg(limits::sectors));

    while (ids.size() < count) {
        ids.emplace_back(int(map.sectors.size()));
        map.sectors.append({.type = SectorType::Unused});
    }
    return ids;
}

void eraseSectors(Map& map, std::span<const SectorId> ids)
{
    const SectorSet gone(ids);
    const auto remaining = [&](SectorId id) { return gone.contains(id) ? nowhere : id; };

    for (const SectorId id : ids)
        map.edit(id) = {.type = SectorType::Unused};

    std::vector<Place> walledUp;
    for (const SectorId id : sectorsThatReferTo(map, gone)) {
        Sector sector = map.sector(id);
        for (const Direction direction : allDirections) {
            if (gone.contains(sector.exits[size_t(direction)])) {
                sector.sides[size_t(direction)] = {.primary = styleForDrawing(map, sector).wall};
                walledUp.push_back({id, direction});
            }
        }

        renumberSectors(sector, remaining);
        if (sector != map.sector(id))
            map.edit(id) = sector;
    }

    map.piles.removeIf([&](const Pile& pile) { return gone.contains(pile.corner.sector); });
    map.niches.removeIf([&](const Niche& niche) {
        return gone.contains(niche.side.sector) || std::ranges::count(walledUp, niche.side) > 0;
    });
    map.monsters.removeIf([&](const PlacedMonster& monster) { return gone.contains(monster.place.sector); });
    map.start.sector = remaining(map.start.sector);
}

void redirectExit(Map& map, Place from, SectorId to)
{
    const Side& side = map.side(from);
    const bool wasOpen = map.exitOf(from).has_value();

    if (to != nowhere && !wasOpen && !isFitted(side)) {
        map.edit(from) = Side::passage();
    } else if (to == nowhere && wasOpen && !side.showsPrimary()) {
        const PictureId wall = styleForDrawing(map, map.sector(from.sector)).wall;
        map.edit(from).primary = wall;
        map.edit(from).flags = Side().flags;
    }
    map.edit(from.sector).exits[size_t(from.direction)] = to;
}

void joinSides(Map& map, Place one, SectorId beyond)
{
    const Place other{beyond, opposite(one.direction)};
    const auto isDoor = [&](Place place) { return map.side(place).isDoor() || map.side(place).isSecret(); };

    // Breaking through anything else would lose an author's work.
    for (const Place place : {one, other}) {
        if (map.exitOf(place) || (isFitted(map.side(place)) && !isDoor(place)))
            return;
    }

    redirectExit(map, one, other.sector);
    redirectExit(map, other, one.sector);
    if (isDoor(one) != isDoor(other)) {
        const auto [front, back] = isDoor(one) ? std::pair(one, other) : std::pair(other, one);
        const Side door = backOfDoor(map.side(front), front, back);
        map.edit(back) = door;
        map.edit(back).hasNiche = false;
    }
}

} // namespace kostka::dungeon
