#include "libgame/core/Match.h"

#include <algorithm>
#include <cmath>

namespace kostka {

void Match::addPair(GameResult one, GameResult other)
{
    double pairScore = 0;
    for (const GameResult result : {one, other}) {
        m_wins += int(result == GameResult::Win);
        m_draws += int(result == GameResult::Draw);
        m_losses += int(result == GameResult::Loss);
        pairScore += int(result) / 4.0;
    }
    m_squaredPairScores += pairScore * pairScore;
}

double Match::score() const
{
    return pairs() == 0 ? 0.5 : (m_wins + m_draws / 2.0) / (2 * pairs());
}

std::pair<double, double> Match::interval() const
{
    constexpr double deviations = 1.96;

    if (pairs() == 0)
        return {0, 1};

    // The spread is taken with one won and one lost pair added, so that a clean sweep does not claim certainty.
    const double count = pairs() + 2;
    const double mean = (score() * pairs() + 1) / count;
    const double variance = (m_squaredPairScores + 1 - count * mean * mean) / (count - 1);

    const double margin = deviations * std::sqrt(variance / pairs());
    return {std::max(0.0, score() - margin), std::min(1.0, score() + margin)};
}

} // namespace kostka
