// Times the Szewc solver and plays the levels against each other, on one thread.
// Usage: kostka-model-bench szewc solve [ORACLE] | empty | levels | classic

#include "libgame/szewc/LevelMatch.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Process.h"
#include "tests/bench/Timings.h"
#include "tests/support/TestFiles.h"

#include <QCoreApplication>
#include <QProcess>

#include <cstdio>

namespace kostka::bench::szewcEngine {
namespace {

using namespace szewc;

QByteArray nameOf(Shape shape)
{
    return Board(shape).toString().section(u' ', 0, 2).toUtf8();
}

QList<QStringList> rowsOf(const QString& name)
{
    QList<QStringList> rows;
    for (const QString& line : QString(test::contentOf(test::dataFile(name))).trimmed().split(u'\n'))
        rows.append(line.split(u'\t'));
    return rows;
}

void solveReferenceRows()
{
    int right = 0;
    const double time = millisecondsOf([&] {
        SzewcComputer computer;
        for (const QStringList& row : rowsOf("szewc-exact.tsv")) {
            const Board board = Board::parse(row[0]).value();
            const PositionValue solution = computer.solve(board).value();
            right += int(solution.value == row[2].toInt() &&
                         row[3].split(u' ').contains(board.shape().edgeName(solution.move)));
        }
    });
    std::printf("Reference positions: %d right, in %.0f ms\n", right, time);
}

void solveMiddleGames()
{
    std::map<QByteArray, std::vector<double>> times;
    for (const QStringList& row : rowsOf("szewc-reach.tsv")) {
        const Board board = Board::parse(row[0]).value();
        times[nameOf(board.shape())].push_back(millisecondsOf([&] { SzewcComputer().solve(board); }));
    }

    for (const auto& [name, each] : times) {
        const auto quick = std::ranges::count_if(each, [](double time) { return time <= 1000; });
        std::printf("%-12s %d of %d within a second; median %.0f ms, slowest %.0f ms\n", name.constData(), int(quick),
                    int(each.size()), median(each), percentile(each, 100));
    }
}

/// `oracle` is a program that solves the position on its standard input.
void raceAgainst(const QString& oracle)
{
    constexpr int rounds = 5;
    const Board board({Topology::Flat, 3, 3});

    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(millisecondsOf([&] { SzewcComputer().solve(board); }));
        theirs.push_back(millisecondsOf([&] {
            QProcess process;
            process.start(oracle, {});
            process.write(board.toString().toUtf8() + '\n');
            process.closeWriteChannel();
            if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
                throw std::runtime_error("the oracle has failed");
        }));
    }

    std::printf("flat 3 3: %.1f ms, the oracle %.0f ms, %.0f times faster\n", median(ours), median(theirs),
                median(theirs) / median(ours));
}

void solveEmpty(Shape shape)
{
    int value = 0;
    const double time = millisecondsOf([&] { value = SzewcComputer().solve(Board(shape))->value; });
    std::printf("%-12s value %d in %.2f s\n", nameOf(shape).constData(), value, time / 1000);
}

void playMatch(const char* title, Level one, Level other, Shape shape)
{
    constexpr int pairs = 50;

    LevelMatch duel(one, other, {.time = std::chrono::milliseconds(50)});
    Match match;
    for (Random random(1942); match.pairs() < pairs;) {
        const auto [opening, replying] = duel.playPair(Board(shape), Random(random.next()));
        match.addPair(opening, replying);
    }

    std::printf("%-12s %-16s +%d =%d -%d, %.1f%% (%.0f to %.0f); slowest move %.1f ms\n", nameOf(shape).constData(),
                title, match.wins(), match.draws(), match.losses(), 100 * match.score(), 100 * match.interval().first,
                100 * match.interval().second, double(duel.slowestMove().count()) / 1000);
}

void run(const QStringList& arguments)
{
    const QString part = arguments.value(1);
    if (part == "solve") {
        solveReferenceRows();
        solveMiddleGames();
        if (arguments.size() > 2)
            raceAgainst(arguments[2]);
    } else if (part == "empty") {
        for (const Shape shape : {Shape{Topology::Torus, 4, 4}, {Topology::Flat, 3, 4}, {Topology::Flat, 3, 5}})
            solveEmpty(shape);
    } else if (part == "levels") {
        playMatch("classic, easy", Level::Classic, Level::Easy, {Topology::Torus, 6, 6});
        playMatch("strong, classic", Level::Strong, Level::Classic, {Topology::Torus, 6, 6});
        playMatch("best, strong", Level::Best, Level::Strong, {Topology::Torus, 6, 6});
    } else {
        for (const int side : {6, 7, 10})
            playMatch("best, classic", Level::Best, Level::Classic, {Topology::Torus, side, side});
        playMatch("best, classic", Level::Best, Level::Classic, {Topology::Flat, 5, 5});
    }
    std::printf("Peak memory: %.0f MiB\n", mebibytesOf(QCoreApplication::applicationPid(), "VmHWM"));
}

void start(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    run(QCoreApplication::arguments());
}

const bool isEnlisted = bench::enlist("szewc", start);

} // namespace
} // namespace kostka::bench::szewcEngine
