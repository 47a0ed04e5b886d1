#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

inline Place at(int sector, Direction direction = Direction::North)
{
    return {SectorId(sector), direction};
}

} // namespace kostka::dungeon
