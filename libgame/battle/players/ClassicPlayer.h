#pragma once

#include "libgame/battle/Position.h"
#include "libgame/core/Budget.h"
#include "libgame/core/Random.h"

namespace kostka::battle {

/// A computer player's move, and how far it looked.
struct Decision
{
    Move move;
    int depth = 0; ///< in stack-turns
    qint64 nodes = 0;
};

/// The move of the original's computer player: minimax over four stack-turns, counting units.
/// The battle must not be over. Out of budget, it gives the move of the deepest search that it finished.
Decision classicMove(const Position& position, Random random, const Budget& budget = {},
                     const std::stop_token& stop = {});

} // namespace kostka::battle
