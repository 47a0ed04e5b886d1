#pragma once

#include "libgame/dungeon/model/Map.h"

#include <set>

namespace kostka::dungeon::monsters {

/// A lever, or with no side a plate.
struct TrapControl
{
    SectorId sector;
    std::optional<Direction> side;
};

/// The plate of a sector, and the levers on its walls.
std::vector<TrapControl> controlsIn(const Map& map, SectorId sector);

/// The other sectors where working it would harm whoever stands there: by a wound, a projectile, a floor that turns
/// deadly or a gate that shuts. Actions are followed from side to side; the conditions in programs are not looked at.
std::set<SectorId> sectorsHitBy(const Map& map, const TrapControl& control);

} // namespace kostka::dungeon::monsters
