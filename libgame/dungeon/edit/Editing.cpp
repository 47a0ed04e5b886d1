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

void cutWiresTo(Map& map, Place target)
{
    const auto aimsThere = [&](Line line) {
        const auto* place = placeIn(line);
        return place && *place == target &&
               (std::holds_alternative<op::SendAction>(line.multiaction) ||
                std::holds_alternative<op::CancelAction>(line.multiaction));
    };

    for (const SectorId id : sectorsThatReferTo(map, SectorSet({&target.sector, 1}))) {
        if (map.sector(id).isPlate() && map.sector(id).target == target) {
            map.edit(id).target = {};
            map.edit(id).actionCode = ActionCode::None;
            map.edit(id).plateMask = {};
        }
        for (const Direction direction : allDirections) {
            const Place place{id, direction};
            if (map.side(place).action.target == target)
                map.edit(place).action = {};
            for (LineId line(int(map.side(place).program.size()) - 1); line.value >= 0; --line.value) {
                if (aimsThere(map.side(place).program[line.value]))
                    removeLine(map.edit(place).program, line);
            }
        }
    }
}

/// What a lever would do to that side.
Result<Action> actionOn(const Map& map, Place target)
{
    const Side& side = map.side(target);

    if (side.isDoor())
        return Action{ActionCode::Toggle, target, blocksAll};
    if (side.secondary != PictureId() && !side.isSecret())
        return Action{ActionCode::ToggleSecondary, target};
    if (side.primary != PictureId() && map.exitOf(target))
        return Action{ActionCode::TogglePrimary, target, blocksAll};
    return fail(translate("Dungeon", "There is nothing to work there. End the wire on a door."));
}

/// The same, after which the side no longer works by touch.
Result<Action> takeControlOf(Map& map, Place target)
{
    return actionOn(map, target).map([&](const Action& action) {
        stopOpeningByTouch(map, target);
        return action;
    });
}

void sendAlso(Map& map, Place from, const Action& action, bool onPassing)
{
    const Line line{op::SendAction{action}, onPassing ? Trigger::Passed : Trigger::Touched};
    if (!map.side(from).program.contains(line))
        addLine(map, from, line);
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

void stopOpeningByTouch(Map& map, Place door)
{
    for (const Place each : bothSides(map, door)) {
        if (map.side(each).action.target == each)
            map.edit(each).action = {};
    }
}

Result<> wire(Map& map, Place from, Place to)
{
    const Side source = map.side(from);
    const bool isFromFloor = !source.showsSecondary() && !source.isDoor();
    if (isFromFloor && (map.sector(from.sector).hasFifthExit() || map.sector(from.sector).isPlate()))
        return wireFloor(map, from.sector, to);

    const std::vector<Place> targetSides = bothSides(map, to);
    if (std::ranges::count(targetSides, from) > 0 || (isFromFloor && source.showsPrimary()))
        return fail(translate("Dungeon", "Drag from a lever to the door that it should work."));

    return takeControlOf(map, to).map([&](const Action& action) {
        if (map.has(source.action.target.sector) && std::ranges::count(targetSides, source.action.target) == 0) {
            sendAlso(map, from, action, isFromFloor);
            return;
        }

        // A passage cannot be touched, so it acts on whoever walks through.
        map.edit(from).action = action;
        map.edit(from).flags.setFlag(SideFlag::ActsOnPassing, isFromFloor);
    });
}

Result<> wireFloor(Map& map, SectorId from, Place to)
{
    if (map.sector(from).isPlate()) {
        return takeControlOf(map, to).map([&](const Action& action) {
            map.edit(from).target = to;
            map.edit(from).actionCode = action.code;
            map.edit(from).plateMask = action.mask;
        });
    }

    // The target direction of stairs says how far the party turns, not which way it then faces.
    Sector& sector = map.edit(from);
    sector.target = {to.sector, sector.type == SectorType::Stairs ? sector.target.direction : to.direction};
    return {};
}

LineId addMessage(Map& map, Place place, Triggers triggers, const QString& words)
{
    const LineId line = addLine(map, place, {op::ShowText(), triggers});
    setText(map, std::get<op::ShowText>(map.side(place).program[line.value].multiaction).text, words);
    return line;
}

} // namespace kostka::dungeon
