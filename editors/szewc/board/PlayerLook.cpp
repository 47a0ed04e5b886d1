#include "editors/szewc/board/PlayerLook.h"

#include <QPainter>

namespace kostka::szewc {

QColor colourOf(Player player)
{
    return player == Player::First ? QColor(0x2f, 0x86, 0xc9) : QColor(0xe0, 0x8a, 0x1e);
}

void paintTile(QPainter& painter, const QRectF& rect, Player player)
{
    const double size = rect.width();
    const QPointF centre = rect.center();

    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(player));
    painter.drawRoundedRect(rect, size / 8, size / 8);

    painter.setPen(QPen(QColor(255, 255, 255, 220), size / 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    if (player == Player::First) {
        painter.drawEllipse(centre, size / 5, size / 5);
    } else {
        const QPointF across(size / 4, 0);
        const QPointF down(0, size / 4);
        painter.drawPolygon(QPolygonF({centre - across, centre - down, centre + across, centre + down}));
    }
}

} // namespace kostka::szewc
