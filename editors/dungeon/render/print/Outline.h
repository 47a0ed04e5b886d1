#pragma once

#include "libgame/dungeon/model/Place.h"

#include <QLine>
#include <QPolygon>

namespace kostka::dungeon {

/// A side as a line between two corners of the grid. It runs east or south, so both its faces give the same one.
QLine gridLineOf(Cell cell, Direction direction);

/// Joins such lines, which may repeat, into polylines with points only where they bend.
/// A closed one ends with its first point.
std::vector<QPolygon> joinedLines(const std::vector<QLine>& lines);

} // namespace kostka::dungeon
