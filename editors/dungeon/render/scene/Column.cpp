#include "editors/dungeon/render/scene/Column.h"

#include "editors/dungeon/render/scene/Sampling.h"

namespace kostka::dungeon {
namespace {

uint texelAcross(const Strip& strip)
{
    return uint(std::clamp(strip.across * fixedOne, 0.0F, fixedOne - 1)) * uint(strip.level->width);
}

/// From 0 at the strip's top to 1 at its bottom.
double shareDown(const Strip& strip, int row)
{
    return (row + 0.5 - strip.top) / strip.height;
}

} // namespace

Rows Strip::inkedRows() const
{
    const Rows inked = level->inked[texelAcross(*this) >> 16];
    const float scale = height / float(level->height);
    return {rowBelow(top + float(inked.top) * scale), rowBelow(top + float(inked.bottom) * scale)};
}

int Strip::alphaAt(int row) const
{
    const auto y = int(std::clamp(shareDown(*this, row), 0.0, 1.0) * level->height);
    return qAlpha(level->column(texelAcross(*this) >> 16)[y]);
}

void Column::fill(Rows rows, QRgb colour) const
{
    if (!rows.isEmpty())
        std::fill(pixels.begin() + rows.top, pixels.begin() + rows.bottom, colour);
}

void Column::paint(Rows rows, const Strip& strip) const
{
    const quint32 step = repeatingShare(1 / strip.height);
    quint32 share = repeatingShare(shareDown(strip, rows.top));

    const uint across = texelAcross(strip);
    const auto height = uint(strip.level->height);
    const QRgb* column = strip.level->column(across >> 16);
    const Shade shade = strip.shade;
    QRgb* target = pixels.data();

    for (int y = rows.top; y < rows.bottom; ++y, share += step)
        target[y] =
            narrowed(sampleTexels(column, height + 1, across, (share >> 16) * height, shade.light) + shade.haze);
}

void Column::blend(Rows rows, const Strip& strip) const
{
    rows = rows.within(strip.inkedRows());
    if (rows.isEmpty())
        return;

    const auto height = uint(strip.level->height);
    const uint last = (height << 16) - 1;
    const auto step = uint(std::min(float(height) * fixedOne / strip.height, float(last)));
    auto down = uint(std::clamp(shareDown(strip, rows.top), 0.0, 1.0) * last);

    const uint across = texelAcross(strip);
    const QRgb* column = strip.level->column(across >> 16);
    const uint light = strip.shade.light;
    const WideColour haze = strip.shade.haze >> 8 & lowBytes;
    QRgb* target = pixels.data();

    for (int y = rows.top; y < rows.bottom; ++y, down += step) {
        const WideColour colour = sampleTexels(column, height + 1, across, std::min(down, last), 256) >> 8 & lowBytes;
        const auto cover = uint((colour >> 48) + (colour >> 55));
        target[y] = narrowed(colour * light + haze * cover + widened(target[y]) * (256 - cover));
    }
}

void Column::darken(Rows rows, float lit, float dark, const Shade& shade) const
{
    const WideColour haze = shade.haze >> 8 & lowBytes;
    const float step = 256 / (dark - lit);

    for (int y = rows.top; y < rows.bottom; ++y) {
        const auto share = uint(std::clamp((float(y) - lit) * step, 0.0F, 256.0F));
        QRgb& pixel = pixels[size_t(y)];
        pixel = narrowed(widened(pixel) * (256 - share) + haze * share);
    }
}

} // namespace kostka::dungeon
