#include "libgame/combat/map/LinesOfSight.h"

#include "libgame/combat/map/Geometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace kostka::combat {

namespace {

/// How far one sees in each direction, as a shadow map does it: the view is cut into four quarters, and each holds the
/// nearest wall for a fan of rays. Depths are kept inverted, because those are linear along a wall.
class Horizon
{
public:
    /// The wall's ends count from the eye.
    void addWall(const QLineF& wall)
    {
        for (size_t quarter = 0; quarter < m_inverseDepths.size(); ++quarter)
            addToQuarter(m_inverseDepths[quarter], turned(wall.p1(), quarter), turned(wall.p2(), quarter));
    }

    bool sees(QPointF place) const
    {
        const size_t quarter = quarterOf(place);
        const QPointF ahead = turned(place, quarter);
        return ahead.x() < nearest || ahead.x() * m_inverseDepths[quarter][rayOf(ahead.y() / ahead.x())] < 1;
    }

    /// Whether all of the square around that middle is seen, or none of it. Empty if it takes a closer look.
    std::optional<bool> seesWhole(QPointF middle) const
    {
        const size_t quarter = quarterOf(middle);
        const QPointF ahead = turned(middle, quarter);
        const double front = ahead.x() - 0.5;
        const double back = ahead.x() + 0.5;
        const double left = ahead.y() - 0.5;
        const double right = ahead.y() + 0.5;
        if (std::max(-left, right) >= front)
            return std::nullopt;

        const float* fan = m_inverseDepths[quarter].data();
        const auto [least, most] = std::minmax_element(fan + rayOf(left / (left < 0 ? front : back)),
                                                       fan + rayOf(right / (right > 0 ? front : back)) + 1);
        if (back * *most < 1)
            return true;
        return front * *least >= 1 ? std::optional(false) : std::nullopt;
    }

    /// The squares that anything can be seen in.
    QRect reach(QPointF eye, double range) const
    {
        QRectF box(eye, QSizeF(nearest, nearest));
        for (size_t quarter = 0; quarter < m_inverseDepths.size(); ++quarter) {
            const double depth = 1 / std::max(1 / range, double(std::ranges::min(m_inverseDepths[quarter])));
            box |= QRectF(eye + turned({0, -depth}, (4 - quarter) % 4), eye + turned({depth, depth}, (4 - quarter) % 4))
                       .normalized();
        }
        return {squareAt(box.topLeft()), squareAt(box.bottomRight())};
    }

private:
    static constexpr int rays = 1024;
    static constexpr double halfOfRays = rays / 2.0;
    static constexpr double nearest = 1e-4;
    using Fan = std::array<float, rays>;

    static size_t quarterOf(QPointF place)
    {
        return std::abs(place.x()) >= std::abs(place.y()) ? (place.x() > 0 ? 0 : 2) : (place.y() > 0 ? 1 : 3);
    }

    static size_t rayOf(double slope) { return size_t(std::min(rays - 1, int((slope + 1) * halfOfRays))); }

    /// With x the depth in that quarter, and y across it.
    static QPointF turned(QPointF place, size_t quarter)
    {
        const QPointF half = quarter >= 2 ? -place : place;
        return quarter % 2 == 1 ? QPointF(half.y(), -half.x()) : half;
    }

    static void addToQuarter(Fan& fan, QPointF near, QPointF far)
    {
        if (near.x() > far.x())
            std::swap(near, far);
        if (far.x() <= nearest)
            return;
        if (near.x() < nearest)
            near += (far - near) * ((nearest - near.x()) / (far.x() - near.x()));

        // Each end as the ray that meets it, and its inverse depth.
        QPointF left((near.y() / near.x() + 1) * halfOfRays - 0.5, 1 / near.x());
        QPointF right((far.y() / far.x() + 1) * halfOfRays - 0.5, 1 / far.x());
        if (left.x() > right.x())
            std::swap(left, right);

        // A little wider than the wall, so that no ray slips between two that meet.
        constexpr double overlap = 0.01;
        const int first = int(std::ceil(std::clamp<double>(left.x() - overlap, 0, rays)));
        const int last = int(std::floor(std::clamp<double>(right.x() + overlap, -1, rays - 1)));
        const double width = std::max(right.x() - left.x(), 1e-9);
        for (int ray = first; ray <= last; ++ray) {
            const double share = std::clamp((ray - left.x()) / width, 0.0, 1.0);
            fan[size_t(ray)] = std::max(fan[size_t(ray)], float(left.y() + share * (right.y() - left.y())));
        }
    }

    std::array<Fan, 4> m_inverseDepths{};
};

/// `corner` is the square's, and counts from the eye.
FogMask::Spots spotsSeen(const Horizon& horizon, QPointF corner, double range)
{
    constexpr double halfDiagonal = 0.71;
    const QPointF middle = corner + QPointF(0.5, 0.5);
    const double distance = std::sqrt(QPointF::dotProduct(middle, middle));
    const std::optional<bool> isSeen = distance - halfDiagonal > range ? false : horizon.seesWhole(middle);
    if (isSeen && (!*isSeen || distance + halfDiagonal <= range))
        return *isSeen ? FogMask::wholeSquare : 0;

    constexpr int across = FogMask::spotsAcross;
    FogMask::Spots spots = 0;
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            const QPointF spot = corner + QPointF(column + 0.5, row + 0.5) / across;
            if (QPointF::dotProduct(spot, spot) <= range * range && horizon.sees(spot))
                spots |= FogMask::Spots(1) << (across * row + column);
        }
    }
    return spots;
}

void addSight(FogMask& seen, const BattleMap& map, const QList<QLineF>& blockers, QPointF eye)
{
    // The middle of a large token, or of a square that a slanted wall halves, may lie exactly on a wall.
    eye += QPointF(0.013, 0.007);

    const double range = map.sightRange + 0.5;
    Horizon horizon;
    for (const QLineF& blocker : blockers) {
        const QLineF wall = blocker.translated(-eye);
        if (std::min(wall.x1(), wall.x2()) <= range && std::max(wall.x1(), wall.x2()) >= -range &&
            std::min(wall.y1(), wall.y2()) <= range && std::max(wall.y1(), wall.y2()) >= -range)
            horizon.addWall(wall);
    }

    const QRect near = horizon.reach(eye, range) & map.squares();
    for (int y = near.top(); y <= near.bottom(); ++y) {
        for (int x = near.right(); x >= near.left(); --x) {
            if (seen.at({x, y}) != FogMask::wholeSquare)
                seen.add({x, y}, spotsSeen(horizon, QPointF(x, y) - eye, range));
        }
    }
}

} // namespace

QList<QLineF> sightBlockersOf(const BattleMap& map)
{
    QList<QLineF> blockers = map.walls;
    for (const MapPortal& door : map.doors) {
        if (!door.isOpen && door.kind != PortalKind::Grating)
            blockers << door.line;
    }
    return blockers;
}

FogMask sightFrom(const BattleMap& map, QPointF eye)
{
    return sightFrom(map, QList{eye});
}

FogMask sightFrom(const BattleMap& map, const QList<QPointF>& eyes)
{
    const QList<QLineF> blockers = sightBlockersOf(map);
    FogMask seen;
    for (const QPointF eye : eyes)
        addSight(seen, map, blockers, eye);
    return seen;
}

} // namespace kostka::combat
