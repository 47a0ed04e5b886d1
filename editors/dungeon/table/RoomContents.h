#pragma once

#include "editors/dungeon/table/TableSession.h"

class QPainter;

namespace kostka::dungeon {

/// What only the game master sees on a dungeon's battle map: the monsters that wait in their rooms, the dead, where
/// items lie, and the numbers of the sectors that the chosen room's texts speak of. The painter's unit is a square.
void paintRoomContents(QPainter& painter, const QRectF& visible, const TableSession& session);

} // namespace kostka::dungeon
