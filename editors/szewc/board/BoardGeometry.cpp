#include "editors/szewc/board/BoardGeometry.h"

#include <QtMath>

namespace kostka::szewc {
namespace {

/// In boxes.
double paperMarginOf(const Shape& shape)
{
    return shape.isTorus() ? 0.5 : 0.3;
}

} // namespace

BoardGeometry::BoardGeometry(const Shape& shape, const QRectF& area, QPointF scroll, double labelSize)
    : m_shape(shape)
    , m_scroll(scroll)
    , m_labelSize(labelSize)
{
    // The boxes of a tiny board would be huge.
    constexpr double fewestBoxesAcross = 4;

    const QRectF room = area.adjusted(labelSize, labelSize, -1, -1);
    const auto across = [&](int boxes) { return std::max(boxes + 2 * paperMarginOf(shape), fewestBoxesAcross); };
    m_cellSize = std::min(room.width() / across(shape.width), room.height() / across(shape.height));

    m_board.setSize(QSizeF(shape.width, shape.height) * m_cellSize);
    m_board.moveCenter(room.center());
}

QRectF BoardGeometry::paperRect() const
{
    const double margin = paperMarginOf(m_shape) * m_cellSize;
    return m_board.adjusted(-margin, -margin, margin, margin);
}

bool BoardGeometry::isOnBoard(QPointF point) const
{
    return m_board.adjusted(-1, -1, 1, 1).contains(point);
}

std::vector<QPoint> BoardGeometry::visibleCells() const
{
    const QPoint corner = (-m_scroll).toPoint();

    std::vector<QPoint> cells;
    for (int y = -1; y <= m_shape.height; ++y) {
        for (int x = -1; x <= m_shape.width; ++x)
            cells.push_back(corner + QPoint(x, y));
    }
    return cells;
}

QPointF BoardGeometry::dotAt(QPoint cell) const
{
    return m_board.topLeft() + (cell + m_scroll) * m_cellSize;
}

QPointF BoardGeometry::centreOf(QPoint cell) const
{
    return dotAt(cell) + QPointF(m_cellSize, m_cellSize) / 2;
}

QLineF BoardGeometry::lineOf(EdgePlace place) const
{
    const QPoint from(place.x, place.y);
    return {dotAt(from), dotAt(from + (place.orientation == Orientation::Horizontal ? QPoint(1, 0) : QPoint(0, 1)))};
}

std::optional<Edge> BoardGeometry::edgeNear(QPointF point) const
{
    if (!paperRect().contains(point))
        return std::nullopt;

    const QPointF inBoxes = (point - dotAt({})) / m_cellSize;
    const QPoint dot = inBoxes.toPoint();
    if (std::abs(inBoxes.y() - dot.y()) < std::abs(inBoxes.x() - dot.x()))
        return m_shape.edgeAt({Orientation::Horizontal, qFloor(inBoxes.x()), dot.y()});
    return m_shape.edgeAt({Orientation::Vertical, dot.x(), qFloor(inBoxes.y())});
}

} // namespace kostka::szewc
