#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QHash>

// Lines are drawn from the party, by following exits. So whoever can see or hit the party can be seen or hit by it,
// even in corridors that no plan could show.

namespace kostka::dungeon::monsters {

/// How far east and south of the party a sector seems to lie.
struct Offset
{
    int x = 0;
    int y = 0;

    int squares() const { return std::max(std::abs(x), std::abs(y)); }
    int steps() const { return std::abs(x) + std::abs(y); }

    /// How far that way; below 0 for the other way.
    int along(Direction direction) const;

    /// The way in which someone there would look at the party.
    Direction backward() const;
};

/// What lies in view of one sector, all round. It holds for as long as the map does not change.
class Sight
{
public:
    static constexpr int farthest = 16;

    Sight(const Map& map, SectorId eye, int range);

    /// A quick test, which says yes to some sectors that lie round a corner.
    bool mayShow(SectorId sector) const { return m_offsets.contains(sector.value); }

    /// Empty unless an unblocked line leads there.
    std::optional<Offset> lineTo(const Map& map, SectorId sector) const;

private:
    SectorId m_eye;
    QHash<int, Offset> m_offsets;
};

/// Where someone stands who is in the party's row or column, with nothing between that stops a blow or a shot.
struct Bearing
{
    static constexpr int longestShot = 6;

    Direction direction = Direction::North; ///< from the party
    int distance = 0;
    bool isInReach = false; ///< of a blow
};

std::optional<Bearing> bearingOf(const Map& map, Place party, SectorId sector);

} // namespace kostka::dungeon::monsters
