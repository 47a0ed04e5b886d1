#include "editors/battle/scenario/OwnPicture.h"

#include "libgame/battle/Scenario.h"

#include <QBuffer>
#include <QImageReader>

namespace kostka::battle {

Result<QByteArray> ownPictureFrom(const QByteArray& file)
{
    QBuffer source;
    source.setData(file);
    QImageReader reader(&source);
    reader.setAutoTransform(true);

    // Only plain bitmaps: a drawing could refer to other files.
    if (!QByteArrayList{"png", "jpeg", "bmp", "gif"}.contains(reader.format()))
        return fail(translate("BattleTab", "This is not a PNG, JPEG, BMP or GIF picture."));

    constexpr int mostMegapixels = 64;
    if (qint64(reader.size().width()) * reader.size().height() > mostMegapixels * 1'000'000LL)
        return fail(
            translate("BattleTab", "The picture has more than the limit of %1 million pixels.").arg(mostMegapixels));

    QImage image = reader.read();
    if (image.isNull())
        return fail(translate("BattleTab", "The picture is damaged."));

    const QSize largest(UnitType::mostPixelsAcross, UnitType::mostPixelsAcross);
    if (image.size().boundedTo(largest) != image.size())
        image = image.scaled(image.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    // Only the pixels are kept: a photograph's notes may say who took it, and where.
    image.convertTo(QImage::Format_ARGB32);
    QBuffer png;
    QImage(image.constBits(), image.width(), image.height(), image.format()).save(&png, "png");
    return png.data();
}

} // namespace kostka::battle
