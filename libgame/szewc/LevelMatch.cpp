#include "libgame/szewc/LevelMatch.h"

namespace kostka::szewc {

LevelMatch::LevelMatch(Level one, Level other, const Budget& budget)
    : m_one{one}
    , m_other{other}
    , m_budget(budget)
{}

std::pair<GameResult, GameResult> LevelMatch::playPair(const Board& start, Random random)
{
    const GameResult opening = playGame(start, &m_one, random);
    return {opening, playGame(start, &m_other, random)};
}

GameResult LevelMatch::playGame(Board board, Contestant* mover, Random random)
{
    using namespace std::chrono;

    int lead = 0; // the mover's
    while (!board.isFull()) {
        const auto asked = steady_clock::now();
        const Edge edge = mover->computer.move(board, mover->level, lead, Random(random.next()), m_budget);
        m_slowestMove = std::max(m_slowestMove, duration_cast<microseconds>(steady_clock::now() - asked));

        const int closed = board.draw(edge);
        lead += closed;
        if (closed == 0) {
            mover = mover == &m_one ? &m_other : &m_one;
            lead = -lead;
        }
    }

    if (lead == 0)
        return GameResult::Draw;
    return (lead > 0) == (mover == &m_one) ? GameResult::Win : GameResult::Loss;
}

} // namespace kostka::szewc
