#pragma once

#include <QImage>

namespace kostka::dungeon {

/// Makes a flat drawing look like the walls: it loses its black outlines, gets their grain and their light from the
/// upper left, and darkens towards the floor. What glows round it stays as it is.
QImage modelled(const QImage& drawing);

} // namespace kostka::dungeon
