#pragma once

#include "libgame/core/Result.h"

#include <QImage>

namespace kostka {

constexpr auto bitmapPatterns = "*.png *.jpg *.jpeg *.webp *.bmp *.gif";

bool isBitmap(const QByteArray& file);

/// The pixels of a user's file, turned as its notes say.
Result<QImage> readBitmap(const QByteArray& file, int mostMegapixels = 64);

} // namespace kostka
