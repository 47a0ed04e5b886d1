#pragma once

#include "libgame/szewc/Shape.h"

#include <QLineF>
#include <QRect>

namespace kostka::szewc {

/// Where the parts of a board lie on the screen. A torus repeats without end, so any coordinates have a place.
class BoardGeometry
{
public:
    /// `scroll` is in boxes. `labelSize` is the room for the names of rows and columns.
    BoardGeometry(const Shape& shape, const QRectF& area, QPointF scroll, double labelSize);

    double cellSize() const { return m_cellSize; }
    double labelSize() const { return m_labelSize; }

    /// It holds each box once. The paper adds a margin.
    const QRectF& boardRect() const { return m_board; }
    QRectF paperRect() const;

    /// Whether the point lies on the board or its border, not in the margin.
    bool isOnBoard(QPointF point) const;

    /// The coordinates of every box that may touch the paper.
    std::vector<QPoint> visibleCells() const;

    QPointF dotAt(QPoint cell) const;
    QPointF centreOf(QPoint cell) const;
    QLineF lineOf(EdgePlace place) const;
    std::optional<Edge> edgeNear(QPointF point) const;

private:
    Shape m_shape;
    QPointF m_scroll;
    double m_labelSize;
    double m_cellSize;
    QRectF m_board;
};

} // namespace kostka::szewc
