#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// Counts over the sectors in use, in all maps.
struct Summary
{
    int sectors = 0;
    int layers = 0;
    int links = 0;       ///< compass exits
    int oneWayLinks = 0; ///< those with none back in the opposite direction
    int sidesWithActions = 0;
    int multiactions = 0;
    int monsters = 0;
};

Summary summarise(const Adventure& adventure);

} // namespace kostka::dungeon
