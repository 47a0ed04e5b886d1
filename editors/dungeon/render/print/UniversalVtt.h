#pragma once

#include "editors/dungeon/render/print/Printout.h"

namespace kostka::dungeon {

/// The players' printout of one layer, for a virtual table. `found` is its map again, with doors in place of any walls
/// that the game master will want to open. Each of those stays a wall, but is not joined to its neighbours.
Result<PrintedFile> universalVtt(const Printout& printout, const Map& found, const std::stop_token& stop);

} // namespace kostka::dungeon
