#pragma once

#include "libgame/battle/Scenario.h"
#include "libgame/core/Random.h"

#include <stop_token>

namespace kostka::battle {

/// Lets the computer play both sides of a valid scenario, in a few hundredths of a second. Empty if it was stopped.
/// Seeds give different games. It shares nothing, so several threads may call it.
std::optional<BattleOutcome> playQuickGame(const Scenario& scenario, Random random, const std::stop_token& stop = {});

/// What some games say of a scenario's balance.
class Balance
{
public:
    void add(const BattleOutcome& outcome);

    int games() const { return m_sovietWins + m_germanWins + m_draws; }
    int wins(Faction side) const { return side == Faction::Soviet ? m_sovietWins : m_germanWins; }
    int draws() const { return m_draws; }

    /// From 0 to 1. A draw is half a win, and with no games the sides are even.
    double score(Faction side) const;

    /// Where the true score lies, with 95% confidence.
    std::pair<double, double> interval(Faction side) const;

    bool operator==(const Balance&) const = default;

private:
    int m_sovietWins = 0;
    int m_germanWins = 0;
    int m_draws = 0;
};

} // namespace kostka::battle
