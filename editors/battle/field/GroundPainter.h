#pragma once

#include "editors/battle/field/FieldGeometry.h"
#include "libgame/battle/Scenario.h"

class QPainter;

namespace kostka::battle {

/// Paints all that never moves: the sky, the city, the snow with its streets and tracks, and the grid.
void paintGround(QPainter& painter, const FieldGeometry& geometry, Ground ground);

} // namespace kostka::battle
