// Measures the battle's computer players on one thread, and how even our scenarios are.
// Usage: kostka-model-bench battle targets | levels | time | close | balance

#include "libgame/battle/RandomArmies.h"
#include "libgame/battle/Stock.h"
#include "libgame/battle/players/Balance.h"
#include "libgame/battle/players/Pairing.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Process.h"
#include "tests/bench/Timings.h"

#include <QCoreApplication>

#include <cstdio>

namespace kostka::bench::battleEngine {
namespace {

using namespace battle;
using std::chrono::milliseconds;

struct Entrant
{
    Level level = Level::Best;
    milliseconds time{10};
};

struct Effort
{
    qint64 nodes = 0;
    double time = 0; ///< in milliseconds
    double slowestMove = 0;
};

MoveChooser timedPlayer(const Entrant& entrant, Effort& effort)
{
    return [player = computerPlayer(entrant.level, {.time = entrant.time}), &effort](const Position& position,
                                                                                     Random random) {
        const double start = wallClock();
        const Decision decision = player(position, random);

        const double time = wallClock() - start;
        effort = {effort.nodes + decision.nodes, effort.time + time, std::max(effort.slowestMove, time)};
        return decision;
    };
}

/// Armies of equal price are often far from even. This draws until quick games show a close fight.
Scenario closeScenario(Random random)
{
    constexpr int games = 20;

    for (;;) {
        Scenario scenario = randomScenario(Random(random.next()));
        Balance balance;
        while (balance.games() < games)
            balance.add(*playQuickGame(scenario, Random(random.next())));
        if (std::abs(balance.score(Faction::Soviet) - 0.5) <= 0.2)
            return scenario;
    }
}

void playMatch(const char* title, const Entrant& one, const Entrant& other, int pairs,
               Scenario (*drawScenario)(Random) = randomScenario)
{
    Effort effort;
    Effort othersEffort;
    const MoveChooser first = timedPlayer(one, effort);
    const MoveChooser second = timedPlayer(other, othersEffort);

    Match match;
    int quiet = 0;
    for (Random random(1942); match.pairs() < pairs;) {
        const Scenario scenario = drawScenario(Random(random.next()));
        const Pairing pairing = playPairing(scenario, first, second, Random(random.next()));
        match.addPair(pairing.asSoviet, pairing.asGerman);
        quiet += pairing.adjudicated;
    }

    std::printf("%-16s +%d =%d -%d, %.1f%% (%.0f to %.0f); quiet endings %.1f%%; %.2f million nodes a second; "
                "slowest move %.1f ms\n",
                title, match.wins(), match.draws(), match.losses(), 100 * match.score(), 100 * match.interval().first,
                100 * match.interval().second, 50.0 * quiet / pairs, double(effort.nodes) / effort.time / 1000,
                effort.slowestMove);
}

/// By the same quick games as the scenario editor plays.
void estimateBalance(const Scenario& scenario)
{
    constexpr int games = 400;
    constexpr quint64 firstSeed = 1'000'000; // the armies were tuned on others

    Balance balance;
    int quiet = 0;
    for (int game = 0; game < games; ++game) {
        const BattleOutcome outcome = *playQuickGame(scenario, Random(firstSeed + quint64(game)));
        balance.add(outcome);
        quiet += int(outcome.ending == Ending::QuietRounds);
    }

    const auto [least, most] = balance.interval(Faction::Soviet);
    std::printf("%-22s Soviets %.0f%% (%.0f to %.0f); quiet endings %d\n", qUtf8Printable(scenario.name),
                100 * balance.score(Faction::Soviet), 100 * least, 100 * most, quiet);
}

void run(const QString& part)
{
    if (part == "balance") {
        std::ranges::for_each(stockScenarios(), estimateBalance);
    } else if (part == "levels") {
        playMatch("classic, easy", {Level::Classic}, {Level::Easy}, 200);
        playMatch("greedy, classic", {Level::Greedy}, {Level::Classic}, 200);
        playMatch("strong, greedy", {Level::Strong}, {Level::Greedy}, 200);
        playMatch("best, strong", {Level::Best}, {Level::Strong}, 200);
    } else if (part == "time") {
        playMatch("100 ms, 10 ms", {Level::Best, milliseconds(100)}, {Level::Best}, 50);
    } else if (part == "close") {
        playMatch("100 ms, 10 ms", {Level::Best, milliseconds(100)}, {Level::Best}, 50, closeScenario);
    } else {
        playMatch("best, classic", {Level::Best}, {Level::Classic}, 200);
        playMatch("best, greedy", {Level::Best}, {Level::Greedy}, 200);
    }
    std::printf("Peak memory: %.0f MiB\n", mebibytesOf(QCoreApplication::applicationPid(), "VmHWM"));
}

void start(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    run(QCoreApplication::arguments().value(1));
}

const bool isEnlisted = bench::enlist("battle", start);

} // namespace
} // namespace kostka::bench::battleEngine
