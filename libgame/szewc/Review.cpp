#include "libgame/szewc/Review.h"

namespace kostka::szewc {

bool Review::follow(const Game& game)
{
    const Game before = std::exchange(m_game, game);
    if (before.start() != game.start()) {
        m_solved.clear();
        return true;
    }

    const auto [left, added] =
        std::ranges::mismatch(before.moves(), game.moves(), {}, &DrawnEdge::edge, &DrawnEdge::edge);
    m_solved.erase(m_solved.upper_bound(added - game.moves().begin()), m_solved.end());
    return left != before.moves().end() || added != game.moves().end();
}

std::optional<qsizetype> Review::nextPosition() const
{
    for (qsizetype position = m_game.moves().size(); position >= 0; --position) {
        if (!marginAt(position))
            return position;
    }
    return std::nullopt;
}

void Review::record(qsizetype position, const PositionValue& solution)
{
    const Game then = m_game.after(position);
    const int forFirst = then.mover() == Player::First ? solution.value : -solution.value;
    m_solved[position] = {then.leadOf(Player::First) + forFirst, solution.move};
}

std::optional<int> Review::marginAt(qsizetype position) const
{
    if (position == m_game.moves().size() && m_game.isOver())
        return m_game.leadOf(Player::First);

    const auto solved = m_solved.find(position);
    return solved == m_solved.end() ? std::nullopt : std::optional(solved->second.margin);
}

int Review::costOf(qsizetype move) const
{
    const auto before = marginAt(move);
    const auto after = marginAt(move + 1);
    if (!before || !after)
        return 0;
    return m_game.moves()[move].player == Player::First ? *before - *after : *after - *before;
}

std::optional<Edge> Review::betterThan(qsizetype move) const
{
    return costOf(move) > 0 ? std::optional(m_solved.at(move).bestMove) : std::nullopt;
}

std::optional<qsizetype> Review::decisiveMove() const
{
    const qsizetype earliest = nextPosition().value_or(-1) + 1;
    for (qsizetype move = m_game.moves().size() - 1; move >= earliest; --move) {
        if ((marginAt(move).value() <=> 0) != (marginAt(move + 1).value() <=> 0))
            return move;
    }
    return std::nullopt;
}

} // namespace kostka::szewc
