#include "editors/common/OwnPicture.h"

#include "editors/common/Progress.h"
#include "libgame/core/files/Files.h"

#include <QBuffer>
#include <QImageReader>

namespace kostka {

Result<QImage> readOwnPicture(const QByteArray& file, int mostPixelsAcross)
{
    QBuffer source;
    source.setData(file);
    QImageReader reader(&source);
    reader.setAutoTransform(true);

    // Only plain bitmaps: a drawing could refer to other files.
    if (!QByteArrayList{"png", "jpeg", "bmp", "gif"}.contains(reader.format()))
        return fail(translate("OwnPicture", "This is not a PNG, JPEG, BMP or GIF picture."));

    constexpr int mostMegapixels = 64;
    if (qint64(reader.size().width()) * reader.size().height() > mostMegapixels * 1'000'000LL)
        return fail(
            translate("OwnPicture", "The picture has more than the limit of %1 million pixels.").arg(mostMegapixels));

    QImage image = reader.read();
    if (image.isNull())
        return fail(translate("OwnPicture", "The picture is damaged."));

    const QSize largest(mostPixelsAcross, mostPixelsAcross);
    if (image.size().boundedTo(largest) != image.size())
        image = image.scaled(image.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return image;
}

Result<QByteArray> ownPictureFrom(const QByteArray& file, int mostPixelsAcross)
{
    return readOwnPicture(file, mostPixelsAcross).map([](QImage image) {
        // Only the pixels are kept: a photograph's notes may say who took it, and where.
        image.convertTo(QImage::Format_ARGB32);
        QBuffer png;
        QImage(image.constBits(), image.width(), image.height(), image.format()).save(&png, "png");
        return png.data();
    });
}

std::optional<Result<QByteArray>> loadOwnPicture(QWidget* parent, const QString& path, int mostPixelsAcross)
{
    Result<QByteArray> picture;
    const auto read = [&](const std::stop_token& /*stop*/) {
        picture = parseFile(path, [&](const QByteArray& file) { return ownPictureFrom(file, mostPixelsAcross); });
    };
    if (!runWithProgress(parent, translate("OwnPicture", "Reading the picture…"), read))
        return std::nullopt;
    return picture;
}

} // namespace kostka
