#include "libgame/dungeon/edit/Maps.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Sweep.h"

namespace kostka::dungeon {
namespace {

void giveMapsFiles(Adventure& adventure)
{
    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        if (adventure.map(id).file.isEmpty())
            renameMapFile(adventure, id, freeMapFile(adventure));
    }
}

/// The party arrives with its back to the other end.
void leadToMap(Map& map, Place side, const QString& file, Place end)
{
    const bool isWall = !map.exitOf(side);
    if (isWall && !isFitted(map.side(side))) {
        const PictureId door = wallPicture(map, Look::Door);
        map.edit(side).primary = door;
    }

    const Line line{op::GoToMap{file, end.sector.value, opposite(end.direction)},
                    isWall ? Trigger::Touched | Trigger::Bumped : Trigger::Passed};
    Program& program = map.edit(side).program;
    const auto old = std::ranges::find_if(
        program, [](const Line& each) { return std::holds_alternative<op::GoToMap>(each.multiaction); });
    if (old == program.end())
        appendLines(program, {line});
    else
        old->multiaction = line.multiaction;
}

} // namespace

Text titleOf(const Adventure& adventure, MapId id)
{
    const Map& map = adventure.map(id);

    if (!map.name.isEmpty())
        return adventure.shown(map.name);
    return map.file.isEmpty() ? translate("Dungeon", "Map %1").arg(id.value + 1) : Text::verbatim(map.file);
}

MapId addMap(Adventure& adventure)
{
    adventure.maps.append(blankAdventure().maps.first());
    giveMapsFiles(adventure);
    return MapId(int(adventure.maps.size()) - 1);
}

Result<> removeMap(Adventure& adventure, MapId map)
{
    if (adventure.maps.size() == 1)
        return fail(translate("Dungeon", "An adventure needs at least one map."));

    changeArrivals(adventure, map, [](op::GoToMap& arrival) { arrival = {}; });
    adventure.maps.removeAt(map.value);
    return {};
}

Result<> checkEndOfLink(const Map& map, Place side)
{
    if (map.sector(side.sector).hasFifthExit())
        return fail(
            translate("Dungeon", "Nobody can stand on stairs, a pit or a teleport. Choose a side of another sector."));
    return {};
}

Result<> linkMaps(Adventure& adventure, MapId one, Place inOne, MapId other, Place inOther)
{
    if (one == other)
        return fail(translate("Dungeon", "A link needs two maps. Within one, use a teleport or stairs."));

    return checkEndOfLink(adventure.map(one), inOne)
        .and_then([&] { return checkEndOfLink(adventure.map(other), inOther); })
        .map([&] {
            giveMapsFiles(adventure);
            const QString fileOfOne = adventure.map(one).file;
            const QString fileOfOther = adventure.map(other).file;
            leadToMap(adventure.edit(one), inOne, fileOfOther, inOther);
            leadToMap(adventure.edit(other), inOther, fileOfOne, inOne);
        });
}

Result<MapId> linkToNewMap(Adventure& adventure, MapId from, Place side)
{
    Adventure changed = adventure;
    const MapId added = addMap(changed);
    Place& start = changed.edit(added).start;
    start.direction = side.direction;
    return linkMaps(changed, from, side, added, {start.sector, opposite(side.direction)}).map([&] {
        adventure = changed;
        return added;
    });
}

void makeFirstMap(Adventure& adventure, MapId map)
{
    adventure.maps.move(map.value, 0);
}

QString freeMapFile(const Adventure& adventure)
{
    for (int number = 1;; ++number) {
        if (const QString file = QString("MAP%1.MAP").arg(number); !adventure.mapCalled(file))
            return file;
    }
}

void renameMapFile(Adventure& adventure, MapId map, const QString& file)
{
    changeArrivals(adventure, map, [&](op::GoToMap& arrival) { arrival.file = file; });
    adventure.edit(map).file = file;
}

Result<> replaceMap(Adventure& adventure, MapId id, const Map& map)
{
    const QString before = adventure.map(id).file;
    if (map.file != before) {
        if (adventure.mapCalled(map.file).value_or(id) != id)
            return fail(translate("Dungeon", "Another map has that file name."));
        if (map.file.isEmpty() && adventure.maps.size() > 1)
            return fail(translate("Dungeon", "Other maps need a file name to lead here."));
    }

    adventure.edit(id) = map;
    if (map.file != before) {
        adventure.edit(id).file = before;
        renameMapFile(adventure, id, map.file);
    }
    return {};
}

} // namespace kostka::dungeon
