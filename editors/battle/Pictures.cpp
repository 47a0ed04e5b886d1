#include "editors/battle/Pictures.h"

#include "editors/common/Art.h"

#include <QPainter>

namespace kostka::battle {
namespace {

constexpr int cursorSize = 32;

/// A name from a file must not lead out of its folder.
QPixmap pictureIn(const QString& folder, const QString& name, const QString& fallback, double width, double pixelRatio)
{
    const QString pattern = ":/battle/%1/%2.svg";
    const QPixmap picture = name.contains(u'/') ? QPixmap() : svgPicture(pattern.arg(folder, name), width, pixelRatio);
    return picture.isNull() ? svgPicture(pattern.arg(folder, fallback), width, pixelRatio) : picture;
}

} // namespace

QColor colourOf(Side side)
{
    return side == Side::Soviet ? QColor(0xb8, 0x32, 0x2a) : QColor(0x3d, 0x4a, 0x5a);
}

QPixmap unitPicture(const UnitType& type, Side side, double width, double pixelRatio)
{
    return pictureIn("units", type.picture, side == Side::Soviet ? "soviet-riflemen" : "german-infantry", width,
                     pixelRatio);
}

QPixmap obstaclePicture(const Obstacle& obstacle, double width, double pixelRatio)
{
    return pictureIn("terrain", obstacle.picture, "rubble", width, pixelRatio);
}

void paintFacing(QPainter& painter, QPointF corner, const QPixmap& picture, bool facesLeft)
{
    painter.save();
    painter.translate(corner.toPoint());
    if (facesLeft) {
        painter.translate(picture.deviceIndependentSize().width(), 0);
        painter.scale(-1, 1);
    }
    painter.drawPixmap(0, 0, picture);
    painter.restore();
}

void paintCount(QPainter& painter, const QRectF& plate, const Stack& stack)
{
    const double radius = stack.side == Side::Soviet ? plate.height() / 2 : 1;
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(plate.height() * 0.72)));

    painter.save();
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(colourOf(stack.side));
    painter.drawRoundedRect(plate, radius, radius);
    painter.setFont(font);
    painter.drawText(plate, Qt::AlignCenter, QString::number(stack.count));
    painter.restore();
}

QCursor moveCursor(double pixelRatio)
{
    return QCursor(svgPicture(":/battle/cursors/crosshair.svg", cursorSize, pixelRatio));
}

QCursor shotCursor(double pixelRatio)
{
    return QCursor(svgPicture(":/battle/cursors/shot.svg", cursorSize, pixelRatio));
}

QCursor swordCursor(double degrees, double pixelRatio)
{
    const QPixmap sword = svgPicture(":/battle/cursors/sword.svg", cursorSize, pixelRatio);
    return QCursor(sword.transformed(QTransform().rotate(degrees), Qt::SmoothTransformation));
}

} // namespace kostka::battle
