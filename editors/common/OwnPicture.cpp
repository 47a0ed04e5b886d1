#include "editors/common/OwnPicture.h"

#include "editors/common/Progress.h"
#include "editors/common/bitmaps/Bitmaps.h"
#include "libgame/core/files/Files.h"

#include <QBuffer>

namespace kostka {

Result<QByteArray> ownPictureFrom(const QByteArray& file, int mostPixelsAcross)
{
    return readBitmap(file).map([&](QImage image) {
        const QSize largest(mostPixelsAcross, mostPixelsAcross);
        if (image.size().boundedTo(largest) != image.size())
            image = image.scaled(image.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                 Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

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
