#include "libgame/combat/map/AreaOnMap.h"

#include "libgame/combat/map/Geometry.h"
#include "libgame/combat/map/LinesOfSight.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/combat/rules/RuleSet.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kostka::combat {

namespace {

/// The outline is convex, and goes clockwise on the screen. Its edge counts.
bool isInsideOutline(const QList<QPointF>& outline, QPointF place)
{
    constexpr double roundingError = 1e-6;
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const QPointF edge = outline[(i + 1) % outline.size()] - outline[i];
        const QPointF way = place - outline[i];
        if (edge.x() * way.y() - edge.y() * way.x() < -roundingError)
            return false;
    }
    return true;
}

/// Around (0, 0), so far to either side of the x axis.
QList<QPointF> arcOf(double radius, double halfAngle)
{
    constexpr int pieces = 96;
    QList<QPointF> points;
    for (int i = 0; i <= pieces; ++i) {
        const double angle = halfAngle * (2.0 * i / pieces - 1);
        points << QPointF(std::cos(angle), std::sin(angle)) * radius;
    }
    return points;
}

} // namespace

QList<QPointF> AreaOnMap::outline(Rules rules) const
{
    const double length = double(area.size) / feetPerSquare;
    const double halfWidth =
        area.shape == AreaShape::Line ? std::max(area.width, feetPerSquare) / (2.0 * feetPerSquare) : length / 2;

    QList<QPointF> points;
    if (area.shape == AreaShape::Line || area.shape == AreaShape::Cube)
        points = {{0, -halfWidth}, {length, -halfWidth}, {length, halfWidth}, {0, halfWidth}};
    else if (area.shape != AreaShape::Cone)
        points = arcOf(length, std::numbers::pi);
    else if (ruleSetOf(rules).traits().hasQuarterCircleCones)
        points = arcOf(length, std::numbers::pi / 4) << QPointF();
    else
        points = {{length, -halfWidth}, {length, halfWidth}, {}};

    const QPointF ahead = toward == origin ? QPointF(1, 0) : (toward - origin) / QLineF(origin, toward).length();
    for (QPointF& point : points)
        point = origin + ahead * point.x() + QPointF(-ahead.y(), ahead.x()) * point.y();
    return points;
}

QList<QPoint> AreaOnMap::squares(const Encounter& encounter) const
{
    const QList<QPointF> shape = outline(encounter.rules);
    QRect near;
    for (const QPointF point : shape)
        near |= squaresAround({origin, point}, 0);
    near &= encounter.map->squares();

    // Beyond the longest sight, walls are not looked for.
    BattleMap map = *encounter.map;
    map.sightRange = std::min(BattleMap::longestSight, std::max(near.width(), near.height()) * 3 / 2 + 1);
    const FogMask open = sightFrom(map, origin);

    QList<QPoint> squares;
    for (int y = near.top(); y <= near.bottom() && area.size > 0; ++y) {
        for (int x = near.left(); x <= near.right(); ++x) {
            const QPointF middle = middleOfSquare({x, y});
            if ((open.contains(middle) || QLineF(origin, middle).length() > BattleMap::longestSight) &&
                isInsideOutline(shape, middle))
                squares << QPoint(x, y);
        }
    }
    return squares;
}

QList<CombatantId> AreaOnMap::covered(const Encounter& encounter) const
{
    FogMask struck;
    for (const QPoint square : squares(encounter))
        struck.add(square, FogMask::wholeSquare);

    QList<CombatantId> ids = encounter.order();
    ids.removeIf([&](CombatantId id) { return !touches(struck, squaresOf(encounter, id)); });
    return ids;
}

} // namespace kostka::combat
