#include "libgame/szewc/Game.h"

#include "libgame/core/Codecs.h"

namespace kostka::szewc {

Description<Seats> Seats::describe()
{
    const auto seat = codec::choice<Seat>({{Seat::Person, "person", translate("Szewc", "Person")},
                                           {Seat::Classic, "classic", translate("Szewc", "Computer")}});
    return Description<Seats>()
        .field("first", translate("Szewc", "Blue"), &Seats::first, seat)
        .field("second", translate("Szewc", "Orange"), &Seats::second, seat);
}

Game::Game(const Board& start, Seats seats, Random seed)
    : m_start(start)
    , m_seats(seats)
    , m_seed(seed)
    , m_board(start)
    , m_owners(start.shape().boxCount())
{}

int Game::score(Player player) const
{
    return int(std::ranges::count(m_owners, std::optional(player)));
}

std::optional<Player> Game::leader() const
{
    const int lead = score(Player::First) - score(Player::Second);
    if (lead == 0)
        return std::nullopt;
    return lead > 0 ? Player::First : Player::Second;
}

Result<> Game::play(Edge edge)
{
    if (edge.value < 0 || edge.value >= m_board.shape().edgeCount())
        return fail(translate("Szewc", "The board has no edge “%1”.").arg(edge.value));
    if (m_board.isDrawn(edge))
        return fail(translate("Szewc", "That edge is already drawn."));

    m_moves.append({edge, m_mover});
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
