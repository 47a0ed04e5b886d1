// Times the solver, the search for dead ends, and the generator.

#include "libgame/dungeon/analysis/Summary.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/solver/DeadEnds.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Process.h"
#include "tests/bench/Timings.h"
#include "tests/support/TestFiles.h"

#include <QCoreApplication>

#include <cstdio>

namespace kostka::dungeon::proofBench {
namespace {

double secondsOf(const std::function<void()>& work)
{
    return bench::millisecondsOf(work) / 1000;
}

qsizetype locksIn(const Adventure& adventure)
{
    return std::ranges::count_if(adventure.itemKinds, [](const ItemKind& kind) { return kind.keyNumber > 0; });
}

void measureSearches(const QString& name, const Adventure& adventure)
{
    const solver::SolverOptions solverOptions{.budget = {.time = std::chrono::minutes(2)}};

    solver::Solution solution;
    const double solving = secondsOf([&] { solution = solver::solve(adventure, solverOptions).value(); });
    std::printf("%s, %d sectors, %lld locks\n  %.2f s, %lld states, peak %.0f MiB: %s\n", qPrintable(name),
                summarise(adventure).sectors, locksIn(adventure), solving, solution.states,
                bench::mebibytesOf(QCoreApplication::applicationPid(), "VmHWM"),
                qPrintable(solution.summary.toString()));

    solver::DeadEnds deadEnds;
    const double searching = secondsOf([&] { deadEnds = solver::findDeadEnds(adventure, solution, solverOptions); });
    std::printf("  %.2f s, %lld states, peak %.0f MiB: %s\n", searching, deadEnds.states,
                bench::mebibytesOf(QCoreApplication::applicationPid(), "VmHWM"),
                qPrintable(deadEnds.summary.toString()));
    for (const solver::DeadEnd& deadEnd : deadEnds.found) {
        const auto& [where, words] = deadEnd.mistake();
        std::printf("    map %d, sector %d: %s\n", where.map.value + 1, where.sector.value,
                    qPrintable(words.toString()));
    }
}

void measureGenerating()
{
    for (quint64 seed = 0; seed < 3; ++seed) {
        Adventure large;
        const double generating = secondsOf([&] { large = generateAdventure(60'000, Random(seed)).value(); });
        std::printf("60,000 sectors: %.2f s to generate, and %.2f s to write\n", generating,
                    secondsOf([&] { writeAdventure(large); }));
    }
}

void start(int argc, char** argv)
{
    constexpr int leastLocks = 20;
    const QCoreApplication application(argc, argv);

    measureSearches("The Dawn Bell", ownAdventure());
    measureSearches("A village with a dart trap",
                    openDungeon(test::dataFile("players/village.kdungeon")).value().adventure);

    for (quint64 seed = 0, measured = 0; measured < 3; ++seed) {
        if (const Adventure adventure = generateAdventure(5'000, Random(seed)).value();
            locksIn(adventure) >= leastLocks) {
            measureSearches(QString("Seed %1").arg(seed), adventure);
            ++measured;
        }
    }
    measureGenerating();
}

const bool isEnlisted = bench::enlist("dungeon-proof", start);

} // namespace
} // namespace kostka::dungeon::proofBench
