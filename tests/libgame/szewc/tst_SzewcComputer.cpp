#include "libgame/szewc/Corridors.h"
#include "libgame/szewc/LevelMatch.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <rapidcheck.h>

#include <bit>
#include <ranges>

namespace kostka::szewc {

class TestSzewcComputer : public QObject
{
    Q_OBJECT

    static constexpr Budget ample{.nodes = 10'000'000};

    /// What each free edge is worth, from a table over all their subsets. It knows nothing of chains.
    static std::map<int, int> plainValues(const Board& board)
    {
        const std::vector<Edge> edges = board.freeEdges();

        std::vector<quint32> edgesOfBox(board.shape().boxCount());
        std::vector<QVarLengthArray<Box, 2>> boxesOfEdge;
        for (size_t edge = 0; edge < edges.size(); ++edge) {
            for (const Box box : boxesOfEdge.emplace_back(board.shape().boxesBeside(edges[edge])))
                edgesOfBox[box.value] |= 1U << edge;
        }

        std::vector<int> values(size_t(1) << edges.size());
        const auto valueOf = [&](quint32 free, size_t edge) {
            int closed = 0;
            for (const Box box : boxesOfEdge[edge])
                closed += int((edgesOfBox[box.value] & free) == 1U << edge);
            return closed > 0 ? closed + values[free ^ 1U << edge] : -values[free ^ 1U << edge];
        };
        for (quint32 free = 1; free < values.size(); ++free) {
            values[free] = INT_MIN;
            for (quint32 left = free; left != 0; left &= left - 1)
                values[free] = std::max(values[free], valueOf(free, std::countr_zero(left)));
        }

        std::map<int, int> byEdge;
        for (size_t edge = 0; edge < edges.size(); ++edge)
            byEdge[edges[edge].value] = valueOf(quint32(values.size() - 1), edge);
        return byEdge;
    }

    /// Careful play leaves chains and loops; careless play leaves tangles of boxes to take.
    static Board playedDownTo(size_t freeEdges, Shape shape, bool isCareful, Random random)
    {
        Board board(shape);
        for (auto edges = board.freeEdges(); edges.size() > freeEdges; edges = board.freeEdges()) {
            if (const auto open = corridorsToTake(board); isCareful && !open.empty())
                edges = {open.front().edges.front()};
            else if (const auto neutral = neutralEdges(board); isCareful && !neutral.empty())
                edges = neutral;
            board.draw(edges[random.below(int(edges.size()))]);
        }
        return board;
    }

    static double scoreOf(Level one, Level other, int pairs)
    {
        LevelMatch duel(one, other, {.nodes = 3000});
        Match match;
        while (match.pairs() < pairs) {
            const auto [opening, replying] = duel.playPair(Board({Topology::Torus, 3, 4}), Random(match.pairs()));
            match.addPair(opening, replying);
        }
        return match.score();
    }

private slots:
    void everyReferencePositionIsSolved()
    {
        const QStringList rows = QString(test::contentOf(test::dataFile("szewc-exact.tsv"))).trimmed().split(u'\n');
        QCOMPARE(rows.size(), 200);

        SzewcComputer computer;
        for (const QString& row : rows) {
            const QStringList cells = row.split(u'\t');
            const Board board = Board::parse(cells[0]).value();
            const PositionValue solution = computer.solve(board).value();

            QVERIFY2(solution.value == cells[2].toInt(), qPrintable(row));
            QVERIFY2(cells[3].split(u' ').contains(board.shape().edgeName(solution.move)), qPrintable(row));
        }
    }

    void publishedValuesHold()
    {
        SzewcComputer computer;
        QCOMPARE(computer.solve(Board({Topology::Flat, 2, 2}))->value, 2);
        QCOMPARE(computer.solve(Board({Topology::Flat, 3, 3}))->value, -3);
    }

    void everyShapeAgreesWithAPlainSolver()
    {
        SzewcComputer computer;
        QVERIFY(rc::check([&](bool isTorus, bool isCareful, quint64 seed) {
            Random random(seed);
            const Shape shape{isTorus ? Topology::Torus : Topology::Flat, random.between(1, 5), random.between(1, 5)};
            const Board board = playedDownTo(random.between(8, 13), shape, isCareful, random);
            const std::map<int, int> values = plainValues(board);
            const int best = std::ranges::max(values | std::views::values);

            const PositionValue solution = computer.solve(board).value();
            RC_ASSERT(solution.value == best);
            RC_ASSERT(values.at(solution.move.value) == best);
            RC_ASSERT(values.at(computer.move(board, Level::Best, random.between(-5, 5), random, ample).value) == best);
            for (const auto& [edge, value] : values)
                RC_ASSERT(computer.valueOfMove(board, Edge(edge)).value() == value);
        }));
    }

    void aHandOverIsKeptForTheCheapestPlace()
    {
        // Three open chains meet in one box, and could be handed over only with four boxes. A fourth needs two.
        const Board board = Board::parse("flat 5 4 1111111011110111111111111 100001111111111111100110").value();
        const std::map<int, int> values = plainValues(board);
        QCOMPARE(SzewcComputer().solve(board)->value, std::ranges::max(values | std::views::values));
    }

    void threadsFindTheSameValue()
    {
        const Board board({Topology::Torus, 3, 4});
        const PositionValue shared = SzewcComputer().solve(board, {.threads = 4}).value();

        SzewcComputer alone;
        QCOMPARE(shared.value, alone.solve(board)->value);
        QCOMPARE(alone.valueOfMove(board, shared.move), shared.value);
    }

    void aSearchCutShortClaimsNothingAndSpoilsNothing()
    {
        const Board board = playedDownTo(34, {Topology::Torus, 5, 5}, true, Random(3));
        const int value = SzewcComputer().solve(board)->value;

        SzewcComputer computer;
        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY(!computer.solve(board, {}, stopped.get_token()));
        QVERIFY(!computer.solve(board, {.nodes = 10}));

        std::optional<PositionValue> solution;
        for (qint64 nodes = 32; !solution; nodes += 32)
            solution = computer.solve(board, {.nodes = nodes});
        QCOMPARE(solution->value, value);
    }

    void everyLevelMovesOnAnyBudget()
    {
        SzewcComputer computer;
        QVERIFY(rc::check([&](bool isTorus, bool isCareful, quint64 seed) {
            Random random(seed);
            const Shape shape{isTorus ? Topology::Torus : Topology::Flat, random.between(1, 6), random.between(1, 6)};
            const Board board = playedDownTo(random.between(1, shape.edgeCount()), shape, isCareful, random);

            for (const Level level : {Level::Easy, Level::Classic, Level::Strong, Level::Best})
                RC_ASSERT(!board.isDrawn(computer.move(board, level, 0, random, {.nodes = random.between(1, 3)})));
        }));
    }

    void theLevelsAreInOrder()
    {
        QVERIFY(scoreOf(Level::Classic, Level::Easy, 2) > 0.5);
        QVERIFY(scoreOf(Level::Best, Level::Classic, 2) > 0.5);
    }
};

KOSTKA_TEST(TestSzewcComputer);

} // namespace kostka::szewc

#include "tst_SzewcComputer.moc"
