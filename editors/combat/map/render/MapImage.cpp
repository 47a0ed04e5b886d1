#include "editors/combat/map/render/MapImage.h"

#include "editors/common/bitmaps/Bitmaps.h"

#include <map>
#include <mutex>

namespace kostka::combat {
namespace {

QList<QImage> halvingsOf(QImage image)
{
    // Picking pixels, unlike blending them, brings nothing from under the fog into the open.
    constexpr QSize mostPixels(8192, 8192);
    if (image.size().boundedTo(mostPixels) != image.size())
        image = image.scaled(image.size().scaled(mostPixels, Qt::KeepAspectRatio).expandedTo({1, 1}));
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);

    constexpr int smallest = 128;
    QList<QImage> levels{image};
    while (std::min(levels.last().width(), levels.last().height()) > smallest)
        levels << levels.last().scaled(levels.last().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return levels;
}

} // namespace

Result<MapImage> MapImage::decode(const MapPicture& picture)
{
    // The tracker, the player window and the server ask at the same moment, and then wait for one decoding.
    static std::mutex mutex;
    static std::map<QByteArray, std::weak_ptr<const QList<QImage>>> decoded;
    const std::scoped_lock lock(mutex);

    MapImage image;
    image.m_digest = picture.digest;
    image.m_levels = decoded[picture.digest].lock();
    if (image.m_levels)
        return image;

    return readBitmap(picture.bytes, mostMegapixels).map([&](QImage&& pixels) {
        decoded[picture.digest] = image.m_levels = std::make_shared<const QList<QImage>>(halvingsOf(std::move(pixels)));
        return image;
    });
}

const QImage& MapImage::atWidth(double pixels) const
{
    qsizetype level = m_levels->size() - 1;
    while (level > 0 && m_levels->at(level).width() < pixels)
        --level;
    return m_levels->at(level);
}

} // namespace kostka::combat
