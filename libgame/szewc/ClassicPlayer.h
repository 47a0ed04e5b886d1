#pragma once

#include "libgame/core/Budget.h"
#include "libgame/core/Random.h"
#include "libgame/szewc/Board.h"

namespace kostka::szewc {

/// The move of the original's computer player, which thinks four whole turns ahead over corridors.
/// The board must have a free edge. Out of budget, it gives the best move found so far.
Edge classicMove(const Board& board, Random random, const Budget& budget = {}, const std::stop_token& stop = {});

} // namespace kostka::szewc
