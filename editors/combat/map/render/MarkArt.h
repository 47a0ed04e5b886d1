#pragma once

#include "libgame/combat/map/BattleMap.h"

class QPainter;

namespace kostka::combat {

void paintMapMark(QPainter& painter, const QRectF& square, const MapMark& mark);

} // namespace kostka::combat
