#pragma once

#include "editors/dungeon/render/plan/PlanSymbols.h"
#include "libgame/dungeon/model/Place.h"

#include <QPainterPath>
#include <QPen>

namespace kostka::dungeon {

/// In cells.
inline constexpr double planWallWidth = 0.08;

/// A symbol that is ready to be painted around the origin.
class SymbolShape
{
public:
    /// `cellSize` is the length of a cell in the painter's units.
    SymbolShape(Symbol symbol, Direction facing, double cellSize = 1);

    /// For a painter whose unit is a pixel: moves the shape by `shift`, and straight lines onto whole pixels.
    void fitToPixels(double shift);

    QRectF bounds() const;
    void paint(QPainter& painter, const PlanInks& inks) const;

private:
    struct Part
    {
        QPainterPath path;
        Ink fill;
        Ink line;
        double width;
    };

    std::vector<Part> m_parts;
};

/// The control point of a wire's curve. A bow keeps it off the walls, and apart from one that runs the other way.
QPointF bowOf(const QLineF& wire, double cellSize);

/// The tip of an arrow that ends at `shaft.p2()`.
QPolygonF arrowHead(const QLineF& shaft, double length);

/// A bowed arrow.
void paintBow(QPainter& painter, const QLineF& wire, const QPen& pen, double cellSize = 1);

} // namespace kostka::dungeon
