#pragma once

#include "libgame/szewc/Game.h"
#include "libgame/szewc/SzewcComputer.h"

#include <map>

namespace kostka::szewc {

/// What exact solutions say about the moves of a game. Position n is the one after n moves, and move n leads from it
/// to the next. It is filled from the end backwards, because later positions speed up the search of earlier ones.
class Review
{
public:
    /// Keeps what is known of the positions that both games went through. False if they went through the same.
    bool follow(const Game& game);

    const Game& game() const { return m_game; }

    /// The latest position that is not solved.
    std::optional<qsizetype> nextPosition() const;
    void record(qsizetype position, const PositionValue& solution);

    /// Whether no solution was recorded.
    bool isEmpty() const { return m_solved.empty(); }

    /// The first player's lead at the end, if both play their best from this position on.
    std::optional<int> marginAt(qsizetype position) const;

    /// By how much the move lowered its player's margin. 0 for a best move, and where that is not known.
    int costOf(qsizetype move) const;

    /// What should have been played instead of a move that cost something.
    std::optional<Edge> betterThan(qsizetype move) const;

    /// The last move that changed who wins, among those after nextPosition().
    std::optional<qsizetype> decisiveMove() const;

private:
    struct Solved
    {
        int margin = 0;
        Edge bestMove;
    };

    Game m_game;
    std::map<qsizetype, Solved> m_solved;
};

} // namespace kostka::szewc
