#include "editors/szewc/BoardView.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"

#include <QLabel>

namespace kostka::szewc {

class TestSzewcTab : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::App> m_app;

    const Game& game() { return m_app->state<Game>(); }
    bool awaitsPerson() { return game().isOver() || game().mover() == Player::First; }

    void clickEdge(EdgePlace place)
    {
        auto& board = m_app->find<BoardView>();
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.middleOf(place).toPoint());
    }

    void playFirstFreeEdge()
    {
        const qsizetype before = game().moves().size();
        const Edge edge = game().board().freeEdges().front();

        clickEdge(game().board().shape().placeOf(edge));
        QCOMPARE(game().moves().value(before), (Move{edge, Player::First}));
        QVERIFY(QTest::qWaitFor([this] { return awaitsPerson(); }, 30'000));
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        m_app->showTab("szewc");
    }

    void cleanup() { m_app.reset(); }

    void aWholeGameAgainstTheComputerWithUndoSaveAndLoad()
    {
        QVERIFY(game().board().shape().isTorus());
        QCOMPARE(game().seats().second, Seat::Classic);

        playFirstFreeEdge();
        const Game afterOneTurn = game();
        playFirstFreeEdge();
        const Game afterTwoTurns = game();

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(game(), afterOneTurn);
        m_app->click("redo");
        QCOMPARE(game(), afterTwoTurns);

        m_app->saveAs(m_home->file("game"));
        m_app->click("new");
        QVERIFY(game().moves().isEmpty());
        m_app->open(m_home->file("game.kszewc"));
        QCOMPARE(game(), afterTwoTurns);

        m_app->click("undo");
        QCOMPARE(game(), afterOneTurn);

        while (!game().isOver() && !QTest::currentTestFailed())
            playFirstFreeEdge();
        QCOMPARE(game().score(Player::First) + game().score(Player::Second), 25);
        QCOMPARE(m_app->find<QLabel>("status").text(), "The game is over.");
    }

    void bothSidesOfTheSeamAreOneEdge()
    {
        m_app->choose("second", "Person");
        clickEdge({Orientation::Vertical, 5, 2});
        clickEdge({Orientation::Vertical, 0, 2});

        QCOMPARE(game().moves().size(), 1);
        QCOMPARE(m_app->statusBar(), "That edge is already drawn.");
    }

    void theKeyboardDrawsToo()
    {
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space})
            m_app->press(key);
        QCOMPARE(game().board().shape().edgeName(game().moves().value(0).edge), "v,1,1");
    }

    void theBoardChangesAtOnceOnlyBeforeTheFirstMove()
    {
        m_app->fill("width", "3");
        QCOMPARE(game().board().shape().width, 3);

        playFirstFreeEdge();
        m_app->fill("width", "4");
        QCOMPARE(game().board().shape().width, 3);

        m_app->click("new-game");
        QCOMPARE(game().board(), Board({Topology::Torus, 4, 5}));
    }

    void anAnswerToAnUndoneMoveIsDropped()
    {
        clickEdge({Orientation::Horizontal, 0, 0});
        m_app->document().undo();

        QTest::qWait(300);
        QVERIFY(game().moves().isEmpty());
    }
};

KOSTKA_TEST(TestSzewcTab);

} // namespace kostka::szewc

#include "tst_SzewcTab.moc"
