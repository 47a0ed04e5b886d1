#pragma once

#include "libgame/dungeon/media/Looks.h"

#include <QImage>

namespace kostka::dungeon {

/// The light under a sky.
struct Daylight
{
    QRgb haze = 0; ///< what the far ground fades into
    float level = 1;
    float reach = 0; ///< in sectors
};

inline constexpr int farthestOutdoors = 13;

Daylight daylightOf(Sky sky);

// Each is a quarter of the way round, with the horizon at its lower edge, and meets the next without a seam.
QImage skyPicture(Sky sky, Direction direction);
QImage backdropPicture(Backdrop backdrop, Sky sky, Direction direction);

/// How much of the sky's height one of our backdrops takes.
inline constexpr float backdropShare = 0.5F;

} // namespace kostka::dungeon
