#pragma once

#include "libgame/dungeon/formats/skeldal/Container.h"
#include "libgame/dungeon/formats/skeldal/LossLog.h"

/// The three blocks that have records for every sector: sides, sectors and layout.
namespace kostka::dungeon::skeldal {

bool isGridBlock(int type);

/// Gives a map with no sectors those of the file.
Result<> readGrid(const Container& file, Map& map);

QList<ForeignBlock> writeGrid(const Map& map, LossLog& losses);

} // namespace kostka::dungeon::skeldal
