#pragma once

#include "libgame/dungeon/media/Looks.h"

#include <QImage>

namespace kostka::dungeon {

/// The measures of a wall, which are Skeldal's.
inline constexpr QSize wallSize(500, 320);

/// The view measures everything in sectors.
inline constexpr float wallHeight = float(wallSize.height()) / wallSize.width();

/// What the kinds of sector are made of.
enum class FloorSurface { Water, Whirlpool, Lava, Acid, Runes, Plate, Steps, Pillar };

/// These are opaque. A look that is no surface gives stone.
QImage wallSurface(Look look);
QImage groundSurface(Look look);
QImage featureSurface(FloorSurface feature);

} // namespace kostka::dungeon
