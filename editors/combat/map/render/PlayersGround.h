#pragma once

#include "editors/combat/map/render/MapImage.h"
#include "libgame/combat/map/PlayersMap.h"

namespace kostka::combat {

/// What the players do not know has this colour.
constexpr QColor unknownGround(0x16, 0x1a, 0x20);

/// The players' map without tokens: picture or floor, grid, walls, doors, marks, sketches and fog. No pixel of the
/// picture from under the fog has any part in it. It works on any thread, and with no QGuiApplication.
///
/// `image` is the map's picture, or null. `part` is in squares, and is the whole map if it is null. The result has
/// `pixelsPerSquare` for each of them, and is null if the players know nothing.
QImage groundForPlayers(const PlayersMap& map, const MapImage& image, int pixelsPerSquare, QRect part = {});

} // namespace kostka::combat
