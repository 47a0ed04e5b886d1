#pragma once

#include "libgame/combat/map/BattleMap.h"

namespace kostka::combat {

/// The walls and the shut doors that cannot be seen through.
QList<QLineF> sightBlockersOf(const BattleMap& map);

/// What is seen from one place, within the map's range of sight. It is quick enough for every move of a drag.
FogMask sightFrom(const BattleMap& map, QPointF eye);

/// From all those places together.
FogMask sightFrom(const BattleMap& map, const QList<QPointF>& eyes);

} // namespace kostka::combat
