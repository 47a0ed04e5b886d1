#pragma once

#include "libgame/dungeon/media/Furniture.h"

/// Placing furniture. A refusal leaves the map as it was.
namespace kostka::dungeon {

/// It needs a wall, but a sign may stand beside a passage too. What can hold items gets a niche.
Result<> placeFurniture(Map& map, Place place, Look look);

/// A touch shows its words.
Result<> placeSign(Map& map, Place place, const QString& words);

/// Gives a side whose secondary has changed from `before` the lid, niche or text that its furniture needs, and takes
/// away what only the old one needed. Items and words are kept.
void fitFurniture(Map& map, Place place, PictureId before);

} // namespace kostka::dungeon
