#include "editors/combat/map/render/MarkArt.h"

#include <QPainter>
#include <QPainterPath>

namespace kostka::combat {
namespace {

constexpr QColor markInk(0x4a, 0x3d, 0x31);

// Each paints a square of 100 by 100.

void paintStairs(QPainter& painter, bool leadsUp)
{
    for (int step = 0; step < 5; ++step) {
        const double half = leadsUp ? 36 - 6 * (4 - step) : 36 - 6 * step;
        painter.drawLine(QLineF(50 - half, 18 + 16 * step, 50 + half, 18 + 16 * step));
    }
}

void paintLiquid(QPainter& painter, const QColor& colour)
{
    painter.fillRect(QRectF(0, 0, 100, 100), colour);
    QPainterPath waves;
    for (const double y : {35, 65}) {
        waves.moveTo(18, y);
        waves.cubicTo(40, y - 22, 60, y + 22, 82, y);
    }
    painter.strokePath(waves, QPen(colour.lighter(140), 5, Qt::SolidLine, Qt::RoundCap));
}

void paintSign(QPainter& painter, MarkKind kind)
{
    switch (kind) {
    case MarkKind::StairsUp:
    case MarkKind::StairsDown: paintStairs(painter, kind == MarkKind::StairsUp); break;
    case MarkKind::Water: paintLiquid(painter, {0x6c, 0xa6, 0xcf}); break;
    case MarkKind::Lava: paintLiquid(painter, {0xd9, 0x5b, 0x2b}); break;
    case MarkKind::Pit:
        painter.setBrush(QColor(0x24, 0x20, 0x1e));
        painter.drawRoundedRect(QRectF(16, 16, 68, 68), 8, 8);
        break;
    case MarkKind::Teleport:
        painter.setPen(QPen(QColor(0x7a, 0x4b, 0xb8), 6));
        for (const double radius : {8, 21, 34})
            painter.drawEllipse(QPointF(50, 50), radius, radius);
        break;
    case MarkKind::Trap:
        painter.setPen(QPen(QColor(0xb8, 0x32, 0x2a), 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(QPolygonF({{50, 16}, {86, 80}, {14, 80}}));
        painter.drawLine(50, 42, 50, 57);
        painter.drawPoint(50, 69);
        break;
    case MarkKind::Pillar:
        painter.setBrush(QColor(0x9a, 0x90, 0x80));
        painter.drawEllipse(QPointF(50, 50), 30, 30);
        break;
    case MarkKind::Exit:
        painter.setPen(QPen(QColor(0x2e, 0x7d, 0x5b), 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{50, 20}, {22, 20}, {22, 80}, {50, 80}}));
        painter.drawPolyline(QPolygonF({{66, 34}, {82, 50}, {66, 66}}));
        painter.drawLine(42, 50, 80, 50);
        break;
    }
}

} // namespace

void paintMapMark(QPainter& painter, const QRectF& square, const MapMark& mark)
{
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / 100, square.height() / 100);
    painter.setBrush(Qt::NoBrush);
    if (mark.isSecret) {
        painter.setPen(QPen(QColor(0x8e, 0x44, 0xad), 5, Qt::DotLine));
        painter.drawRect(QRectF(6, 6, 88, 88));
        painter.setOpacity(0.6);
    }
    painter.setPen(QPen(markInk, 6, Qt::SolidLine, Qt::RoundCap));
    paintSign(painter, mark.kind);
    painter.restore();
}

} // namespace kostka::combat
