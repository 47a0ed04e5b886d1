#pragma once

#include "editors/dungeon/Workbench.h"

class QPainter;

namespace kostka::dungeon {

/// Paints the workbench's route over its plan. The painter's unit is a cell, and `area` is what is in view.
void paintRoute(QPainter& painter, const QRectF& area, const Workbench& bench);

} // namespace kostka::dungeon
