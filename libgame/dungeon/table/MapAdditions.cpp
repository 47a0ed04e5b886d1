#include "libgame/dungeon/table/MapAdditions.h"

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

/// The author's items come first and in their order, though some may have been erased. The rest were added.
template <class Item, class IsSame>
QList<Item> addedTo(const QList<Item>& authors, const QList<Item>& items, const IsSame& isSame)
{
    auto item = authors == items ? items.end() : items.begin();
    for (auto original = authors.begin(); original != authors.end() && item != items.end(); ++original) {
        if (isSame(*original, *item))
            ++item;
    }
    return {item, items.end()};
}

/// By the nearest sector.
std::map<SectorId, combat::BattleMap> additionsIn(const DungeonLevel& level, const combat::BattleMap& map)
{
    std::map<SectorId, combat::BattleMap> additions;
    const auto near = [&](QPointF place) -> combat::BattleMap& {
        return additions[level.layout().nearestTo(combat::squareAt(place))];
    };
    const auto isSameMark = [](const combat::MapMark& one, const combat::MapMark& other) {
        return one.square == other.square && one.kind == other.kind;
    };

    for (const combat::SketchLine& line : map.sketch)
        near(line.points.value(0)).sketch << line;
    for (const QLineF& wall : addedTo(level.ground().walls, map.walls, std::equal_to()))
        near(wall.center()).walls << wall;
    for (const combat::MapMark& mark : addedTo(level.ground().marks, map.marks, isSameMark))
        near(mark.square).marks << mark;
    for (const combat::MapPortal& door : map.doors) {
        if (!level.doorAt(door.line))
            near(door.line.center()).doors << door;
    }
    for (const combat::MapRoom& room : map.rooms) {
        if (!level.indexOfRoom(room))
            near(room.label).rooms << room;
    }
    return additions;
}

} // namespace

void restoreAdditions(const DungeonLevel& level, const MapProgress& progress, combat::BattleMap& map)
{
    for (const MapAdditions& additions : progress.additions) {
        const auto square = level.squareOf(additions.sector);
        if (!square)
            continue;

        // An edit of the dungeon may have left it off the map.
        combat::BattleMap drawn = additions.drawn;
        drawn.size = map.size;
        translateDrawing(drawn, *square - additions.square);
        if (!drawn.validate())
            continue;

        map.sketch << drawn.sketch;
        map.walls << drawn.walls;
        map.doors << drawn.doors;
        map.marks << drawn.marks;
        map.rooms << drawn.rooms;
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

    const std::map<SectorId, combat::BattleMap> additions = additionsIn(level, after);
    if (additions == additionsIn(level, before))
        return;

    progress.additions.removeIf([&](const MapAdditions& each) { return level.squareOf(each.sector).has_value(); });
    for (const auto& [id, drawn] : additions)
        progress.additions.append({SectorMark::of(level.map(), id), *level.layout().squareOf(id), drawn});
}

} // namespace kostka::dungeon
