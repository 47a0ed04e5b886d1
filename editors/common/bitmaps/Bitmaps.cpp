#include "editors/common/bitmaps/Bitmaps.h"

#include <QBuffer>
#include <QImageReader>

namespace kostka {
namespace {

/// A drawing could refer to other files.
bool readsPlainBitmap(const QImageReader& reader)
{
    return QByteArrayList{"png", "jpeg", "webp", "bmp", "gif"}.contains(reader.format());
}

} // namespace

bool isBitmap(const QByteArray& file)
{
    QBuffer source;
    source.setData(file);
    const QImageReader reader(&source);
    return readsPlainBitmap(reader) && reader.size().isValid();
}

Result<QImage> readBitmap(const QByteArray& file, int mostMegapixels)
{
    // Qt's own limit is below the size of a large map.
    [[maybe_unused]] static const bool hasRoom = [] {
        constexpr int mebibytes = 640;
        QImageReader::setAllocationLimit(mebibytes);
        return true;
    }();

    QBuffer source;
    source.setData(file);
    QImageReader reader(&source);
    reader.setAutoTransform(true);
    if (!readsPlainBitmap(reader))
        return fail(translate("OwnPicture", "This is not a PNG, JPEG, WebP, BMP or GIF picture."));
    if (qint64(reader.size().width()) * reader.size().height() > mostMegapixels * 1'000'000LL)
        return fail(
            translate("OwnPicture", "The picture has more than the limit of %1 million pixels.").arg(mostMegapixels));

    QImage image = reader.read();
    if (image.isNull())
        return fail(translate("OwnPicture", "The picture is damaged."));
    return image;
}

} // namespace kostka
