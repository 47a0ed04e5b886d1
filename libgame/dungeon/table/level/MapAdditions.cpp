#include "libgame/dungeon/table/level/MapAdditions.h"

#include "libgame/combat/map/Geometry.h"

#include <algorithm>
#include <map>

namespace kostka::dungeon {
namespace {

void translateDrawing(combat::BattleMap& drawn, QPoint offset)
{
    for (combat::SketchLine& line : drawn.sketch) {
        for (QPointF& point : line.points)
            point += offset;
    }
    for (QLineF& wall : drawn.walls)
        wall.translate(offset);
    for (combat::MapPortal& door : drawn.doors)
        door.line.translate(offset);
    for (combat::MapMark& mark : drawn.marks)
        mark.square += offset;
    for (combat::MapRoom& room : drawn.rooms) {
        room.label += offset;
        for (QRect& part : room.floor)
            part.translate(offset);
    }
}

// Opening a door, finding a trap or rewording a room leaves it the same one.

bool isSameOnMap(const QLineF& one, const QLineF& other)
{
    return one == other;
}

bool isSameOnMap(const combat::MapPortal& one, const combat::MapPortal& other)
{
    return one.line == other.line;
}

bool isSameOnMap(const combat::MapMark& one, const combat::MapMark& other)
{
    return one.square == other.square && one.kind == other.kind;
}

bool isSameOnMap(const combat::MapRoom& one, const combat::MapRoom& other)
{
    return one.floor == other.floor && one.label == other.label;
}

/// By the nearest sector.
std::map<SectorId, MapAdditions> additionsIn(const DungeonLevel& level, const combat::BattleMap& map)
{
    std::map<SectorId, MapAdditions> additions;
    const auto near = [&](QPointF place) -> MapAdditions& {
        return additions[level.layout().nearestTo(combat::squareAt(place))];
    };

    // The author's items come first and in their order, though some may have been erased. The rest were added.
    const auto compare = [&](auto list, const auto& placeOf) {
        auto item = (map.*list).begin();
        for (const auto& original : level.ground().*list) {
            if (item != (map.*list).end() && isSameOnMap(original, *item))
                ++item;
            else
                near(std::invoke(placeOf, original)).erased.*list << original;
        }
        for (; item != (map.*list).end(); ++item)
            near(std::invoke(placeOf, *item)).drawn.*list << *item;
    };

    for (const combat::SketchLine& line : map.sketch)
        near(line.points.value(0)).drawn.sketch << line;
    compare(&combat::BattleMap::walls, &QLineF::center);
    compare(&combat::BattleMap::doors, [](const combat::MapPortal& door) { return door.line.center(); });
    compare(&combat::BattleMap::marks, &combat::MapMark::square);
    compare(&combat::BattleMap::rooms, &combat::MapRoom::label);
    return additions;
}

template <class Item>
void applyAdditions(QList<Item>& items, const QList<Item>& erased, const QList<Item>& drawn)
{
    for (const Item& gone : erased) {
        if (const auto found = std::ranges::find_if(items, [&](const Item& each) { return isSameOnMap(each, gone); });
            found != items.end())
            items.erase(found);
    }
    items << drawn;
}

} // namespace

void restoreAdditions(const DungeonLevel& level, const MapProgress& progress, combat::BattleMap& map)
{
    for (const MapAdditions& additions : progress.additions) {
        const auto square = level.squareOf(additions.sector);
        if (!square)
            continue;

        combat::BattleMap drawn = additions.drawn;
        combat::BattleMap erased = additions.erased;
        translateDrawing(drawn, *square - additions.square);
        translateDrawing(erased, *square - additions.square);

        // An edit of the dungeon may have left it off the map.
        drawn.size = map.size;
        if (!drawn.validate())
            drawn = {};

        map.sketch << drawn.sketch;
        applyAdditions(map.walls, erased.walls, drawn.walls);
        applyAdditions(map.doors, erased.doors, drawn.doors);
        applyAdditions(map.marks, erased.marks, drawn.marks);
        applyAdditions(map.rooms, erased.rooms, drawn.rooms);
    }
}

void recordAdditions(const DungeonLevel& level, const combat::BattleMap& before, const combat::BattleMap& after,
                     MapProgress& progress)
{
    const auto listsOf = [](const combat::BattleMap& map) {
        return std::tie(map.sketch, map.walls, map.doors, map.marks, map.rooms);
    };
    if (listsOf(before) == listsOf(after))
        return;

    std::map<SectorId, MapAdditions> additions = additionsIn(level, after);
    if (additions == additionsIn(level, before))
        return;

    progress.additions.removeIf([&](const MapAdditions& each) { return level.squareOf(each.sector).has_value(); });
    for (auto& [id, each] : additions) {
        each.sector = SectorMark::of(level.map(), id);
        each.square = *level.layout().squareOf(id);
        progress.additions << each;
    }
}

} // namespace kostka::dungeon
