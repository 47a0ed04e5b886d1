#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// What the party has seen of one map. Any sector may be asked about.
class Automap
{
public:
    bool knows(SectorId id) const { return has(id, seenBit); }
    bool hasVisited(SectorId id) const { return has(id, visitedBit); }

    /// A side that is still secret is known too, and should be drawn as a wall.
    bool knows(Place side) const { return has(side.sector, 1 << int(side.direction)); }

    /// Takes in the sectors that the author has put on the automap.
    void addPremapped(const Map& map);

    /// Takes in the party's sector, those beside it, and the corridor ahead.
    void look(const Map& map, Place party);

    static Codec<Automap> codec();
    bool operator==(const Automap&) const = default;

private:
    static constexpr int seenBit = 1 << 4;
    static constexpr int visitedBit = 1 << 5;

    bool has(SectorId id, int bit) const
    {
        return id.value >= 0 && id.value < m_marks.size() && (m_marks[id.value] & bit) != 0;
    }

    void mark(const Map& map, SectorId id, int bits = 0);

    QByteArray m_marks; ///< by SectorId: a bit for each side, and the two above
};

} // namespace kostka::dungeon
