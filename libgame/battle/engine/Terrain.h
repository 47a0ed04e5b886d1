#pragma once

#include "libgame/battle/engine/SearchState.h"

namespace kostka::battle::engine {

/// The lengths of all ways over a field, looked up where a flood fill would cost too much.
/// Shooters seldom move, so ways lead round them; other stacks are ignored.
class Terrain
{
public:
    /// The largest distance. It also stands for any longer way, and for no way at all.
    static constexpr int farthest = 47;

    /// Does nothing if the same hexes are in the way as before.
    void survey(const SearchRules& rules);

    int distance(CellIndex from, CellIndex to) const { return m_distances[from][to]; }
    int longestWay() const { return m_longestWay; } ///< the largest distance below `farthest`
    const Cells& within(CellIndex cell, int steps) const { return m_within[cell][steps]; }

private:
    void surveyFrom(CellIndex origin);

    Cells m_open;
    int m_longestWay = 0;
    std::array<std::array<quint8, cellCount>, cellCount> m_distances{};
    std::array<std::array<Cells, farthest + 1>, cellCount> m_within;
};

} // namespace kostka::battle::engine
