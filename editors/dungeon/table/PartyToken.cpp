#include "editors/dungeon/table/PartyToken.h"

#include "editors/dungeon/render/plan/PlanPainter.h"

#include <QPainter>

namespace kostka::dungeon {

void paintPartyToken(QPainter& painter, Cell cell)
{
    constexpr QColor gold(0xf2, 0xb1, 0x2c);
    constexpr QColor outline(0x3a, 0x28, 0x08);

    // From far off it is larger than its cell, so that it can still be found.
    const double size = std::max(1.0, 22 / painter.worldTransform().m11());

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(PlanPainter::rectOf(cell).center());
    painter.scale(size, size);

    painter.setPen(QPen(outline, 0.06));
    painter.setBrush(gold);
    painter.drawEllipse(QPointF(), 0.42, 0.42);

    painter.setPen(Qt::NoPen);
    painter.setBrush(outline);
    painter.drawEllipse(QPointF(0, -0.12), 0.12, 0.12);
    painter.drawChord(QRectF(-0.22, 0.04, 0.44, 0.44), 0, 180 * 16);
    painter.restore();
}

} // namespace kostka::dungeon
