#include "editors/combat/map/render/PlayersGround.h"

#include "editors/combat/map/render/MapGround.h"

#include <QPainter>

#include <cmath>

namespace kostka::combat {
namespace {

/// Paints over each pixel that comes within `margin` of an unknown spot. `pixelsOf` leads from the map's places to the
/// strip's pixels.
void coverUnknown(QImage& strip, const FogMask& known, const QRect& squares, const QTransform& pixelsOf, double margin)
{
    constexpr int across = FogMask::spotsAcross;
    const QRect spots = QRect(squares.topLeft() * across, squares.size() * across).adjusted(-1, -1, 1, 1);
    const auto isKnown = [&](int x, int y) {
        return x >= 0 && y >= 0 && (known.at({x / across, y / across}) >> (y % across * across + x % across) & 1) != 0;
    };

    QPainter painter(&strip);
    for (int y = spots.top(); y <= spots.bottom(); ++y) {
        for (int x = spots.left(); x <= spots.right(); ++x) {
            const int first = x;
            while (x <= spots.right() && !isKnown(x, y))
                ++x;
            if (x == first)
                continue;

            const QRectF run = pixelsOf.mapRect(QRectF(QPointF(first, y) / across, QSizeF(x - first, 1) / across));
            painter.fillRect(run.adjusted(-margin, -margin, margin, margin).toAlignedRect(), unknownGround);
        }
    }
}

/// One row of squares. It is covered before it is scaled, because scaling blends neighbouring pixels.
void paintKnownPicture(QPainter& painter, const PlayersMap& map, const MapImage& image, const MapViewport& view,
                       QRect row)
{
    while (!row.isEmpty() && map.known.at(row.topLeft()) == 0)
        row.setLeft(row.left() + 1);
    while (!row.isEmpty() && map.known.at(row.topRight()) == 0)
        row.setRight(row.right() - 1);

    // A halved picture has blended each pixel with a little of its neighbours. Its spots must be wider than that.
    constexpr double reachOfBlending = 1.5;
    constexpr double leastPixelsPerSquare = 2 * FogMask::spotsAcross;
    const QRectF& place = map.picture->place;
    const QImage& picture = image.atWidth(std::max(view.scale, leastPixelsPerSquare) * place.width());

    const QTransform pixelsOf =
        QTransform::fromTranslate(-place.left(), -place.top()) *
        QTransform::fromScale(picture.width() / place.width(), picture.height() / place.height());
    const QRectF shown = QRectF(row) & place;
    const QRectF exact = pixelsOf.mapRect(shown);

    // Only the pixels that lie wholly inside.
    constexpr double roundingError = 1e-6;
    const QRect source =
        QRect(QPoint(int(std::ceil(exact.left() - roundingError)), int(std::ceil(exact.top() - roundingError))),
              QPoint(int(exact.right() + roundingError) - 1, int(exact.bottom() + roundingError) - 1));
    const QRect target = view.wholePixelsOf(shown);
    if (row.isEmpty() || source.isEmpty() || target.isEmpty())
        return;

    QImage strip = picture.copy(source);
    coverUnknown(strip, map.known, row, pixelsOf * QTransform::fromTranslate(-source.left(), -source.top()),
                 &picture == &image.largest() ? -roundingError : reachOfBlending);
    painter.drawImage(target.topLeft(), strip.scaled(target.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace

QImage groundForPlayers(const PlayersMap& map, const MapImage& image, int pixelsPerSquare, QRect part)
{
    if (part.isNull())
        part = {{}, map.size};
    QImage result(part.size() * pixelsPerSquare, QImage::Format_RGB32);
    if (map.size.isEmpty() || result.isNull())
        return {};
    result.fill(unknownGround);

    const MapGround ground = MapGround::of(map);
    const MapViewport view{-part.topLeft() * pixelsPerSquare, double(pixelsPerSquare)};
    QPainter painter(&result);
    painter.setClipRect(view.wholePixelsOf(QRect({}, map.size)));
    MapLayers layers(painter, ground, view, result.size());
    if (map.picture && !image.isNull()) {
        for (int y = part.top(); y <= part.bottom(); ++y)
            paintKnownPicture(painter, map, image, view, {part.left(), y, part.width(), 1});
    } else {
        layers.paintFloor();
    }

    layers.paintDrawings();
    layers.paintWalls();
    layers.paintFog(map.known, map.inSight, {QColor(0x1c, 0x26, 0x3c, 140), unknownGround, unknownGround});
    layers.paintDoors();
    painter.end();
    return result;
}

} // namespace kostka::combat
