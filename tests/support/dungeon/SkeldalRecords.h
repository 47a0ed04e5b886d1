#pragma once

#include "libgame/dungeon/formats/skeldal/Kinds.h"
#include "libgame/dungeon/formats/skeldal/MapFile.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "libgame/dungeon/formats/skeldal/TextFile.h"

namespace kostka::dungeon {

/// The first map's files in memory, without the changes that exportSkeldal() makes for the original game.
inline SkeldalFiles writeSkeldal(const Adventure& adventure)
{
    using namespace skeldal;

    LossLog losses;
    const Map& map = adventure.maps.first();
    return {.name = map.file,
            .map = writeMapFile(map, losses),
            .text = writeTextFile(map.texts, losses),
            .items = writeItemFile(adventure, losses),
            .enemies = writeEnemyFile(adventure, losses)};
}

} // namespace kostka::dungeon
