#include "editors/battle/field/Pictures.h"

#include "editors/common/Art.h"
#include "libgame/battle/Stock.h"

#include <QPainter>
#include <QPixmapCache>

namespace kostka::battle {
namespace {

/// Scales a user's picture so that its feet are at the same height as in ours. Null if the bytes are damaged.
QPixmap framedOwnPicture(const QByteArray& png, int width)
{
    const QString key = QString("battle %1 %2").arg(qHash(png)).arg(width);
    QPixmap framed;
    if (QPixmapCache::find(key, &framed))
        return framed;

    const int ground = qRound(width * groundInPicture);
    const QImage image = QImage::fromData(png, "png");
    if (image.isNull() || ground < 1)
        return {};
    const QImage fitted = image.scaled(ground, ground, Qt::KeepAspectRatio, Qt::SmoothTransformation);

    framed = QPixmap(width, width);
    framed.fill(Qt::transparent);
    QPainter(&framed).drawImage((width - fitted.width()) / 2, ground - fitted.height(), fitted);
    QPixmapCache::insert(key, framed);
    return framed;
}

} // namespace

QColor colourOf(Faction flag)
{
    return flag == Faction::Soviet ? QColor(0xb8, 0x32, 0x2a) : QColor(0x3d, 0x4a, 0x5a);
}

QPixmap unitPicture(const UnitType& type, Faction flag, double width, double pixelRatio)
{
    if (!type.ownPicture.isEmpty()) {
        if (QPixmap own = framedOwnPicture(type.ownPicture, qRound(width * pixelRatio)); !own.isNull()) {
            own.setDevicePixelRatio(pixelRatio);
            return own;
        }
    }

    // Only names that we know become paths, so a file can lead nowhere else.
    const QString infantry = flag == Faction::Soviet ? "soviet-riflemen" : "german-infantry";
    return svgPicture(QString(":/battle/units/%1.svg").arg(gaitOfUnitPictured(type.picture) ? type.picture : infantry),
                      width, pixelRatio);
}

QPixmap obstaclePicture(const QString& name, double width, double pixelRatio)
{
    return svgPicture(QString(":/battle/terrain/%1.svg").arg(stockObstaclePictured(name) ? name : "rubble"), width,
                      pixelRatio);
}

QPixmap mirrored(const QPixmap& picture)
{
    return QPixmap::fromImage(picture.toImage().transformed(QTransform::fromScale(-1, 1)));
}

QIcon iconOnSnow(const QPixmap& picture)
{
    const int side = std::max(picture.width(), picture.height());
    QPixmap tile(side, side);
    tile.fill(Qt::transparent);

    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(snowColour);
    painter.drawRoundedRect(tile.rect(), 25, 25, Qt::RelativeSize);
    painter.drawPixmap(QRect(QPoint(side - picture.width(), side - picture.height()) / 2, picture.size()), picture);
    painter.end();

    // A selected entry keeps its true colours.
    QIcon tiled(tile);
    tiled.addPixmap(tile, QIcon::Selected);
    return tiled;
}

QIcon unitIcon(const UnitType& type, Faction flag)
{
    constexpr int iconPixels = 64;
    return iconOnSnow(unitPicture(type, flag, iconPixels, 1));
}

void paintCount(QPainter& painter, const QRectF& plate, int count, Faction flag)
{
    const double radius = flag == Faction::Soviet ? plate.height() / 2 : 1;
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(plate.height() * 0.72)));

    painter.save();
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(colourOf(flag));
    painter.drawRoundedRect(plate, radius, radius);
    painter.setFont(font);
    painter.drawText(plate, Qt::AlignCenter, QString::number(count));
    painter.restore();
}

} // namespace kostka::battle
