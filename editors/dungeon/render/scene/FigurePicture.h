#pragma once

#include "libgame/dungeon/media/Figures.h"

#include <QImage>

namespace kostka::dungeon {

/// One of our figures or of the author's pictures, as large as fits in `size`. Null if there is none of that name.
/// It is drawn anew each time, so keep what is shown often.
QImage figurePicture(const Adventure& adventure, const QString& name, QSize size);

/// The same for a kind of item, or for its stand-in.
QImage figurePicture(const Adventure& adventure, const ItemKind& kind, QSize size);

} // namespace kostka::dungeon
