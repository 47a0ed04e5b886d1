#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QImage>

namespace kostka::dungeon {

/// One of the author's pictures, made smaller if it is larger than `largest`. Null if it cannot be read.
QImage pictureOf(const Asset& asset, QSize largest);

} // namespace kostka::dungeon
