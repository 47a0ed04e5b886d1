#pragma once

#include "libgame/dungeon/model/Place.h"

namespace kostka::dungeon {

/// What the pointer or the keyboard's cursor is over: a cell, and the nearest of its edges and corners.
struct Spot
{
    Cell cell;
    Direction direction = Direction::North;
    bool isNearEdge = false;
    Direction corner = Direction::North; ///< as piles have it: North is the north-west one, and so on clockwise

    bool operator==(const Spot&) const = default;
};

} // namespace kostka::dungeon
