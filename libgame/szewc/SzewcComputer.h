#pragma once

#include "libgame/core/Budget.h"
#include "libgame/core/Random.h"
#include "libgame/core/Seats.h"
#include "libgame/szewc/Board.h"

#include <memory>

namespace kostka::szewc {

/// What a position is worth: the mover's boxes minus the opponent's, of those still open, under best play.
struct PositionValue
{
    int value = 0;
    Edge move; ///< one that gets this value
};

/// The computer player and solver. What it has proved about one position speeds up later ones, so keep it for a game.
/// It serves one caller at a time, and takes its memory at the first search.
class SzewcComputer
{
public:
    SzewcComputer();
    ~SzewcComputer();

    /// The board must have a free edge. `lead` is the mover's score minus the opponent's.
    /// A budget with no limit is taken as a second.
    Edge move(const Board& board, Level level, int lead, Random random, const Budget& budget,
              const std::stop_token& stop = {});

    /// Empty if it was not proved within the budget. The board must have a free edge.
    std::optional<PositionValue> solve(const Board& board, const Budget& budget = {}, const std::stop_token& stop = {});

    /// What the position is worth to the mover after drawing `edge`, the boxes that it closes included.
    std::optional<int> valueOfMove(const Board& board, Edge edge, const Budget& budget = {},
                                   const std::stop_token& stop = {});

private:
    struct BoundsTables;
    std::unique_ptr<BoundsTables> m_memory;
};

} // namespace kostka::szewc
