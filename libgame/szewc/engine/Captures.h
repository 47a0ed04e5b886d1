#pragma once

#include "libgame/szewc/Board.h"

namespace kostka::szewc::engine {

/// All that the mover can take. Only two ways to go on can be best: to take it all and move again, or to take all but
/// the fewest boxes that hand the move over. Either way, `rest` is what remains.
struct Captures
{
    explicit Captures(const Board& board);

    Board rest;
    int boxes = 0;

    std::optional<Edge> taking;   ///< closes a box; it suits both ways, unless isTimeToChoose
    std::optional<Edge> handOver; ///< ends the turn, leaving `boxesLeft`
    int boxesLeft = 0;

    bool isTimeToChoose() const { return handOver && boxesLeft == boxes; }

    /// Whether to hand over, if `rest` is worth that much to whoever must move in it.
    bool prefersHandOver(int valueOfRest) const { return handOver && valueOfRest < -boxesLeft; }
    int value(int valueOfRest) const;
};

} // namespace kostka::szewc::engine
