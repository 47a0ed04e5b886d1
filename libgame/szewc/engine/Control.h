#pragma once

#include "libgame/szewc/engine/Graph.h"
#include "libgame/szewc/engine/ThreadTeam.h"

namespace kostka::szewc::engine {

/// What control is worth: a lead that the winner of Nimstring is sure of, whoever is to move.
///
/// Every cut but that of a loop lowers the number of strands over joints by one, and costs the controller at most two
/// boxes: those handed over, or a short chain given away. A loop costs at most four.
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
