#include "editors/szewc/board/BoardView.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QClipboard>
#include <QSpinBox>
#include <QTreeWidget>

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
        QCOMPARE(game().moves().value(before), (DrawnEdge{edge, Player::First}));
        QVERIFY(QTest::qWaitFor([this] { return awaitsPerson(); }, 30'000));
    }

    QString findings() { return m_app->label("findings"); }

    void paste(const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        m_app->click("paste-position");
    }

    void clickEdges(const QString& names)
    {
        const Shape shape = game().board().shape();
        for (const QString& name : names.split(u' '))
            clickEdge(shape.placeOf(shape.parseEdge(name).value()));
    }

    /// Orange wins 4 to 2 by handing over the end of the first chain.
    void setUpTwoChains()
    {
        m_app->choose("second", "Person");
        paste("flat 3 2 111111111 00000000");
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
        QCOMPARE(game().seats().second, Level::Classic);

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
        QCOMPARE(m_app->label("status"), "The game is over.");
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

    void draggingScrollsATorusRoundAndDrawsNothing()
    {
        auto& board = m_app->find<BoardView>();
        const QPoint from = board.middleOf({Orientation::Vertical, 1, 2}).toPoint();
        const QPoint to = board.middleOf({Orientation::Vertical, 3, 2}).toPoint();

        QTest::mousePress(&board, Qt::LeftButton, {}, to);
        QTest::mouseMove(&board, from);
        QTest::mouseRelease(&board, Qt::LeftButton, {}, from);
        QVERIFY(game().moves().isEmpty());

        QTest::mouseClick(&board, Qt::LeftButton, {}, to);
        QCOMPARE(game().board().shape().edgeName(game().moves().value(0).edge), "v,0,2");
    }

    void twoComputersPlayUntilTheyArePaused()
    {
        m_app->choose("second", "Computer: easy");
        m_app->choose("first", "Computer: strong");
        QTRY_VERIFY(!game().moves().isEmpty());

        m_app->click("pause");
        const Game paused = game();
        m_app->choose("pace", "No waiting");
        QTest::qWait(200);
        QCOMPARE(game(), paused);

        m_app->click("pause");
        QTRY_VERIFY_WITH_TIMEOUT(game().isOver(), 60'000);
    }

    void namesOptionsAndGamesWonAreRemembered()
    {
        setUpTwoChains();
        m_app->fill("secondName", "Ola");
        m_app->fill("percentDrawn", "20");
        paste("flat 3 2 111111111 00000000");
        clickEdges("v,0,0 v,1,0 v,3,0 v,2,0 v,0,1 v,1,1 v,2,1 v,3,1");
        m_app->click("chains");

        m_app.emplace();
        m_app->showTab("szewc");
        QCOMPARE(game().seats().secondName, "Ola");
        QVERIFY(m_app->find("second-card").accessibleDescription().endsWith("Games won: 1"));
        QCOMPARE(m_app->find<QSpinBox>("percentDrawn").value(), 20);
        QVERIFY(m_app->find<BoardView>().scene().showsChains);

        m_app->click("reset-tally");
        QVERIFY(m_app->find("second-card").accessibleDescription().endsWith("Games won: 0"));
    }

    void aBoardIsEditedCopiedAndExported()
    {
        m_app->click("edit-board");
        m_app->fill("width", "2");
        m_app->fill("height", "2");
        clickEdges("h,1,0 v,0,1 v,1,1 v,1,1");
        QVERIFY(game().moves().isEmpty());

        m_app->click("copy-position");
        QCOMPARE(QGuiApplication::clipboard()->text(), "torus 2 2 0100 0010");

        m_app->press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        m_app->chooseFile(m_home->file("board.brd"));
        QCOMPARE(test::contentOf(m_home->file("board.brd")), QByteArray::fromHex("0200 0200  0300 0400  0200 0100"));

        m_app->click("clear-board");
        QCOMPARE(game().board(), Board({Topology::Torus, 2, 2}));
        m_app->open(m_home->file("board.brd"));
        QCOMPARE(game().board().toString(), "torus 2 2 0100 0010");
    }

    void theEndOfAGameOffersAnother()
    {
        m_app->choose("second", "Person");
        paste("flat 1 1 11 10");
        QVERIFY(!m_app->window().findChild<QWidget*>("after-game")->isVisible());

        clickEdge(game().board().shape().placeOf(game().board().freeEdges().front()));
        QVERIFY(game().isOver());
        QTest::mouseClick(&m_app->find("after-new-game"), Qt::LeftButton);
        QVERIFY(game().moves().isEmpty());
    }

    void aBadPositionIsNotPasted()
    {
        const Game before = game();
        paste("torus 2 2 0100 001");
        QCOMPARE(game(), before);
        QVERIFY2(m_app->statusBar().contains("Wrong number of edges"), qPrintable(m_app->statusBar()));
    }

    void chainsValuesAndAHintExplainAPosition()
    {
        setUpTwoChains();
        m_app->click("chains");
        QCOMPARE(findings(), "Lengths of long chains: 3, 3. Of loops: –. Safe edges: 0.");

        clickEdges("v,0,0 v,1,0");
        m_app->click("values");
        QTRY_VERIFY(findings().contains("With best play Orange wins by 2."));

        const Shape shape = game().board().shape();
        const Edge handOver = shape.parseEdge("v,3,0").value();
        const std::map<Edge, int>& margins = m_app->find<BoardView>().scene().margins;
        QTRY_COMPARE(margins.size(), game().board().freeEdges().size());
        QCOMPARE(margins.at(handOver), 2);
        QCOMPARE(margins.at(shape.parseEdge("v,2,0").value()), 0);

        m_app->click("hint");
        QTRY_VERIFY(findings().contains("Hint: C1 right."));
        m_app->press(Qt::Key_Space);
        QCOMPARE(game().moves().last().edge, handOver);
    }

    void aReviewShowsWhereTheGameWasLostAndItIsPlayedAgainFromThere()
    {
        setUpTwoChains();
        clickEdges("v,0,0 v,1,0 v,2,0 v,3,0 v,0,1 v,1,1 v,2,1 v,3,1");
        const Game finished = game();

        m_app->click("review");
        QTRY_COMPARE(m_app->label("status"), "Looking back: move 3 of 8.");
        QCOMPARE(findings(), "Orange let the win slip with move 3.\nIn place of move 3, C1 right was better by 2.");

        auto& list = m_app->find<QTreeWidget>("moves");
        QCOMPARE(list.topLevelItem(3)->text(1), "C1 left  ??");
        m_app->clickRow("moves", 2);
        QCOMPARE(m_app->find<BoardView>().scene().game, finished.after(2));
        QCOMPARE(game(), finished);

        m_app->click("play-on");
        QCOMPARE(game(), finished.after(2));
        m_app->click("undo");
        QCOMPARE(game(), finished);
    }
};

KOSTKA_TEST(TestSzewcTab);

} // namespace kostka::szewc

#include "tst_SzewcTab.moc"
