#pragma once

#include "libgame/core/Match.h"
#include "libgame/szewc/SzewcComputer.h"

namespace kostka::szewc {

/// Games between two levels of the computer, each with a memory of its own.
class LevelMatch
{
public:
    LevelMatch(Level one, Level other, const Budget& budget);

    /// Two games from `start`, opened by each in turn. The results are those of level `one`.
    std::pair<GameResult, GameResult> playPair(const Board& start, Random random);

    /// The longest that either has taken over a move.
    std::chrono::microseconds slowestMove() const { return m_slowestMove; }

private:
    struct Contestant
    {
        Level level;
        SzewcComputer computer;
    };

    GameResult playGame(Board board, Contestant* mover, Random random);

    Contestant m_one;
    Contestant m_other;
    Budget m_budget;
    std::chrono::microseconds m_slowestMove{};
};

} // namespace kostka::szewc
