#pragma once

#include "libgame/core/Random.h"
#include "libgame/core/Seats.h"
#include "libgame/szewc/Board.h"

#include <chrono>

namespace kostka::szewc {

enum class Player { First, Second };

constexpr Player opponentOf(Player player)
{
    return player == Player::First ? Player::Second : Player::First;
}

inline const Levels levels{Level::Easy, Level::Classic, Level::Strong, Level::Best};

using SzewcSeats = SeatsOf<Player>;

} // namespace kostka::szewc

template <>
kostka::Description<kostka::szewc::SzewcSeats> kostka::szewc::SzewcSeats::describe();

namespace kostka::szewc {

struct DrawnEdge
{
    Edge edge;
    Player player = Player::First;
    std::chrono::milliseconds thinking{0}; ///< a computer's; people are not timed

    bool operator==(const DrawnEdge&) const = default;
};

/// A starting board and the moves made on it.
class Game
{
public:
    explicit Game(const Board& start = Board(), SzewcSeats seats = {}, Random seed = Random());

    const Board& start() const { return m_start; }
    const Board& board() const { return m_board; }
    const QList<DrawnEdge>& moves() const { return m_moves; }

    const SzewcSeats& seats() const { return m_seats; }
    void setSeats(SzewcSeats seats) { m_seats = std::move(seats); }

    /// What the computer's choices are drawn from.
    Random seed() const { return m_seed; }

    Player mover() const { return m_mover; }
    int score(Player player) const;
    int leadOf(Player player) const { return score(player) - score(opponentOf(player)); }
    std::chrono::milliseconds thinkingOf(Player player) const;

    /// The moves at the end that one player made in a row.
    QList<DrawnEdge> lastTurn() const;

    /// The game as it stood after its first `count` moves.
    [[nodiscard]] Game after(qsizetype count) const;

    /// Nobody owns an open box, or one that was closed before play.
    std::optional<Player> ownerOf(Box box) const { return m_owners[box.value]; }

    bool isOver() const { return m_board.isFull(); }

    /// Who has more boxes; at the end, the winner.
    std::optional<Player> leader() const;

    /// Draws an edge for the mover, who moves again after closing a box. A refusal changes nothing.
    Result<> play(Edge edge, std::chrono::milliseconds thinking = {});

    bool operator==(const Game&) const = default;

private:
    Board m_start;
    SzewcSeats m_seats;
    Random m_seed;
    QList<DrawnEdge> m_moves;

    Board m_board;
    Player m_mover = Player::First;
    QList<std::optional<Player>> m_owners;
};

} // namespace kostka::szewc
