#include "libgame/battle/players/Balance.h"

#include "libgame/battle/players/BattleComputer.h"

#include <cmath>

namespace kostka::battle {

std::optional<BattleOutcome> playQuickGame(const Scenario& scenario, Random random, const std::stop_token& stop)
{
    // One move in this many is played by the easy level. Otherwise all games would be nearly the same.
    constexpr int turnsPerSlip = 12;

    BattleComputer computer;
    Position position = scenario.startingPosition();
    while (!position.outcome() && !stop.stop_requested()) {
        const Level level = random.below(turnsPerSlip) == 0 ? Level::Easy : Level::Strong;
        position = position.after(computer.decide(position, level, Random(random.next()), {}, stop).move);
    }
    return stop.stop_requested() ? std::nullopt : position.outcome();
}

void Balance::add(const BattleOutcome& outcome)
{
    ++(!outcome.winner ? m_draws : *outcome.winner == Faction::Soviet ? m_sovietWins : m_germanWins);
}

double Balance::score(Faction side) const
{
    return games() == 0 ? 0.5 : (wins(side) + m_draws / 2.0) / games();
}

std::pair<double, double> Balance::interval(Faction side) const
{
    constexpr double deviations = 1.96;

    // Wilson's score interval, which is also valid for few games, and when one side wins them all.
    const double extraGames = deviations * deviations;
    const double middle = (score(side) * games() + extraGames / 2) / (games() + extraGames);
    const double margin =
        deviations * std::sqrt(score(side) * (1 - score(side)) * games() + extraGames / 4) / (games() + extraGames);
    return {std::max(0.0, middle - margin), std::min(1.0, middle + margin)};
}

} // namespace kostka::battle
