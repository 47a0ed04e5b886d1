#pragma once

#include "libgame/dungeon/model/Place.h"

#include <QPointF>

namespace kostka::dungeon {

/// An eye inside one sector. It stands back from the middle, so that the whole side ahead is in view.
struct Camera
{
    SectorId sector;
    QPointF position;   ///< from (0, 0) in the north-west corner to (1, 1)
    double heading = 0; ///< in quarter turns, clockwise from the north

    /// Someone at `place` who has turned on by `quarters`, which need not be whole.
    static Camera at(Place place, double quarters = 0);

    /// Someone who has gone `progress` of the way from `place` into the sector that lies in `direction`.
    static Camera stepping(Place place, Direction direction, SectorId into, double progress);

    /// Of length 1.
    QPointF ahead() const;
};

/// One cell's length in that direction, with y growing southward.
QPointF unitStep(Direction direction);

} // namespace kostka::dungeon
