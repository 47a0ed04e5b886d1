#pragma once

#include "libgame/szewc/Board.h"
#include "libgame/szewc/engine/Graph.h"

namespace kostka::szewc::engine {

/// A board with nothing to take, as a graph.
struct Reduction
{
    explicit Reduction(const Board& board);

    Graph graph;
    std::vector<Edge> openings; ///< for each strand, the edge that cuts it best
};

} // namespace kostka::szewc::engine
