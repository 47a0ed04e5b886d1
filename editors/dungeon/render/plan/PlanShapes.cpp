#include "editors/dungeon/render/plan/PlanShapes.h"

#include <QPainter>
#include <QTextStream>

#include <cmath>

namespace kostka::dungeon {
namespace {

QPainterPath parsedPath(const char* commands)
{
    QTextStream stream{QByteArray(commands)};
    const auto number = [&] {
        double value = 0;
        stream >> value;
        return value;
    };
    const auto point = [&] { return QPointF{number(), number()}; };

    QPainterPath path;
    while (!stream.atEnd()) {
        char letter = 0;
        stream >> Qt::ws >> letter;
        const QPointF first = letter == 'Z' ? QPointF() : point();

        switch (letter) {
        case 'M': path.moveTo(first); break;
        case 'L': path.lineTo(first); break;
        case 'Q': path.quadTo(first, point()); break;
        case 'R': path.addRect(QRectF(first, first + point())); break;
        case 'Z': path.closeSubpath(); break;
        default: const double radius = number(); path.addEllipse(first, radius, radius);
        }
    }
    return path;
}

bool isRectilinear(const QPainterPath& path)
{
    for (int i = 1; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        const QPointF step = QPointF(element) - QPointF(path.elementAt(i - 1));
        if (element.isCurveTo() || (element.isLineTo() && !qFuzzyIsNull(step.x()) && !qFuzzyIsNull(step.y())))
            return false;
    }
    return true;
}

} // namespace

SymbolShape::SymbolShape(Symbol symbol, Direction facing, double cellSize)
{
    const double scale = cellSize / 100;
    const QTransform transform = QTransform::fromScale(scale, scale).rotate(90 * int(facing));

    for (const SymbolPart& part : partsOf(symbol)) {
        const double width = part.line == Ink::None ? 0 : part.width * scale;
        m_parts.push_back({transform.map(parsedPath(part.path)), part.fill, part.line, width});
    }
}

void SymbolShape::fitToPixels(double shift)
{
    for (Part& part : m_parts) {
        part.path.translate(shift, shift);
        if (part.line != Ink::None)
            part.width = std::max(part.fill == Ink::None ? 1.0 : 0.6, part.width);

        // Rounding would wipe out bars that are thinner than a pixel.
        const bool isTooFine = part.line == Ink::None && part.path.length() < 2 * part.path.elementCount();
        if (isTooFine || !isRectilinear(part.path))
            continue;

        part.width = std::round(part.width);
        const auto snapped = [&](double value) { return std::round(value - part.width / 2) + part.width / 2; };
        for (int i = 0; i < part.path.elementCount(); ++i)
            part.path.setElementPositionAt(i, snapped(part.path.elementAt(i).x), snapped(part.path.elementAt(i).y));
    }
}

QRectF SymbolShape::bounds() const
{
    QRectF bounds;
    for (const Part& part : m_parts)
        bounds |= part.path.controlPointRect() + (QMarginsF() + part.width / 2);
    return bounds;
}

void SymbolShape::paint(QPainter& painter, const PlanInks& inks) const
{
    for (const Part& part : m_parts) {
        const QPen pen(inks[part.line], part.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        painter.setPen(part.line == Ink::None ? QPen(Qt::NoPen) : pen);
        painter.setBrush(part.fill == Ink::None ? QBrush() : QBrush(inks[part.fill]));
        painter.drawPath(part.path);
    }
}

QPointF bowOf(const QLineF& wire, double cellSize)
{
    const double share = std::min(0.2, 2 * cellSize / wire.length());
    return wire.center() + QPointF(wire.dy(), -wire.dx()) * share;
}

QPolygonF arrowHead(const QLineF& shaft, double length)
{
    const QPointF back = (shaft.p1() - shaft.p2()) * (length / shaft.length());
    const QPointF barb = QPointF(back.y(), -back.x()) * 0.38;
    return QPolygonF({shaft.p2(), shaft.p2() + back + barb, shaft.p2() + back - barb});
}

void paintBow(QPainter& painter, const QLineF& wire, const QPen& pen, double cellSize)
{
    if (wire.isNull())
        return;

    const QPointF bow = bowOf(wire, cellSize);
    const QPolygonF head = arrowHead({bow, wire.p2()}, std::max(0.2 * cellSize, 5 * pen.widthF()));

    QPainterPath curve(wire.p1());
    curve.quadTo(bow, (head[1] + head[2]) / 2);
    painter.strokePath(curve, pen);

    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(head);
}

} // namespace kostka::dungeon
