#include "editors/combat/bestiary/PortraitArt.h"

#include "editors/common/Art.h"
#include "editors/common/FileDialogs.h"
#include "editors/common/OwnPicture.h"

#include <QPainter>
#include <QPixmapCache>

namespace kostka::combat {
namespace {

QImage squareOf(const Portrait& portrait, int pixels)
{
    const auto own = readOwnPicture(portrait.picture, Portrait::mostPixelsAcross);
    if (!own)
        return svgPicture(QString(":/portraits/%1.svg").arg(portrait.emblem), pixels, 1).toImage();

    // In a tall picture the face is near the top.
    const int side = std::min(own->width(), own->height());
    return own->copy((own->width() - side) / 2, (own->height() - side) / 5, side, side)
        .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QPixmap tokenOf(const Portrait& portrait, int width, double pixelRatio, bool isOfParty, bool isFaded)
{
    const int pixels = std::max(1, qRound(width * pixelRatio));
    const QString key = QString("token %1 %2 %3 %4 %5")
                            .arg(portrait.emblem)
                            .arg(qHash(portrait.picture))
                            .arg(pixels)
                            .arg(int(isOfParty))
                            .arg(int(isFaded));

    QPixmap token;
    if (!QPixmapCache::find(key, &token)) {
        const QImage square = squareOf(portrait, pixels);
        const double rim = std::max(1.5, pixels / 22.0);

        token = QPixmap(pixels, pixels);
        token.fill(Qt::transparent);

        QPainter painter(&token);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isFaded ? 0.55 : 1);
        painter.setBrush(isFaded ? square.convertToFormat(QImage::Format_Grayscale8) : square);
        painter.setPen(QPen(isOfParty ? QColor(0xe0, 0xa8, 0x30) : QColor(0x3a, 0x30, 0x38), rim));
        painter.drawEllipse(QRectF(token.rect()).adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2));
        painter.end();
        QPixmapCache::insert(key, token);
    }
    token.setDevicePixelRatio(pixelRatio);
    return token;
}

void askForPortrait(QWidget* parent, const std::function<void(const Result<QByteArray>&)>& take)
{
    askForFiles(parent, translate("Bestiary", "Pictures"), "*.png *.jpg *.jpeg *.bmp *.gif", [=](const QString& path) {
        if (const auto picture = loadOwnPicture(parent, path, Portrait::mostPixelsAcross))
            take(*picture);
    });
}

} // namespace kostka::combat
