#pragma once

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

/// Asks for pixels that will soon be needed. Textures do not fit in the cache, and waiting for them is slow.
inline void prefetch([[maybe_unused]] const QRgb* pixel)
{
#ifdef __GNUC__
    __builtin_prefetch(pixel);
#endif
}

} // namespace kostka::dungeon
