#pragma once

#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/media/Looks.h"

#include <span>

/// Giving whole sectors, or one wall, a look. A refusal leaves the map as it was.
namespace kostka::dungeon {

/// A floor, ceiling and walls that go together.
struct Scenery
{
    const char* key;
    Text title;
    Look wall;
    Look floor;
    std::optional<Look> ceiling; ///< none outdoors
    std::optional<Look> front;   ///< of a house, from outside
};

const std::vector<Scenery>& sceneries();

/// Null for a key that none has.
const Scenery* sceneryNamed(const QString& key);

/// What new sectors and walls beside this one look like. In the open, where no wall is near to copy, trees grow.
Style styleForDrawing(Map& map, const Sector& sector);

/// Draws the sectors that are missing. A house is walled off from the outdoors, and its sectors join each other.
/// Doors stay, and so does what walls bear. A sector that is outdoors already keeps its walls there.
Result<> paintCells(Map& map, std::span<const Cell> cells, const Scenery& scenery);

/// Gives a wall that look, or builds one across a bare passage. A hedge, a fence and trees look alike from both sides.
Result<> paintWall(Map& map, Place place, Look look);

} // namespace kostka::dungeon
