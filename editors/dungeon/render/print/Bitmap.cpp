#include "editors/dungeon/render/print/Bitmap.h"

#include <QBuffer>
#include <QPainter>

#include <cmath>

namespace kostka::dungeon {

Result<Bitmap> paintBitmap(QSize squares, const PrintOptions& options, const std::function<void(QPainter&)>& paint)
{
    const int byArea = int(std::sqrt(double(printLimits::pixels) / squares.width() / squares.height()));
    const int byLength = printLimits::pixelsAcross / std::max(squares.width(), squares.height());

    Bitmap bitmap{.pixelsPerSquare = std::min({options.pixelsPerSquare, byArea, byLength})};
    if (bitmap.pixelsPerSquare < options.pixelsPerSquare) {
        bitmap.png.losses.append(
            translate("DungeonTab", "To keep the picture's size down, a square has only %1 pixels.")
                .arg(bitmap.pixelsPerSquare));
    }

    const bool isLegible = bitmap.pixelsPerSquare >= printLimits::leastPixelsPerSquare;
    QImage image(isLegible ? squares * bitmap.pixelsPerSquare : QSize(), QImage::Format_Grayscale8);
    if (image.isNull())
        return fail(tooLargeForPicture(squares));

    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(bitmap.pixelsPerSquare, bitmap.pixelsPerSquare);
    paint(painter);
    painter.end();

    const int dotsPerMetre = qRound(bitmap.pixelsPerSquare * 1000 / options.squareMillimetres);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);

    if (QBuffer buffer(&bitmap.png.bytes); !image.save(&buffer, "png"))
        return fail(tooLargeForPicture(squares));
    return bitmap;
}

Text tooLargeForPicture(QSize squares)
{
    return translate("DungeonTab", "A picture of %1 by %2 squares is too large. Export one layer, or a PDF.")
        .arg(squares.width())
        .arg(squares.height());
}

} // namespace kostka::dungeon
