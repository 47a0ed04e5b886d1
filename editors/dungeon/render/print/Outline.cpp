#include "editors/dungeon/render/print/Outline.h"

#include <bitset>
#include <map>

namespace kostka::dungeon {
namespace {

/// For each corner of the grid, the directions in which a line leaves it.
using Corners = std::map<Cell, std::bitset<4>>;

/// Follows lines for as long as there are any, straight on where it can, and uses them up.
QPolygon traceFrom(Corners& corners, Cell at)
{
    QPolygon points;
    std::optional<Direction> heading;

    for (auto* ways = &corners[at]; ways->any();) {
        if (!heading || !ways->test(size_t(*heading))) {
            heading = *std::ranges::find_if(allDirections, [&](Direction way) { return ways->test(size_t(way)); });
            points.append({at.x, at.y});
        }

        ways->reset(size_t(*heading));
        at = at.beside(*heading);
        ways = &corners[at];
        ways->reset(size_t(opposite(*heading)));
    }

    points.append({at.x, at.y});
    return points;
}

} // namespace

QLine gridLineOf(Cell cell, Direction direction)
{
    const QPoint from(cell.x + (direction == Direction::East ? 1 : 0),
                      cell.y + (direction == Direction::South ? 1 : 0));
    const bool runsEast = direction == Direction::North || direction == Direction::South;
    return {from, from + (runsEast ? QPoint(1, 0) : QPoint(0, 1))};
}

std::vector<QPolygon> joinedLines(const std::vector<QLine>& lines)
{
    Corners corners;
    for (const QLine& line : lines) {
        const Direction direction = line.dx() > 0 ? Direction::East : Direction::South;
        corners[{line.x1(), line.y1()}].set(size_t(direction));
        corners[{line.x2(), line.y2()}].set(size_t(opposite(direction)));
    }

    // Loose ends come first, so that no line is begun in its middle. What remains are rings.
    std::vector<QPolygon> polylines;
    for (const auto& [corner, ways] : corners) {
        if (ways.count() % 2 == 1)
            polylines.push_back(traceFrom(corners, corner));
    }
    for (const auto& [corner, ways] : corners) {
        if (ways.any())
            polylines.push_back(traceFrom(corners, corner));
    }
    return polylines;
}

} // namespace kostka::dungeon
