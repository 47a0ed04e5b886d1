// Prints how even our scenarios are, by the same quick games as the scenario editor plays.

#include "libgame/battle/Balance.h"
#include "libgame/battle/Stock.h"

#include <cstdio>

int main()
{
    using namespace kostka::battle;
    constexpr int games = 400;
    constexpr quint64 firstSeed = 1'000'000; // the armies were tuned on others

    std::printf("%-22s %8s %10s %13s\n", "scenario", "Soviets", "95%", "quiet endings");
    for (const Scenario& scenario : stockScenarios()) {
        Balance balance;
        int quiet = 0;
        for (int game = 0; game < games; ++game) {
            const Outcome outcome = *playQuickGame(scenario, kostka::Random(firstSeed + quint64(game)));
            balance.add(outcome);
            quiet += outcome.ending == Ending::QuietRounds;
        }

        const auto [least, most] = balance.interval(Side::Soviet);
        std::printf("%-22s %7.0f%% %4.0f to %2.0f %13d\n", qUtf8Printable(scenario.name),
                    100 * balance.score(Side::Soviet), 100 * least, 100 * most, quiet);
    }
}
