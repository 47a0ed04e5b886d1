#pragma once

#include "libgame/audio/Requests.h"
#include "libgame/dungeon/model/Map.h"

#include <QHash>

namespace kostka::dungeon {

/// Where sounds reach a listener from. They travel along corridors, so they fade with the length of the way, and come
/// from the side by which it arrives.
class SoundPaths
{
public:
    static constexpr int longestWay = 32;

    /// A shut door lets sound through, but counts as this many more steps.
    static constexpr int stepsOfDoor = 3;

    SoundPaths(const Map& map, Place listener);

    /// Empty for what is out of earshot. `side` matters only in the listener's own sector.
    std::optional<audio::Placement> placementOf(SectorId source, std::optional<Direction> side = {}) const;

private:
    struct Way
    {
        int steps = 0;
        Direction arrival = Direction::North;
    };

    Place m_listener;
    QHash<int, Way> m_ways; ///< by sector
};

} // namespace kostka::dungeon
