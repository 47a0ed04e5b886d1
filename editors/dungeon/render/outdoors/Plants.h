#pragma once

#include "libgame/dungeon/model/Place.h"

#include <QImage>

namespace kostka::dungeon {

enum class Plant { Oak, Birch, Fir, Bush };

/// In sectors.
QSizeF sizeOf(Plant plant);

/// It stands on the picture's lower edge.
QImage plantPicture(Plant plant);

// These are opaque, and repeat.
QImage hedgeSurface(QSize size);
QImage grassSurface(QSize size);

/// A path on which the grass grows in from some sides: those whose bit, by Direction, is set in `verges`.
QImage pathBetween(const QImage& path, const QImage& grass, int verges);

} // namespace kostka::dungeon
