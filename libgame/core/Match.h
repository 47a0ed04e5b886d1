#pragma once

#include <QtGlobal>

#include <utility>

namespace kostka {

enum class GameResult { Loss, Draw, Win };

/// The games of one player against another. They come in pairs: the same start, with the sides swapped.
class Match
{
public:
    void addPair(GameResult one, GameResult other);

    int pairs() const { return (m_wins + m_draws + m_losses) / 2; }
    int wins() const { return m_wins; }
    int draws() const { return m_draws; }
    int losses() const { return m_losses; }

    /// From 0 to 1. A draw is half a win.
    double score() const;

    /// Where the true score lies, with 95% confidence. The games of a pair are not independent, so pairs are counted.
    std::pair<double, double> interval() const;

private:
    int m_wins = 0;
    int m_draws = 0;
    int m_losses = 0;
    double m_squaredPairScores = 0;
};

} // namespace kostka
