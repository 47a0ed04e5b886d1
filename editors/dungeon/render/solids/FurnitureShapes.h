#pragma once

#include "editors/dungeon/render/TextureStore.h"
#include "editors/dungeon/render/solids/Solid.h"

namespace kostka::dungeon {

/// A piece of furniture, built against a side as againstSide() counts. `opened` is a lid's, from 0 to 1.
std::vector<Solid> furnitureSolids(Look look, double opened, TextureStore& textures);

/// From there into the sector. `across` is Side::secondaryX.
QMatrix4x4 placementOfFurniture(Direction direction, int across);

/// Where the item at `index` of `count` lies on or in it, before that placement.
QVector3D spotOnFurniture(Look look, int index, int count);

} // namespace kostka::dungeon
