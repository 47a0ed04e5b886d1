#pragma once

#include "libgame/dungeon/model/Looks.h"

#include <QImage>

namespace kostka::dungeon {

/// The measures of a wall, which are Skeldal's.
inline constexpr QSize wallSize(500, 320);

/// A whole wall of stone, brick or moss. Any other look gives stone.
QImage wallSurface(Look look);

/// A square of floor or ceiling, with the mark of a pit, plate or teleport on it.
QImage groundSurface(Look look, SectorType type);
QImage groundSurface(const QImage& picture, SectorType type);

} // namespace kostka::dungeon
