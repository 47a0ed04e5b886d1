#pragma once

#include "libgame/szewc/engine/Cuts.h"
#include "libgame/szewc/engine/ThreadTeam.h"

namespace kostka::szewc::engine {

/// Decides the fight for control: who must be first to open a long chain or loop. Points are left aside, so the board
/// falls into regions that are solved apart, as in Nim. That reaches much earlier positions than the Solver does.
class Nimstring
{
public:
    explicit Nimstring(Worker& worker)
        : m_worker(worker)
    {}

    /// Empty if the budget ran out.
    std::optional<bool> moverLosesControl(const Graph& graph);

private:
    bool hasNimber(const Graph& graph, int nimber);

    /// The region's nimber, or anything above `limit` if it is greater than that.
    int nimberUpTo(const Graph& region, int limit);
    bool hasMoveTo(const Graph& region, quint64 key, int nimber);

    Worker& m_worker;
    CutOrder m_order;
};

} // namespace kostka::szewc::engine
