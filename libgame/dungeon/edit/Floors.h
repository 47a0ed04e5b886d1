#pragma once

#include "libgame/dungeon/model/Map.h"

/// What one click makes of a sector's floor. A refusal leaves the map as it was.
namespace kostka::dungeon {

enum class StairDirection { Down = -1, Up = 1 };

/// Makes the sector stairs, and builds those that lead back on the next layer. Returns where the party arrives.
/// It goes on towards the side that is given, if it can come from the opposite one.
Result<Place> placeStairs(Map& map, Place place, StairDirection flight);

/// A pit leads to the sector under it. With none there it kills.
void placePit(Map& map, SectorId id);

/// Changes a sector's type. A target that the old type had a use for is dropped, and so are wires to it.
void setSectorType(Map& map, SectorId id, SectorType type);

/// The invisible arrow that leads monsters that way.
SectorType arrowTowards(Direction direction);

/// Empty for a type that is no arrow.
std::optional<Direction> directionOfArrow(SectorType type);

} // namespace kostka::dungeon
