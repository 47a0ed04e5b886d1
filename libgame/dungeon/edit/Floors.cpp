#include "libgame/dungeon/edit/Floors.h"

#include "libgame/dungeon/edit/Editing.h"

namespace kostka::dungeon {
namespace {

/// The way that someone walks who steps onto the sector from a neighbour.
std::optional<Direction> wayOnto(const Map& map, Place preferred)
{
    for (const int quarters : {0, 1, -1, 2}) {
        const Direction way = turned(preferred.direction, quarters);
        const auto from = map.exitOf({preferred.sector, opposite(way)});
        if (from && map.exitOf({*from, way}) == preferred.sector && !map.sector(*from).hasFifthExit())
            return way;
    }
    return std::nullopt;
}

} // namespace

Result<Place> placeStairs(Map& map, Place place, StairDirection flight)
{
    const auto way = wayOnto(map, place);
    if (!way)
        return fail(translate("Dungeon", "Stairs need a linked sector beside them, to step on from."));

    Cell cell = map.sector(place.sector).cell;
    cell.layer += int(flight);

    Map changed = map;
    const auto drawn = drawSectors(changed, std::array{cell, cell.beside(*way)}, styleOf(map.sector(place.sector)));
    if (!drawn)
        return fail(drawn.error());

    const SectorId otherEnd = drawn->front();
    const SectorId landing = drawn->back();
    joinSides(changed, {otherEnd, *way}, landing);
    if (changed.exitOf({landing, opposite(*way)}) != otherEnd || changed.sector(landing).hasFifthExit() ||
        (changed.sector(otherEnd).type != SectorType::Normal && changed.sector(otherEnd).type != SectorType::Stairs))
        return fail(translate("Dungeon", "Something on the next layer is in the way of the stairs."));

    setSectorType(changed, place.sector, SectorType::Stairs);
    setSectorType(changed, otherEnd, SectorType::Stairs);
    changed.edit(place.sector).target = {landing};
    changed.edit(otherEnd).target = {*map.exitOf({place.sector, opposite(*way)})};

    map = changed;
    return Place{landing, *way};
}

void placePit(Map& map, SectorId id)
{
    Cell below = map.sector(id).cell;
    --below.layer;

    setSectorType(map, id, SectorType::Pit);
    map.edit(id).target = {map.sectorAt(below).value_or(nowhere)};
}

void setSectorType(Map& map, SectorId id, SectorType type)
{
    if (const Sector& old = map.sector(id); old.type != type && (old.type == SectorType::Pit || old.isTeleport()))
        cutWiresToFloor(map, id);

    Sector& sector = map.edit(id);
    if (sector.type != type && (sector.hasFifthExit() || sector.isPlate())) {
        sector.target = {};
        sector.actionCode = ActionCode::None;
        sector.plateMask = {};
    }
    sector.type = type;
}

SectorType arrowTowards(Direction direction)
{
    return SectorType(int(SectorType::ArrowNorth) + int(direction));
}

std::optional<Direction> directionOfArrow(SectorType type)
{
    const auto found = std::ranges::find(allDirections, type, arrowTowards);
    return found == allDirections.end() ? std::nullopt : std::optional(*found);
}

} // namespace kostka::dungeon
