#include "libgame/szewc/ClassicPlayer.h"
#include "libgame/szewc/Corridors.h"
#include "libgame/szewc/GameFile.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <rapidcheck.h>

namespace kostka::szewc {

class TestSzewc : public QObject
{
    Q_OBJECT

    static Board board(const QString& position) { return Board::parse(position).value(); }
    static Result<> play(Game& game, const QString& edge)
    {
        return game.play(game.board().shape().parseEdge(edge).value());
    }

    /// A plain solver that knows nothing but Board::draw(). `drawn` has a bit for each of `edges`.
    static int valueOf(const Board& position, const std::vector<Edge>& edges, quint32 drawn, QHash<quint32, int>& known)
    {
        if (position.isFull() || known.contains(drawn))
            return known.value(drawn);

        int best = INT_MIN;
        for (size_t i = 0; i < edges.size(); ++i) {
            if (position.isDrawn(edges[i]))
                continue;

            Board next = position;
            const int points = next.draw(edges[i]);
            const int rest = valueOf(next, edges, drawn | 1U << i, known);
            best = std::max(best, points > 0 ? points + rest : -rest);
        }
        return known[drawn] = best;
    }

    static int valueOf(const Board& position)
    {
        QHash<quint32, int> known;
        return valueOf(position, position.freeEdges(), 0, known);
    }

    static Shape anyShape(int longestSide)
    {
        return {*rc::gen::element(Topology::Torus, Topology::Flat), *rc::gen::inRange(1, longestSide + 1),
                *rc::gen::inRange(1, longestSide + 1)};
    }

private slots:
    void aTorusWrapsRound()
    {
        const Shape torus{Topology::Torus, 3, 2};
        QCOMPARE(torus.edgeCount(), 12);
        QCOMPARE(torus.edgeAt({Orientation::Vertical, 3, 1}), torus.edgeAt({Orientation::Vertical, 0, 1}));
        QCOMPARE(torus.edgeAt({Orientation::Horizontal, 1, 2}), torus.edgeAt({Orientation::Horizontal, 1, 0}));

        const Shape flat{Topology::Flat, 3, 2};
        QCOMPARE(flat.edgeCount(), 17);
        QVERIFY(!flat.edgeAt({Orientation::Vertical, 4, 1}));
    }

    void closingABoxScoresAndKeepsTheMove()
    {
        Game game(board("torus 3 3 100100000 100000000"));
        QVERIFY(play(game, "v,1,0"));
        QCOMPARE(game.score(Player::First), 1);
        QCOMPARE(game.mover(), Player::First);

        QVERIFY(play(game, "h,2,2"));
        QCOMPARE(game.mover(), Player::Second);
        VERIFY_REFUSED(play(game, "h,2,2"), "already drawn");
    }

    void oneEdgeClosesTwoBoxesAcrossTheSeam()
    {
        Game game(board("torus 3 3 101101000 011000000"));
        QVERIFY(play(game, "v,0,0"));
        QCOMPARE(game.score(Player::First), 2);
    }

    void boxesClosedBeforePlayBelongToNobody()
    {
        Game game(board("flat 2 1 1111 110"));
        QVERIFY(play(game, "v,2,0"));
        QVERIFY(game.isOver());
        QCOMPARE(game.ownerOf(Box(0)), std::nullopt);
        QCOMPARE(game.score(Player::First), 1);
    }

    void theRulesGiveTheOraclesValues()
    {
        constexpr int mostFreeEdges = 12;
        int checked = 0;

        for (const QString& row :
             QString(test::contentOf(test::dataFile("szewc-exact.tsv"))).split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList cells = row.split(u'\t');
            const Board position = board(cells[0]);
            QCOMPARE(position.toString(), cells[0]);
            QCOMPARE(std::ssize(position.freeEdges()), cells[1].toInt());

            if (cells[1].toInt() <= mostFreeEdges) {
                QCOMPARE(valueOf(position), cells[2].toInt());
                ++checked;
            }
        }
        QCOMPARE(checked, 29);
        QCOMPARE(valueOf(Board({Topology::Flat, 2, 2})), 2);
    }

    void everyGameSharesOutAllBoxesAndSurvivesSaving()
    {
        QVERIFY(rc::check([](quint64 seed) {
            const Shape shape = anyShape(Shape::longestSide);
            Game game(Board(shape), {Level::Classic, person}, Random(seed));

            std::vector<Edge> edges = game.board().freeEdges();
            Random(seed).shuffle(edges);
            for (const Edge edge : edges)
                RC_ASSERT(game.play(edge).has_value());

            RC_ASSERT(game.isOver());
            RC_ASSERT(game.score(Player::First) + game.score(Player::Second) == shape.boxCount());
            RC_ASSERT((readGame(writeGame(game)).value() == game));
        }));
    }

    void classicMovesLegallyOnEveryShapeAndBudget()
    {
        QVERIFY(rc::check([](quint64 seed) {
            Game game{Board(anyShape(4))};
            const Budget budget{.nodes = *rc::gen::inRange(1, 30)};

            for (Random random(seed); !game.isOver();)
                RC_ASSERT(game.play(classicMove(game.board(), Random(random.next()), budget)).has_value());
        }));
    }

    void classicHandsOverTwoBoxesToKeepControl()
    {
        // An opened chain with two boxes left lies above a chain of five.
        const Board opened = board("flat 5 2 111111111111111 111100000000");
        QCOMPARE(corridorsToTake(opened).at(0).boxes.size(), 2U);
        QCOMPARE(opened.shape().edgeName(classicMove(opened, Random(1))), "v,5,0");
    }

    void classicBeatsRandomPlay()
    {
        Random random(5);
        for (int round = 0; round < 6; ++round) {
            const Player classic = Player(round % 2);
            Game game(Board({Topology::Torus, 4, 4}));

            while (!game.isOver()) {
                const std::vector<Edge> edges = game.board().freeEdges();
                QVERIFY(game.play(game.mover() == classic ? classicMove(game.board(), random)
                                                          : edges[random.below(int(edges.size()))]));
            }
            QCOMPARE(game.leader(), classic);
        }
    }

    void badPositionsAndFilesNameTheirCause()
    {
        VERIFY_REFUSED(Board::parse("ring 2 2 0000 0000"), "Expected a position");
        VERIFY_REFUSED(Board::parse("torus 11 1 0 0"), "from 1 to 10");
        VERIFY_REFUSED(Board::parse("torus 2 2 000 0000"), "horizontal: 4");
        VERIFY_REFUSED(Shape().parseEdge("h,5,0"), "h,5,0");
        VERIFY_REFUSED(readGame(fileFormat.wrap({{"start", "torus 1 1 0 0"}, {"moves", QJsonArray{"h,0,0", "h,0,0"}}})),
                       "moves[1]");
    }
};

KOSTKA_TEST(TestSzewc);

} // namespace kostka::szewc

#include "tst_Szewc.moc"
