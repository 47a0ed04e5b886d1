#include "libgame/szewc/Game.h"

#include "libgame/core/Codecs.h"

namespace kostka::szewc {

Game::Game(const Board& start, SzewcSeats seats, Random seed)
    : m_start(start)
    , m_seats(std::move(seats))
    , m_seed(seed)
    , m_board(start)
    , m_owners(start.shape().boxCount())
{}

int Game::score(Player player) const
{
    return int(std::ranges::count(m_owners, std::optional(player)));
}

std::chrono::milliseconds Game::thinkingOf(Player player) const
{
    std::chrono::milliseconds total{0};
    for (const DrawnEdge& move : m_moves) {
        if (move.player == player)
            total += move.thinking;
    }
    return total;
}

QList<DrawnEdge> Game::lastTurn() const
{
    qsizetype first = m_moves.size();
    while (first > 0 && m_moves[first - 1].player == m_moves.last().player)
        --first;
    return m_moves.mid(first);
}

Game Game::after(qsizetype count) const
{
    Game earlier(m_start, m_seats, m_seed);
    for (const DrawnEdge& move : m_moves.mid(0, count))
        earlier.play(move.edge, move.thinking);
    return earlier;
}

std::optional<Player> Game::leader() const
{
    const int lead = leadOf(Player::First);
    if (lead == 0)
        return std::nullopt;
    return lead > 0 ? Player::First : Player::Second;
}

Result<> Game::play(Edge edge, std::chrono::milliseconds thinking)
{
    if (edge.value < 0 || edge.value >= m_board.shape().edgeCount())
        return fail(translate("Szewc", "The board has no edge “%1”.").arg(edge.value));
    if (m_board.isDrawn(edge))
        return fail(translate("Szewc", "That edge is already drawn."));

    m_moves.append({edge, m_mover, thinking});
    if (m_board.draw(edge) == 0) {
        m_mover = opponentOf(m_mover);
        return {};
    }

    for (const Box box : m_board.shape().boxesBeside(edge)) {
        if (m_board.missingEdges(box) == 0)
            m_owners[box.value] = m_mover;
    }
    return {};
}

} // namespace kostka::szewc

template <>
kostka::Description<kostka::szewc::SzewcSeats> kostka::szewc::SzewcSeats::describe()
{
    return Description<SeatsOf>()
        .field("first", translate("Szewc", "Blue"), &SeatsOf::first, seatCodec(szewc::levels))
        .field("firstName", translate("Szewc", "Name"), &SeatsOf::firstName, codec::words())
        .field("second", translate("Szewc", "Orange"), &SeatsOf::second, seatCodec(szewc::levels))
        .field("secondName", translate("Szewc", "Name"), &SeatsOf::secondName, codec::words());
}
