#include "libgame/dungeon/model/Editing.h"

#include "libgame/core/Limits.h"

namespace kostka::dungeon {
namespace {

constexpr int doorFrames = 7;
constexpr int leverFrames = 3;

void openExit(Map& map, Place from, SectorId to)
{
    map.edit(from.sector).exits[size_t(from.direction)] = to;
    map.edit(from) = Side::passage();
}

/// A side and, if there is one, the side that faces it.
std::vector<Place> bothSides(const Map& map, Place place)
{
    const auto facing = map.facing(place);
    return facing && map.facing(*facing) == place ? std::vector{place, *facing} : std::vector{place};
}

/// Whether drawing next to this wall may break through it without losing an author's work.
bool isBareWall(const Map& map, Place place)
{
    return !map.exitOf(place) && !isFitted(map.side(place));
}

void cutWiresTo(Map& map, Place target)
{
    for (const SectorId id : map.sectorsInUse()) {
        if (map.sector(id).isPlate() && map.sector(id).target == target) {
            map.edit(id).target = {};
            map.edit(id).actionCode = ActionCode::None;
        }
        for (const Direction direction : allDirections) {
            if (map.side({id, direction}).action.target == target)
                map.edit(Place{id, direction}).action = {};
        }
    }
}

/// What a lever would do to that side.
Result<Action> actionOn(const Map& map, Place target)
{
    const Side& side = map.side(target);

    if (side.isDoor())
        return Action{ActionCode::Toggle, target, blocksAll};
    if (side.secondary != PictureId())
        return Action{ActionCode::ToggleSecondary, target};
    if (side.primary != PictureId() && map.exitOf(target))
        return Action{ActionCode::TogglePrimary, target, blocksAll};
    return fail(translate("Dungeon", "There is nothing to work there. End the wire on a door."));
}

SectorId freeSlot(const Map& map)
{
    SectorId id(1);
    while (map.has(id))
        ++id.value;
    return id;
}

} // namespace

Adventure blankAdventure()
{
    Map map;
    addOwnPictures(map);
    map.sectors.append({.type = SectorType::Unused});
    map.start = {drawSector(map, {}).value(), Direction::East};
    return {.maps = {map}};
}

Result<SectorId> drawSector(Map& map, Cell cell)
{
    if (const auto existing = map.sectorAt(cell))
        return *existing;
    if (std::max({std::abs(cell.x), std::abs(cell.y), std::abs(cell.layer)}) > Cell::farthest)
        return fail(translate("Dungeon", "That is beyond the edge of the plan."));

    const SectorId id = freeSlot(map);
    if (id.value > limits::sectors)
        return fail(translate("Dungeon", "A map holds at most %1 sectors.").arg(limits::sectors));
    if (id.value == map.sectors.size())
        map.sectors.append({});
    map.edit(id) = {.cell = cell};

    for (const Direction direction : allDirections) {
        const auto neighbour = map.sectorAt(cell.beside(direction));
        if (neighbour && isBareWall(map, {*neighbour, opposite(direction)})) {
            openExit(map, {id, direction}, *neighbour);
            openExit(map, {*neighbour, opposite(direction)}, id);
        }
    }

    if (!map.has(map.start.sector))
        map.start.sector = id;
    return id;
}

void eraseSector(Map& map, SectorId id)
{
    for (const SectorId other : map.sectorsInUse()) {
        for (const Direction direction : allDirections) {
            if (map.exitOf({other, direction}) == id)
                map.edit(Place{other, direction}) = Side();
        }
    }

    map.piles.removeIf([&](const Pile& pile) { return pile.corner.sector == id; });
    map.niches.removeIf([&](const Niche& niche) { return niche.side.sector == id; });
    map.monsters.removeIf([&](const PlacedMonster& monster) { return monster.place.sector == id; });

    map.edit(id) = {.type = SectorType::Unused};
    descriptionOf<Map>().renumber(
        map, {domain::sector, [&](int sector) { return sector == id.value ? nowhere.value : sector; }});
}

Result<> placeDoor(Map& map, Place place, Look look)
{
    if (!map.exitOf(place))
        return fail(translate("Dungeon", "A door needs a passage: click the edge between two linked sectors."));

    const PictureId picture = wallPicture(map, look);
    for (const Place each : bothSides(map, place)) {
        Side& side = map.edit(each);
        side.primary = picture;
        side.primaryAnimation = {.last = doorFrames};
        side.flags = blocksAll | SideFlag::PrimaryVisible | SideFlag::SeeThrough | SideFlag::Mirrors;
        side.action = {ActionCode::Toggle, each, blocksAll};
    }
    return {};
}

Result<> placeLever(Map& map, Place place)
{
    if (!map.side(place).showsPrimary() || map.side(place).isDoor())
        return fail(translate("Dungeon", "A lever needs a wall: click just inside one."));

    const PictureId picture = wallPicture(map, Look::Lever);
    Side& side = map.edit(place);
    side.secondary = picture;
    side.secondaryAnimation = {.last = leverFrames};
    side.flags |= SideFlag::SecondaryVisible | SideFlag::TouchFlips;
    return {};
}

void replaceSide(Map& map, Place place, Side side)
{
    const Side& before = map.side(place);
    const auto lookOf = [&](PictureId id) { return lookNamed(pictureName(map, domain::wallPicture, id)); };

    if (const auto look = lookOf(side.primary); side.primary != before.primary && look) {
        side.flags |= SideFlag::PrimaryVisible;
        side.flags.setFlag(SideFlag::SeeThrough, isDoorLook(*look) || isOrnamentLook(*look));
        side.primaryAnimation = {.last = isDoorLook(*look) ? doorFrames : 0};
    }

    if (const auto look = lookOf(side.secondary); side.secondary != before.secondary && look) {
        side.flags |= SideFlag::SecondaryVisible;
        side.flags.setFlag(SideFlag::TouchFlips, look == Look::Lever);
        side.secondaryAnimation = {.last = look == Look::Lever ? leverFrames : 0};
    }
    map.edit(place) = side;
}

bool isFitted(const Side& side)
{
    return side.isDoor() || side.secondary != PictureId() || side.action != Action() || !side.program.isEmpty();
}

void clearSide(Map& map, Place place)
{
    for (const Place each : bothSides(map, place)) {
        map.edit(each) = map.exitOf(each) ? Side::passage() : Side();
        cutWiresTo(map, each);
    }
}

Result<> wire(Map& map, Place from, Place to)
{
    const Side source = map.side(from);
    const Sector sector = map.sector(from.sector);
    const bool isFromFloor = !source.showsSecondary() && !source.isDoor();

    if (isFromFloor && (sector.type == SectorType::Pit || sector.isTeleport())) {
        map.edit(from.sector).target = to;
        return {};
    }

    const std::vector<Place> targetSides = bothSides(map, to);
    const bool isFromPlate = isFromFloor && sector.isPlate();
    if (!isFromPlate && (std::ranges::count(targetSides, from) > 0 || (isFromFloor && source.showsPrimary())))
        return fail(translate("Dungeon", "Drag from a lever to the door that it should work."));

    return actionOn(map, to).map([&](const Action& action) {
        for (const Place each : targetSides) {
            if (map.side(each).action.target == each)
                map.edit(each).action = {};
        }

        if (isFromPlate) {
            map.edit(from.sector).target = to;
            map.edit(from.sector).actionCode = action.code;
            return;
        }

        // A passage cannot be touched, so it acts on whoever walks through.
        map.edit(from).action = action;
        map.edit(from).flags.setFlag(SideFlag::ActsOnPassing, isFromFloor);
    });
}

Trigger usualTrigger(const Side& side)
{
    return side.showsPrimary() || side.showsSecondary() ? Trigger::Touched : Trigger::Passed;
}

LineId addLine(Map& map, Place place, Line line)
{
    if (auto* message = std::get_if<op::ShowText>(&line.multiaction)) {
        // Skeldal keeps the playlist in text 0.
        message->text = TextId(1);
        while (std::ranges::count(map.texts, message->text, &MapText::id) > 0)
            ++message->text.value;
        setText(map, message->text, {});
    }

    // A new jump leads past the end, where it does nothing; to the first line it would loop.
    Program& program = map.edit(place).program;
    if (const auto palette = multiactionPalette(); std::ranges::count(palette, line.multiaction) > 0)
        descriptionOf<Line>().renumber(line, {domain::line, [&](int /*first*/) { return int(program.size()) + 1; }});

    program.append(line);
    return LineId(int(program.size()) - 1);
}

void setText(Map& map, TextId id, const QString& words)
{
    const auto found = std::ranges::find(map.texts, id, &MapText::id);
    if (found == map.texts.end())
        map.texts.append({id, words});
    else
        found->words = words;
}

} // namespace kostka::dungeon
