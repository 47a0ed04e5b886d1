#pragma once

#include "editors/dungeon/render/scene/Lighting.h"

#include <QRgb>

namespace kostka::dungeon {

/// Places in a texture are counted in 65,536ths, of a pixel or of the whole.
inline constexpr float fixedOne = 65'536;

/// The part of a length in a texture that is left after whole repeats. It has 32 bits, so sums wrap round too.
inline quint32 repeatingShare(double length)
{
    constexpr double whole = double(fixedOne) * fixedOne;
    return quint32(qint64(length * whole));
}

/// Blends the four pixels round a point, and scales them by `light`. `left` is the column that `x` lies in.
inline WideColour sampleTexels(const QRgb* left, uint stride, uint x, uint y, uint light)
{
    constexpr WideColour lowHalf = 0xffffffff;

    // Each word holds an upper and a lower pixel, which are blended across together.
    left += y >> 16;
    const QRgb* right = left + stride;
    const WideColour lefts = left[0] | WideColour(left[1]) << 32;
    const WideColour rights = right[0] | WideColour(right[1]) << 32;

    const uint toRight = x >> 8 & 255;
    const uint toLeft = 256 - toRight;
    const WideColour even = ((lefts & lowBytes) * toLeft + (rights & lowBytes) * toRight) >> 8 & lowBytes;
    const WideColour odd = ((lefts >> 8 & lowBytes) * toLeft + (rights >> 8 & lowBytes) * toRight) >> 8 & lowBytes;

    const uint toLower = (y >> 8 & 255) * light >> 8;
    return ((even & lowHalf) | odd << 32) * (light - toLower) + (even >> 32 | (odd & ~lowHalf)) * toLower;
}

/// Asks for pixels that will soon be needed. Textures do not fit in the cache, and waiting for them is slow.
inline void prefetch([[maybe_unused]] const QRgb* pixel)
{
#ifdef __GNUC__
    __builtin_prefetch(pixel);
#endif
}

} // namespace kostka::dungeon
