#include "libgame/dungeon/edit/Painting.h"

#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/edit/library/Library.h"

namespace kostka::dungeon {
namespace {

bool isPlainWall(const Map& map, const Side& side)
{
    const auto look = wallLookOf(map, side.primary);
    return side.showsPrimary() && side.primaryAnimation.last == 0 &&
           !(look && (isDoorLook(*look) || isOrnamentLook(*look)));
}

bool isHouseFront(const Map& map, Place place)
{
    const auto look = wallLookOf(map, map.side(place).primary);
    return look && isHouseLook(*look);
}

/// Keeps a house closed as it grows or shrinks. `own` has just been painted, and `other` faces it.
void mendHouseWall(Map& map, Place own, Place other, const Scenery& scenery, bool wasFront)
{
    const bool isOutside = map.sector(other.sector).isOutdoors();
    const bool isBare = !isFitted(map.side(own)) && !isFitted(map.side(other));

    if (scenery.front && isOutside) {
        if (isBare && map.exitOf(own) == other.sector) {
            placeWall(map, own);
            map.edit(own).primary = wallPicture(map, scenery.wall);
        }
        if (isPlainWall(map, map.side(other)))
            map.edit(other).primary = wallPicture(map, *scenery.front);
    } else if (scenery.ceiling ? wasFront && !isOutside : isOutside && isHouseFront(map, other)) {
        if (isBare)
            joinSides(map, own, other.sector);
    } else if (!scenery.ceiling && !isOutside && isInHouse(map, other.sector)) {
        if (isBare && map.exitOf(own) == other.sector) {
            placeWall(map, own);
            map.edit(other).primary = wallPicture(map, Look::Panels);
        }
        if (isPlainWall(map, map.side(own)) && !isHouseFront(map, own))
            map.edit(own).primary = wallPicture(map, Look::Timbered);
    }
}

} // namespace

const std::vector<Scenery>& sceneries()
{
    using enum Look;
    static const std::vector<Scenery> all{
        {"meadow", translate("Dungeon", "Meadow"), Trees, Grass},
        {"path", translate("Dungeon", "Path", "look"), Trees, Path},
        {"street", translate("Dungeon", "Cobbled street"), Timbered, Cobbles},
        {"timbered-house", translate("Dungeon", "Timbered house", "look"), Panels, Planks, Beams, Timbered},
        {"stone-house", translate("Dungeon", "Stone house", "look"), Panels, Flagstones, Beams, Cottage},
        {"dungeon", translate("Dungeon", "Stone dungeon"), Stone, Flagstones, Earth},
        {"cavern", translate("Dungeon", "Cavern"), Cave, Earth, Cave},
        {"tomb", translate("Dungeon", "Tomb"), Crypt, Marble, Coffers},
        {"hall", translate("Dungeon", "Carpeted hall"), Panels, Carpet, Coffers},
    };
    return all;
}

const Scenery* sceneryNamed(const QString& key)
{
    const auto found =
        std::ranges::find_if(sceneries(), [&](const Scenery& each) { return key == QLatin1String(each.key); });
    return found == sceneries().end() ? nullptr : &*found;
}

Style styleForDrawing(Map& map, const Sector& sector)
{
    Style style = styleOf(sector);
    if (sector.isOutdoors() && std::ranges::none_of(sector.sides, &Side::showsPrimary))
        style.wall = wallPicture(map, Look::Trees);
    return style;
}

Result<> paintCells(Map& map, std::span<const Cell> cells, const Scenery& scenery)
{
    Map painted = map;
    const Style style{
        wallPicture(painted, scenery.wall), listPicture(painted, domain::floorPicture, nameOf(scenery.floor)),
        scenery.ceiling ? listPicture(painted, domain::ceilingPicture, nameOf(*scenery.ceiling)) : PictureId()};

    const auto ids = drawSectors(painted, cells, style);
    if (!ids)
        return fail(ids.error());

    const Surroundings around(painted, cells);
    for (const SectorId id : *ids) {
        const Sector before = painted.sector(id);
        painted.edit(id).floor = style.floor;
        painted.edit(id).ceiling = style.ceiling;

        for (const Direction direction : allDirections) {
            const Place place{id, direction};
            const bool wasFront = before.isOutdoors() && isHouseFront(painted, place);
            if ((scenery.ceiling || !before.isOutdoors()) && isPlainWall(painted, painted.side(place)))
                painted.edit(place).primary = style.wall;

            // Painting outdoors over outdoors changes only the ground.
            const auto beyond = around.at(before.cell.beside(direction));
            if (beyond && (scenery.ceiling || !map.has(id) || !before.isOutdoors()))
                mendHouseWall(painted, place, {*beyond, opposite(direction)}, scenery, wasFront);
        }
    }

    map = painted;
    return {};
}

Result<> paintWall(Map& map, Place place, Look look)
{
    const bool isPassage = !map.side(place).showsPrimary();
    if (isPassage ? isFitted(map.side(place)) : !isPlainWall(map, map.side(place)))
        return fail(translate("Dungeon", "That needs a wall: click just inside one."));

    if (isPassage)
        placeWall(map, place);
    map.edit(place).primary = wallPicture(map, look);

    const auto beyond = map.sectorAt(map.sector(place.sector).cell.beside(place.direction));
    const bool isAlike = isPassage || look == Look::Trees || look == Look::Hedge || look == Look::Fence;
    if (const Place back{beyond.value_or(nowhere), opposite(place.direction)};
        beyond && isAlike && isPlainWall(map, map.side(back)) && (isPassage || map.sector(*beyond).isOutdoors()))
        map.edit(back).primary = wallPicture(map, look);
    return {};
}

} // namespace kostka::dungeon
