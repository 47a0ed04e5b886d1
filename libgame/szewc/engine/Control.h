#pragma once

#include "libgame/szewc/engine/Graph.h"
#include "libgame/szewc/engine/ThreadTeam.h"

namespace kostka::szewc::engine {

/// A lower bound on the lead of the player who wins control (see Nimstring), whoever is to move. Every cut, except that
/// of a loop, lowers the count of strands minus joints by one. It costs the controller at most two boxes: those handed
/// over, or a short chain given away. A loop costs at most four.
class Control
{
public:
    explicit Control(Worker& worker)
        : m_worker(worker)
    {}

    /// Empty if keeping control may cost more than it brings.
    std::optional<int> sureLead(const Graph& graph);

private:
    /// The most loops that share no joint.
    int mostLoops(Graph graph);

    Worker& m_worker;
};

} // namespace kostka::szewc::engine
