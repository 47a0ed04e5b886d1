#include "editors/dungeon/render/scene/PixelColumn.h"

#include "editors/dungeon/render/scene/Sampling.h"

namespace kostka::dungeon {
namespace {

uint texelAcross(const Strip& strip)
{
    return uint(std::clamp(strip.across * fixedOne, 0.0F, fixedOne - 1)) * uint(strip.level->width);
}

/// The blend of two texels at `down`, times 256.
inline WideColour texelAt(const WideColour* texels, uint down)
{
    const uint toLower = down >> 8 & 255;
    texels += down >> 16;
    return texels[0] * (256 - toLower) + texels[1] * toLower;
}

/// Converts an alpha from 0 to 255 into a weight from 0 to 256.
inline uint coverOf(uint alpha)
{
    return alpha + (alpha >> 7);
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

void PixelColumn::fill(Rows rows, QRgb colour)
{
    if (!rows.isEmpty())
        std::fill(m_pixels.begin() + rows.top, m_pixels.begin() + rows.bottom, colour);
}

/// A near surface has fewer texels than pixels, so each texel is blended sideways and shaded only once.
PixelColumn::Walk PixelColumn::shadeTexels(Rows rows, const Strip& strip, bool repeats)
{
    const Texture::Level& level = *strip.level;
    const auto height = uint(level.height);
    const double share = shareDown(strip, rows.top);
    const uint start = repeats ? (repeatingShare(share) >> 16) * height
                               : uint(std::clamp(share * fixedOne, 0.0, fixedOne - 1.0)) * height;
    const Walk walk{start & 0xffff, uint(std::min(1.0F, 1 / strip.height) * fixedOne * float(height))};

    const uint across = texelAcross(strip);
    const uint ofRight = (across >> 8 & 255) * strip.opacity >> 8;
    const uint ofLeft = strip.opacity - ofRight;
    const QRgb* left = level.column(across >> 16);
    const QRgb* right = level.column((across >> 16) + 1);
    const uint light = strip.shade.light;
    const WideColour haze = strip.shade.haze >> 8 & lowBytes;

    const size_t count = ((walk.down + quint64(walk.step) * uint(rows.bottom - rows.top - 1)) >> 16) + 2;
    m_texels.resize(std::max(m_texels.size(), count));

    // Prefetch the texels that the next columns of the picture will most likely need.
    constexpr uint texelsInCacheLine = 16;
    const QRgb* ahead = level.column(std::min((across >> 16) + 3, uint(level.width)));
    for (uint y = start >> 16; y < std::min<size_t>(height, (start >> 16) + count); y += texelsInCacheLine)
        prefetch(ahead + y);

    uint y = start >> 16;
    for (WideColour& texel : std::span(m_texels).first(count)) {
        constexpr WideColour channels = lowBytes >> 16;
        const WideColour colour = (widened(left[y]) * ofLeft + widened(right[y]) * ofRight) >> 8 & lowBytes;
        texel = ((colour * light + haze * coverOf(uint(colour >> 48))) >> 8 & channels) | (colour & ~channels);
        if (++y >= height)
            y = repeats ? 0 : height;
    }
    return walk;
}

void PixelColumn::paint(Rows rows, const Strip& strip)
{
    if (rows.isEmpty())
        return;

    auto [down, step] = shadeTexels(rows, strip, true);
    const WideColour* texels = m_texels.data();
    for (QRgb& pixel : m_pixels.subspan(size_t(rows.top), size_t(rows.bottom - rows.top))) {
        pixel = narrowed(texelAt(texels, down));
        down += step;
    }
}

void PixelColumn::blend(Rows rows, const Strip& strip)
{
    rows = rows.within(strip.inkedRows());
    if (rows.isEmpty())
        return;

    auto [down, step] = shadeTexels(rows, strip, false);
    const WideColour* texels = m_texels.data();
    for (QRgb& pixel : m_pixels.subspan(size_t(rows.top), size_t(rows.bottom - rows.top))) {
        const WideColour colour = texelAt(texels, down) & ~lowBytes;
        pixel = narrowed(colour + widened(pixel) * (256 - coverOf(uint(colour >> 56))));
        down += step;
    }
}

void PixelColumn::darken(Rows rows, float lit, float dark, const Shade& shade)
{
    const WideColour haze = shade.haze >> 8 & lowBytes;
    const float step = 256 / (dark - lit);

    for (int y = rows.top; y < rows.bottom; ++y) {
        const auto share = uint(std::clamp((float(y) - lit) * step, 0.0F, 256.0F));
        QRgb& pixel = m_pixels[size_t(y)];
        pixel = narrowed(widened(pixel) * (256 - share) + haze * share);
    }
}

} // namespace kostka::dungeon
