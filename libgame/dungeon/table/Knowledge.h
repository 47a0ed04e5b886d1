#pragma once

#include "libgame/dungeon/model/Map.h"

#include <map>
#include <set>

namespace kostka::dungeon {

/// Which parts of one map the players know. SeenMap says what those look like to them.
struct Knowledge
{
    std::vector<SectorId> sectors; ///< the first is where they begin; of several on one cell, the first is shown
    std::set<Place> revealed;      ///< the secret doors that they have found
    Place party;                   ///< where they stand or start, if anywhere

    /// All that they can walk to or look into without finding a secret. Passages, doors and stairs lead on, and so
    /// does a way to another map that can be walked back. Pits, teleports and whatever looks like a wall do not.
    /// A map that no such way leads to is entered at its start.
    static Knowledge withoutSecrets(const Adventure& adventure, MapId id);

    /// Every sector, but still no secret door.
    static Knowledge ofAllRooms(const Map& map);

    /// The players' number for each layer that they know. They start on 0, and the numbers have no gaps that would hint
    /// at unknown layers.
    std::map<int, int> layerNumbers(const Map& map) const;
};

} // namespace kostka::dungeon
