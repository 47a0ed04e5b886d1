#include "editors/dungeon/render/scene/Modelling.h"

#include "editors/dungeon/render/scene/Stonework.h"

#include <QVector3D>

#include <span>

namespace kostka::dungeon {
namespace {

bool isOutline(QRgb pixel)
{
    return std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) < 44;
}

QImage blurred(const QImage& image, int radius)
{
    const auto scaled = [](const QImage& from, QSize size) {
        return from.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    return scaled(scaled(scaled(image, image.size() / radius), image.size() * 2 / radius), image.size());
}

QRgb pixelOf(const QImage& image, int x, int y)
{
    const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(std::clamp(y, 0, image.height() - 1)));
    return row[std::clamp(x, 0, image.width() - 1)];
}

/// Takes the alpha for a height. It is 1 where that rises most steeply away from the upper left.
float slopeAt(const QImage& heights, int x, int y, int step)
{
    return float(qAlpha(pixelOf(heights, x + step, y + step)) - qAlpha(pixelOf(heights, x - step, y - step))) / 255;
}

QVector3D channelsIn(QRgb pixel)
{
    return {float(qRed(pixel)), float(qGreen(pixel)), float(qBlue(pixel))};
}

} // namespace

QImage modelled(const QImage& drawing)
{
    constexpr int solid = 200;
    constexpr int grainSide = 128;

    QImage image = drawing.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const int fine = std::max(2, image.width() / 80);
    const int broad = std::max(2, image.width() / 16);

    // Outlines become grooves between the parts.
    QImage parts = image;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(parts.bits()), size_t(parts.sizeInBytes()) / sizeof(QRgb)))
        pixel = isOutline(pixel) || qAlpha(pixel) < solid ? 0 : pixel;
    parts = blurred(parts, fine);

    const QImage body = blurred(image, broad);
    const QImage grain = paintStonework({.pieces = {1, 1},
                                         .colour = 0x808080,
                                         .variant = 0x808080,
                                         .mortar = 0x808080,
                                         .joint = -4,
                                         .relief = 0,
                                         .roughness = 0.45F},
                                        {grainSide, grainSide});

    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        const float fromAbove = 1.04F - 0.26F * float(y) / float(image.height());

        for (int x = 0; x < image.width(); ++x) {
            const int alpha = qAlpha(row[x]);
            if (alpha < solid)
                continue;

            QVector3D colour = channelsIn(row[x]);
            if (const QRgb around = pixelOf(parts, x, y); isOutline(row[x]) && qAlpha(around) > 8)
                colour = 0.4F * colour + channelsIn(around) * (0.3F * 255 / float(qAlpha(around)));

            const float grey = (colour.x() + colour.y() + colour.z()) / 3;
            const float light =
                1 + 0.34F * slopeAt(parts, x, y, (fine + 1) / 2) + 0.55F * slopeAt(body, x, y, broad / 2);
            colour = (0.82F * colour + QVector3D(0.19F, 0.18F, 0.16F) * grey) * light * fromAbove *
                     (float(qGreen(pixelOf(grain, x % grainSide, y % grainSide))) / 128);

            const auto channel = [&](int index) { return std::clamp(int(colour[index]), 0, alpha); };
            row[x] = qRgba(channel(0), channel(1), channel(2), alpha);
        }
    }
    return image;
}

} // namespace kostka::dungeon
