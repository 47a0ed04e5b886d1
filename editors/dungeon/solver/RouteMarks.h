#pragma once

#include "editors/dungeon/EditingContext.h"

class QPainter;

namespace kostka::dungeon {

/// Paints the editing context's route over its plan. The painter's unit is a cell, and `area` is what is in view.
void paintRoute(QPainter& painter, const QRectF& area, const EditingContext& editing);

} // namespace kostka::dungeon
