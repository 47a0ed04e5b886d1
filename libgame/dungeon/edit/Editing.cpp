#include "libgame/dungeon/edit/Editing.h"

#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/Sweep.h"

namespace kostka::dungeon {
namespace {

constexpr int doorFrames = 7;
constexpr int leverFrames = 3;

/// Makes sure of a passage, by breaking through to the sector beside if need be.
Result<> openForDoor(Map& map, Place place)
{
    if (!map.exitOf(place)) {
        if (const auto beyond = map.sectorAt(map.sector(place.sector).cell.beside(place.direction)))
            joinSides(map, place, *beyond);
    }
    if (!map.exitOf(place))
        return fail(translate("Dungeon", "A door needs a passage: click the edge between two linked sectors."));
    return {};
}

} // namespace

Result<> placeDoor(Map& map, Place place, Look look)
{
    return openForDoor(map, place).map([&] {
        const PictureId picture = wallPicture(map, look);
        for (const Place each : bothSides(map, place)) {
            Side& side = map.edit(each);
            side.primary = picture;
            side.primaryAnimation = {.last = doorFrames};
            side.flags = blocksAll | SideFlag::PrimaryVisible | SideFlag::SeeThrough | SideFlag::Mirrors;
            side.action = {ActionCode::Toggle, each, blocksAll};
        }
    });
}

Result<> placeSecretDoor(Map& map, Place place)
{
    return openForDoor(map, place).map([&] {
        for (const Place each : bothSides(map, place)) {
            const PictureId wall = styleOf(map.sector(each.sector)).wall;
            Side& side = map.edit(each);
            side.primary = wall;
            side.primaryAnimation = {};
            side.flags = blocksAll | SideFlag::PrimaryVisible | SideFlag::Secret | SideFlag::Mirrors;
            side.action = {ActionCode::TogglePrimary, each, blocksAll};
        }
    });
}

void placeWall(Map& map, Place place)
{
    if (isFitted(map.side(place)) && map.exitOf(place))
        clearSide(map, place);
    for (const Place each : bothSides(map, place))
        redirectExit(map, each, nowhere);
}

Result<> toggleWall(Map& map, Place place)
{
    if (map.exitOf(place)) {
        placeWall(map, place);
        return {};
    }

    const auto beyond = map.sectorAt(map.sector(place.sector).cell.beside(place.direction));
    if (!beyond)
        return fail(translate("Dungeon", "There is only rock behind this wall."));
    if (isFitted(map.side(place)) || isFitted(map.side({*beyond, opposite(place.direction)})))
        return fail(translate("Dungeon", "This wall bears something. Erase that first."));

    joinSides(map, place, *beyond);
    redirectExit(map, place, *beyond);
    return {};
}

Result<> placeLever(Map& map, Place place)
{
    if (!map.side(place).showsPrimary() || map.side(place).isDoor())
        return fail(translate("Dungeon", "A lever needs a wall: click just inside one."));
    return placeOrnament(map, place, wallPicture(map, Look::Lever));
}

Result<> placeOrnament(Map& map, Place place, PictureId picture)
{
    Side side = map.side(place);
    if (!side.showsPrimary())
        return fail(translate("Dungeon", "That needs a wall: click just inside one."));

    side.secondary = picture;
    side.flags |= SideFlag::SecondaryVisible;
    replaceSide(map, place, side);
    return {};
}

void replaceSide(Map& map, Place place, Side side)
{
    const Side& before = map.side(place);

    if (side.primary != before.primary && side.primary != PictureId()) {
        side.flags |= SideFlag::PrimaryVisible;
        if (const auto look = wallLookOf(map, side.primary)) {
            side.flags.setFlag(SideFlag::SeeThrough, isDoorLook(*look) || isOrnamentLook(*look));
            side.primaryAnimation = {.last = isDoorLook(*look) ? doorFrames : 0};
        }
    }

    if (side.secondary != before.secondary && side.secondary != PictureId()) {
        side.flags |= SideFlag::SecondaryVisible;
        if (const auto look = wallLookOf(map, side.secondary)) {
            side.flags.setFlag(SideFlag::TouchFlips, look == Look::Lever);
            side.secondaryAnimation = {.last = look == Look::Lever ? leverFrames : 0};
        }
    }

    // On a door, TouchFlips would move the door, and the door's own action would move it back.
    if (side.isDoor() && (side.secondary != before.secondary || !before.isDoor()))
        side.flags.setFlag(SideFlag::TouchFlips, false);

    side.action.mask = maskAfterEdit(before.action, side.action);
    const PictureId oldSecondary = before.secondary;
    map.edit(place) = side;
    if (side.secondary != oldSecondary)
        fitFurniture(map, place, oldSecondary);
}

void replaceSector(Map& map, SectorId id, Sector sector)
{
    sector.plateMask = maskAfterEdit(map.sector(id).plateAction(), sector.plateAction());
    map.edit(id) = sector;
}

bool isFitted(const Side& side)
{
    return side.isDoor() || side.isSecret() || side.secondary != PictureId() || side.hasNiche ||
           side.action != Action() || !side.program.isEmpty();
}

void clearSide(Map& map, Place place)
{
    for (const Place each : bothSides(map, place)) {
        const Side bare = map.exitOf(each) ? Side::passage() : Side{.primary = styleOf(map.sector(each.sector)).wall};
        map.edit(each) = bare;
        map.niches.removeIf([&](const Niche& niche) { return niche.side == each; });
        cutWiresTo(map, each);
    }
}

std::vector<Place> bothSides(const Map& map, Place place)
{
    const auto facing = map.facing(place);
    return facing && map.facing(*facing) == place ? std::vector{place, *facing} : std::vector{place};
}

LineId addMessage(Map& map, Place place, Triggers triggers, const QString& words)
{
    const LineId line = addLine(map, place, {op::ShowText(), triggers});
    setText(map, std::get<op::ShowText>(map.side(place).program[line.value].multiaction).text, words);
    return line;
}

} // namespace kostka::dungeon
