#pragma once

#include "editors/dungeon/render/print/Printout.h"

namespace kostka::dungeon {

/// One layer for a virtual table. The players see its picture, so that shows no secrets whoever the audience is;
/// walls, portals and lights are those of `map`.
Result<PrintedFile> universalVtt(const Adventure& adventure, const Map& map, PrintOptions options,
                                 const std::stop_token& stop);

} // namespace kostka::dungeon
