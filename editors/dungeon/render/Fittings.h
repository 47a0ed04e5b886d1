#pragma once

#include "libgame/dungeon/model/Looks.h"

class QPainter;
class QPointF;

namespace kostka::dungeon {

/// Cuts an arch into a painted wall, and hangs a door or gate in it. `opened` goes from 0 to 1.
void paintDoorway(QPainter& painter, Look look, double opened);

/// Paints a lever, torch, banner or plaque round `centre`. `pulled` goes from 0 to 1.
void paintOrnament(QPainter& painter, Look look, QPointF centre, double pulled);

} // namespace kostka::dungeon
