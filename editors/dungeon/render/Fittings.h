#pragma once

#include "libgame/dungeon/model/Looks.h"

class QPainter;
class QPointF;
class QRectF;

namespace kostka::dungeon {

/// Cuts an arch into a painted wall, and hangs a door or gate in it. `opened` goes from 0 to 1.
void paintDoorway(QPainter& painter, Look look, double opened);

void paintNiche(QPainter& painter, const QRectF& opening);

/// Paints a lever, torch or other ornament round `centre`. `pulled` goes from 0 to 1.
void paintOrnament(QPainter& painter, Look look, QPointF centre, double pulled);

} // namespace kostka::dungeon
