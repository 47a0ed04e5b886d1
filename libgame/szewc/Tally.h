#pragma once

#include "libgame/szewc/Game.h"

namespace kostka::szewc {

/// Games won, kept apart for each two opponents, whichever of them begins.
/// People are told apart by their names, and computers by their levels.
class Tally
{
public:
    /// Counts a game that is over. One that ends again after an undo is known by its seed, and keeps its first result.
    void count(const Game& game);

    int winsOf(const SzewcSeats& seats, Player player) const;

    /// Forgets the games between these two.
    void reset(const SzewcSeats& seats);

    static Description<Tally> describe();
    bool operator==(const Tally&) const = default;

private:
    struct Wins
    {
        QString winner;
        QString loser;
        int games = 0;

        static Wins noneOf(const SzewcSeats& seats, Player player);
        bool isBetweenTheSame(const Wins& other) const { return winner == other.winner && loser == other.loser; }

        static Description<Wins> describe();
        bool operator==(const Wins&) const = default;
    };

    QList<Wins> m_wins;
    QList<Random> m_countedSeeds;
};

} // namespace kostka::szewc
