#pragma once

#include "libgame/szewc/Board.h"

namespace kostka::szewc {

/// A run of boxes that fall one after another: a chain or a loop.
struct Corridor
{
    std::vector<Edge> edges; ///< its free edges, from one end to the other
    std::vector<Box> boxes;

    /// Whether both ends can be taken, as in a loop that was just opened.
    bool isClosedAtBothEnds() const { return edges.size() < boxes.size(); }

    bool isLoop() const { return edges.size() == boxes.size(); }

    /// The edge to give it away by. Opening a pair of boxes in the middle leaves the opponent no way to hand them back.
    Edge opening() const { return edges[boxes.size() == 2 ? 1 : 0]; }
};

/// Corridors that the mover can take now, longest first, each listed from an end that can be taken.
std::vector<Corridor> corridorsToTake(const Board& board);

/// Corridors that any of their edges would give away, shortest first. For a board with nothing to take.
std::vector<Corridor> corridorsToGive(const Board& board);

/// Free edges that close no box and leave none ready to be taken.
std::vector<Edge> neutralEdges(const Board& board);

} // namespace kostka::szewc
