#include "libgame/combat/map/Walking.h"

#include "libgame/combat/map/Geometry.h"
#include "libgame/combat/rules/RuleSet.h"

#include <algorithm>
#include <array>

namespace kostka::combat {

namespace {

/// The straight ones come first, so that a way does not zigzag.
constexpr std::array<QPoint, 8> walkingSteps{QPoint(1, 0), {0, 1},  {-1, 0},  {0, -1},
                                             {1, 1},       {-1, 1}, {-1, -1}, {1, -1}};

int feetOfSteps(Rules rules, int steps, int diagonals)
{
    return feetPerSquare * (steps + (ruleSetOf(rules).traits().alternatesDiagonals ? diagonals / 2 : 0));
}

/// By square of the area: a bit for each of the steps from it that a wall or a shut door bars.
std::vector<quint8> barredSteps(const BattleMap& map, const QRect& area)
{
    std::vector<quint8> barred(size_t(area.width()) * size_t(area.height()));
    const auto bar = [&](const QLineF& wall) {
        constexpr double longestStep = 1.42;
        const QRect near = squaresAround(wall, 1) & area;
        for (int y = near.top(); y <= near.bottom(); ++y) {
            for (int x = near.left(); x <= near.right(); ++x) {
                const QPointF middle = middleOfSquare({x, y});
                const double distance = distanceTo(wall, middle);
                quint8& bits = barred[size_t(y - area.top()) * size_t(area.width()) + size_t(x - area.left())];
                for (size_t step = 0; distance <= longestStep && step < walkingSteps.size(); ++step) {
                    if ((bits >> step & 1) == 0 && linesCross({middle, middle + walkingSteps[step]}, wall))
                        bits |= quint8(1U << step);
                }
            }
        }
    };

    std::ranges::for_each(map.walls, bar);
    for (const MapPortal& door : map.doors) {
        if (!door.isOpen)
            bar(door.line);
    }
    return barred;
}

} // namespace

int feetBetween(Rules rules, QPoint from, QPoint to)
{
    const int across = std::abs(to.x() - from.x());
    const int down = std::abs(to.y() - from.y());
    return feetOfSteps(rules, std::max(across, down), std::min(across, down));
}

int feetAlong(Rules rules, QPoint from, const QList<QPoint>& way)
{
    int diagonals = 0;
    for (const QPoint square : way) {
        diagonals += (square - from).manhattanLength() > 1 ? 1 : 0;
        from = square;
    }
    return feetOfSteps(rules, int(way.size()), diagonals);
}

Walkways::Walkways(const BattleMap& map, QPoint from, const FogMask* known)
    : m_area(QRect(from, from).adjusted(-farthest, -farthest, farthest, farthest) & map.squares())
    , m_cameFrom(size_t(m_area.width()) * size_t(m_area.height()), -1)
{
    if (!m_area.contains(from))
        return;

    FogMask floor;
    for (const QRect& part : map.floor) {
        const QRect near = part & m_area;
        for (int i = 0; i < near.width() * near.height(); ++i)
            floor.add(near.topLeft() + QPoint(i % near.width(), i / near.width()), FogMask::wholeSquare);
    }
    const auto canEnter = [&](QPoint square) {
        return m_area.contains(square) && m_cameFrom[size_t(indexOf(square))] < 0 &&
               (map.floor.isEmpty() || floor.at(square) != 0) && (!known || known->contains(middleOfSquare(square)));
    };

    const std::vector<quint8> barred = barredSteps(map, m_area);
    m_reached << from;
    m_cameFrom[size_t(indexOf(from))] = 0;
    for (int done = 0; done < m_reached.size(); ++done) {
        const QPoint here = m_reached[done];
        for (size_t step = 0; step < walkingSteps.size(); ++step) {
            if (const QPoint next = here + walkingSteps[step];
                (barred[size_t(indexOf(here))] >> step & 1) == 0 && canEnter(next)) {
                m_cameFrom[size_t(indexOf(next))] = done;
                m_reached << next;
            }
        }
    }
}

QList<QPoint> Walkways::wayTo(QPoint square) const
{
    QList<QPoint> way;
    if (!m_area.contains(square) || m_cameFrom[size_t(indexOf(square))] < 0)
        return way;
    for (; square != m_reached.first(); square = m_reached[m_cameFrom[size_t(indexOf(square))]])
        way.prepend(square);
    return way;
}

qsizetype Walkways::indexOf(QPoint square) const
{
    return qsizetype(square.y() - m_area.top()) * m_area.width() + (square.x() - m_area.left());
}

} // namespace kostka::combat
