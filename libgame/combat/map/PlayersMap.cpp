#include "libgame/combat/map/PlayersMap.h"

#include "libgame/combat/map/Geometry.h"

#include <algorithm>
#include <tuple>

namespace kostka::combat {

namespace {

FogMask shiftedMask(const FogMask& mask, const QRect& part)
{
    FogMask shifted;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.right(); x >= part.left(); --x)
            shifted.add(QPoint(x, y) - part.topLeft(), mask.at({x, y}));
    }
    return shifted;
}

/// Whether a known spot lies right beside the line.
bool bordersOn(const FogMask& known, const QRect& bounds, const QLineF& line)
{
    constexpr double spot = 1.0 / FogMask::spotsAcross;
    if (!bounds.intersects(squaresAround(line, spot)))
        return false;

    // The ends are passed over, as a wall that only starts at a known corner is not seen.
    const int steps = int(line.length() / spot) + 2;
    const QLineF normal = line.length() > 0 ? line.normalVector().unitVector() : QLineF();
    const QPointF aside = QPointF(normal.dx(), normal.dy()) * spot * 0.75;
    for (int step = steps > 4 ? 2 : 1; step < steps - (steps > 4 ? 1 : 0); ++step) {
        const QPointF place = line.pointAt(double(step) / steps);
        if (known.contains(place + aside) || known.contains(place - aside))
            return true;
    }
    return false;
}

/// In an order and a direction that do not tell which of them was a secret door.
void sortWalls(QList<QLineF>& walls)
{
    for (QLineF& wall : walls) {
        if (std::pair(wall.x2(), wall.y2()) < std::pair(wall.x1(), wall.y1()))
            wall = {wall.p2(), wall.p1()};
    }
    std::ranges::sort(walls, {},
                      [](const QLineF& wall) { return std::tuple(wall.x1(), wall.y1(), wall.x2(), wall.y2()); });
}

QList<QPoint> knownFloor(const BattleMap& map, const FogMask& known, const QRect& bounds)
{
    QList<QPoint> floor;
    for (const QRect& part : map.floor) {
        const QRect near = part & bounds;
        for (int i = 0; i < near.width() * near.height(); ++i) {
            if (const QPoint square = near.topLeft() + QPoint(i % near.width(), i / near.width());
                known.at(square) != 0)
                floor << square - bounds.topLeft();
        }
    }
    std::ranges::sort(floor, {}, [](QPoint square) { return std::pair(square.y(), square.x()); });
    return floor;
}

} // namespace

QPoint PlayersMap::cornerIn(const BattleMap& map)
{
    return map.known().bounds().topLeft();
}

PlayersMap PlayersMap::of(const BattleMap& map)
{
    const FogMask known = map.known();
    const QRect bounds = known.bounds();
    if (bounds.isEmpty())
        return {.size = {0, 0}};

    const QPoint shift = -bounds.topLeft();
    const auto isKnown = [&](const QLineF& line) { return bordersOn(known, bounds, line); };
    PlayersMap theirs{.size = bounds.size(),
                      .known = shiftedMask(known, bounds),
                      .inSight = shiftedMask(map.inSight(), bounds),
                      .picture = map.picture,
                      .hasRock = !map.floor.isEmpty(),
                      .floor = knownFloor(map, known, bounds)};
    if (theirs.picture)
        theirs.picture->place.translate(shift);

    // A picture shows its own walls.
    for (const QLineF& wall : map.picture ? QList<QLineF>() : map.walls) {
        if (isKnown(wall))
            theirs.walls << wall.translated(shift);
    }
    for (const MapPortal& door : map.doors) {
        const bool looksLikeWall = door.kind == PortalKind::SecretDoor && !door.isOpen;
        if (!isKnown(door.line) || (looksLikeWall && map.picture))
            continue;
        if (looksLikeWall)
            theirs.walls << door.line.translated(shift);
        else
            theirs.doors.append({door.line.translated(shift), door.kind, door.isOpen});
    }
    sortWalls(theirs.walls);

    for (const MapMark& mark : map.marks) {
        if (!mark.isSecret && known.contains(middleOfSquare(mark.square)))
            theirs.marks.append({mark.square + shift, mark.kind});
    }
    for (SketchLine line : map.sketch) {
        if (std::ranges::none_of(linesAlong(line.points), isKnown))
            continue;
        for (QPointF& point : line.points)
            point += shift;
        theirs.sketch << line;
    }
    return theirs;
}

} // namespace kostka::combat
