#pragma once

#include "libgame/szewc/Game.h"
#include "libgame/szewc/SzewcComputer.h"

namespace kostka::szewc {

/// How long a computer may think.
struct ThinkingTime
{
    enum class Limit { EachMove, WholeGame };

    Limit limit = Limit::EachMove;
    int moveMilliseconds = 1000;
    int gameMilliseconds = 30'000;

    /// What a player has left of the time for the whole game.
    std::chrono::milliseconds leftTo(Player player, const Game& game) const;

    /// The time for the mover's search. A reserve is kept for searches that end late; once only that is left, this is
    /// zero.
    std::chrono::milliseconds allowance(const Game& game) const;

    static Description<ThinkingTime> describe();
    bool operator==(const ThinkingTime&) const = default;
};

/// The move of the computer whose turn it is, with the time that it took.
DrawnEdge timedMove(SzewcComputer& computer, const Game& game, const ThinkingTime& time, int threads,
                    const std::stop_token& stop = {});

} // namespace kostka::szewc
