#pragma once

#include "libgame/combat/map/Geometry.h"

#include <QRectF>

namespace kostka::combat {

/// Where a map's places lie on a widget or an image.
struct MapViewport
{
    QPointF origin;    ///< the pixel of the map's top left corner
    double scale = 32; ///< pixels for each square

    QPointF pixelOf(QPointF place) const { return origin + place * scale; }
    QPointF placeAt(QPointF pixel) const { return (pixel - origin) / scale; }
    QLineF pixelsOf(const QLineF& line) const { return {pixelOf(line.p1()), pixelOf(line.p2())}; }
    QRectF pixelsOf(const QRectF& places) const { return {pixelOf(places.topLeft()), places.size() * scale}; }

    /// Rounded so that neighbours meet with no seam.
    QRect wholePixelsOf(const QRectF& places) const
    {
        return {pixelOf(places.topLeft()).toPoint(), pixelOf(places.bottomRight()).toPoint() - QPoint(1, 1)};
    }

    /// Those that show on so many pixels.
    QRect squaresIn(QSize pixels) const
    {
        return {squareAt(placeAt({})), squareAt(placeAt(QPointF(pixels.width(), pixels.height())))};
    }

    bool operator==(const MapViewport&) const = default;
};

} // namespace kostka::combat
