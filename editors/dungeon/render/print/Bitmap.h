#pragma once

#include "editors/dungeon/render/print/Printout.h"

namespace kostka::dungeon {

struct Bitmap
{
    PrintedFile png;
    int pixelsPerSquare = 0; ///< lower than was asked for if the picture would be too large; the losses then say so
};

/// A picture of so many squares, which knows its size on paper. `paint` gets a painter whose unit is a square.
Result<Bitmap> paintBitmap(QSize squares, const PrintOptions& options, const std::function<void(QPainter&)>& paint);

Text tooLargeForPicture(QSize squares);

} // namespace kostka::dungeon
