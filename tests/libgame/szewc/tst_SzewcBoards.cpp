#include "libgame/szewc/BoardFiles.h"
#include "libgame/szewc/BoardMaking.h"
#include "libgame/szewc/Formations.h"
#include "libgame/szewc/GameFile.h"
#include "tests/support/Registry.h"

#include <rapidcheck.h>

namespace kostka::szewc {

class TestSzewcBoards : public QObject
{
    Q_OBJECT

    static Board boardOf(const QString& position) { return Board::parse(position).value(); }
    static int drawnEdges(const Board& board) { return board.shape().edgeCount() - int(board.freeEdges().size()); }

    static BoardRecipe anyRecipe()
    {
        const auto side = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, Shape::longestSide + 1));
        return {.topology = *rc::gen::element(Topology::Torus, Topology::Flat),
                .width = *side,
                .height = *side,
                .variesInSize = true,
                .otherWidth = *side,
                .otherHeight = *side,
                .percentDrawn = *rc::gen::inRange(0, 101)};
    }

private slots:
    void aGeneratedBoardFollowsItsRecipe()
    {
        QVERIFY(rc::check([](quint64 seed) {
            const BoardRecipe recipe = anyRecipe();
            const Board board = generateBoard(recipe, Random(seed));
            const Shape& shape = board.shape();

            RC_ASSERT(shape.topology == recipe.topology);
            RC_ASSERT((shape.width - recipe.width) * (shape.width - recipe.otherWidth) <= 0);
            RC_ASSERT((shape.height - recipe.height) * (shape.height - recipe.otherHeight) <= 0);
            RC_ASSERT(std::abs(100 * drawnEdges(board) - recipe.percentDrawn * shape.edgeCount()) <= 100);
            RC_ASSERT(!board.isFull());
        }));
    }

    void aLightlyDrawnBoardGivesNoBoxAway()
    {
        const Board board = generateBoard({.width = 10, .height = 10, .percentDrawn = 35}, Random(1));
        QCOMPARE(drawnEdges(board), 70);
        for (Box box; box.value < 100; ++box.value)
            QVERIFY(board.missingEdges(box) >= 2);
    }

    void editingKeepsTheOtherEdges()
    {
        const Board board = boardOf("torus 2 2 0100 0010");
        QCOMPARE(withEdgeToggled(board, Edge{0}), boardOf("torus 2 2 1100 0010"));
        QCOMPARE(withEdgeToggled(board, Edge{1}), boardOf("torus 2 2 0000 0010"));
        QCOMPARE(reshaped(board, {Topology::Torus, 3, 2}), boardOf("torus 3 2 010000 000100"));
        QCOMPARE(reshaped(board, {Topology::Torus, 1, 2}), boardOf("torus 1 2 00 01"));
    }

    void chainsAndLoopsAreFoundAcrossTheSeam()
    {
        // A row that goes all the way round, and one that is cut by an edge.
        const std::vector<Formation> formations = formationsOf(boardOf("torus 4 2 11111111 00000100"));
        QCOMPARE(formations.size(), 2);
        QCOMPARE(std::ranges::count(formations, Formation::Kind::Loop, &Formation::kind), 1);
        QCOMPARE(std::ranges::count(formations, Formation::Kind::Opened, &Formation::kind), 1);
        QCOMPARE(std::ranges::count(formations, 4, &Formation::length), 2);

        const std::vector<Formation> rows = formationsOf(boardOf("flat 3 2 111111111 00000000"));
        QCOMPARE(std::ranges::count(rows, Formation::Kind::Chain, &Formation::kind), 2);
        QVERIFY(std::ranges::all_of(rows, &Formation::isLong));
    }

    void theBoardFileOfThe1990sIsReadByItsLayout()
    {
        // Two rows and three columns; the left edge of row 2, column 3; the top of row 1, column 2.
        const QByteArray bytes = QByteArray::fromHex("0200 0300  0200 0300  0300 0500");
        QCOMPARE(readGame(bytes).value().board(), boardOf("torus 3 2 010000 000001"));

        VERIFY_REFUSED(readGame(bytes.chopped(1)), "cut off");
        VERIFY_REFUSED(readGame(bytes + QByteArray::fromHex("0100 0400")), "(1, 4) at byte 12");
        VERIFY_REFUSED(readGame(QByteArray::fromHex("0b00 0300")), "from 1 to 10");
        VERIFY_REFUSED(writeContestBoard(Board({Topology::Flat, 2, 2})), "only a torus");
    }

    void everyBoardSurvivesBothFormats()
    {
        QVERIFY(rc::check([](quint64 seed) {
            const Board board = generateBoard(anyRecipe(), Random(seed));
            RC_ASSERT(readGame(writePositionText(board)).value().board() == board);
            if (board.shape().isTorus())
                RC_ASSERT(readGame(writeContestBoard(board).value()).value().board() == board);
        }));
    }

    void aPositionIsFoundAmongOtherText()
    {
        const Board board = boardOf("torus 2 2 0100 0010");
        QCOMPARE(readGame("\xEF\xBB\xBFTry this one:\r\n\r\n  torus 2 2 0100 0010\t-2\r\n").value().board(), board);
        QCOMPARE(readGame("\"torus\";\"2\";\"2\";\"0100\";\"0010\"\n").value().board(), board);

        VERIFY_REFUSED(readGame("torus 1 1 0 0\ntorus 1 1 0 1\n"), "second position");
        VERIFY_REFUSED(readGame("torus 2 2 0100 001\n"), "Wrong number of edges");
        VERIFY_REFUSED(readGame("Dear Sir,\n"), "not a Szewc game");
        VERIFY_REFUSED(readGame(" \n"), "empty");
    }
};

KOSTKA_TEST(TestSzewcBoards);

} // namespace kostka::szewc

#include "tst_SzewcBoards.moc"
