#pragma once

#include "libgame/szewc/Game.h"

#include <QColor>

class QPainter;
class QRectF;

namespace kostka::szewc {

QColor colourOf(Player player);

/// A tile in the player's colour, with a ring or a diamond so that colour is not the only signal.
void paintTile(QPainter& painter, const QRectF& rect, Player player);

} // namespace kostka::szewc
