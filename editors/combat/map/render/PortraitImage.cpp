#include "editors/combat/map/render/PortraitImage.h"

#include "editors/common/bitmaps/Bitmaps.h"

#include <QPainter>
#include <QSvgRenderer>

namespace kostka::combat {
namespace {

QImage squareOf(const Portrait& portrait, int pixels)
{
    if (const auto own = portrait.picture.isEmpty() ? QImage() : readBitmap(portrait.picture).value_or(QImage());
        !own.isNull()) {
        // In a tall picture the face is near the top.
        const int side = std::min(own.width(), own.height());
        return own.copy((own.width() - side) / 2, (own.height() - side) / 5, side, side)
            .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    QImage emblem(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    emblem.fill(Qt::transparent);
    QPainter painter(&emblem);
    QSvgRenderer(QString(":/portraits/%1.svg").arg(portrait.emblem)).render(&painter);
    painter.end();
    return emblem;
}

} // namespace

QImage portraitImage(const Portrait& portrait, int pixels, bool isOfParty, bool isFaded)
{
    const QImage square = squareOf(portrait, pixels);
    const double rim = std::max(1.5, pixels / 22.0);

    QImage token(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    token.fill(Qt::transparent);

    QPainter painter(&token);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isFaded ? 0.55 : 1);
    painter.setBrush(isFaded ? square.convertToFormat(QImage::Format_Grayscale8) : square);
    painter.setPen(QPen(isOfParty ? QColor(0xe0, 0xa8, 0x30) : QColor(0x3a, 0x30, 0x38), rim));
    painter.drawEllipse(QRectF(token.rect()).adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2));
    painter.end();
    return token;
}

} // namespace kostka::combat
