#pragma once

#include "libgame/szewc/Board.h"

namespace kostka::szewc::engine {

/// The boxes that the mover can take. Only two choices can be best: to take them all and move again, or to leave as few
/// as possible so that the opponent must move next. Either way, `rest` is what remains.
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
