#include "libgame/dungeon/edit/Maps.h"

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Sweep.h"

namespace kostka::dungeon {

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

    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        if (adventure.map(id).file.isEmpty())
            renameMapFile(adventure, id, freeMapFile(adventure));
    }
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
