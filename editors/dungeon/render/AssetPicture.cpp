#include "editors/dungeon/render/AssetPicture.h"

#include <QBuffer>
#include <QImageReader>

namespace kostka::dungeon {

QImage pictureOf(const Asset& asset, QSize largest)
{
    constexpr qint64 mostPixels = 4096LL * 4096;

    // Only plain bitmaps: a drawing could refer to other files.
    for (const char* format : {"png", "jpeg", "bmp", "gif", "webp"}) {
        QBuffer buffer;
        buffer.setData(asset.bytes);
        QImageReader reader(&buffer, format);
        reader.setAutoDetectImageFormat(false);

        const QSize size = reader.canRead() ? reader.size() : QSize();
        if (size.isEmpty() || qint64(size.width()) * size.height() > mostPixels)
            continue;
        if (size.boundedTo(largest) != size)
            reader.setScaledSize(size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
        return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    return {};
}

} // namespace kostka::dungeon
