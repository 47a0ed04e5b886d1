#pragma once

#include "libgame/dungeon/model/Place.h"

class QPainter;

namespace kostka::dungeon {

/// The party's marker, the same for the game master and the players. The painter's unit is a cell.
void paintPartyToken(QPainter& painter, Cell cell);

} // namespace kostka::dungeon
