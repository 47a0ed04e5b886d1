#include "editors/battle/BattleEditor.h"
#include "editors/battle/BattleOptions.h"
#include "editors/battle/field/Cursors.h"
#include "editors/battle/play/FieldView.h"
#include "libgame/battle/BattleFile.h"
#include "libgame/battle/Stock.h"
#include "libgame/battle/players/SimplePlayers.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/ScoutsDuel.h"
#include "tests/support/TestFiles.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTreeWidget>

namespace kostka::battle {

class TestBattleTab : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::App> m_app;
    QList<Cue> m_cues;

    inline static const BattleSeats twoPeople{person, person};

    bool showsCursor(const QCursor& cursor) { return field().cursor().pixmap().toImage() == cursor.pixmap().toImage(); }

    void hover(QPoint point)
    {
        QTest::mouseMove(m_app->window().windowHandle(), field().mapTo(&m_app->window(), point));
    }

    const Battle& battle() { return m_app->state<Battle>(); }
    const Position& position() { return battle().position(); }
    FieldView& field() { return m_app->find<FieldView>(); }

    void openBattle(const Battle& chosen)
    {
        m_app->open(test::written(m_home->file("chosen.kbattle"), writeBattle(chosen)));
    }

    /// For an attack, the part of the enemy's hex that faces the hex to strike from.
    QPoint pointFor(const Move& move)
    {
        const FieldGeometry geometry = field().fieldGeometry();
        if (!move.target)
            return geometry.centreOf(move.to).toPoint();

        const QLineF toAttacker(geometry.centreOf(position().stack(*move.target).at), geometry.centreOf(move.to));
        return toAttacker.pointAt(position().activeStack().figures.ranged ? 0 : 0.3).toPoint();
    }

    void playByMouse(const Move& move)
    {
        const qsizetype before = battle().reports().size();
        QTest::mouseClick(&field(), Qt::LeftButton, {}, pointFor(move));

        QVERIFY(battle().reports().size() > before);
        QCOMPARE(battle().reports()[before].move, move);
        QVERIFY(QTest::qWaitFor([this] { return position().outcome() || battle().actingSeat() == person; }, 30'000));
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        m_cues.clear();
        connect(&m_app->find<BattleEditor>(), &Editor::cued, this, [this](Cue cue) { m_cues << cue; });
    }

    void cleanup() { m_app.reset(); }

    void aWholeBattleByMouseAgainstTheComputer()
    {
        QCOMPARE(battle().seats(), (BattleSeats{person, Level::Strong}));
        openBattle(Battle(defaultScenario(), {}, Random(1)));

        // The first candidate always closes in or attacks.
        while (!position().outcome() && !QTest::currentTestFailed())
            playByMouse(greedyMove(position()));

        QCOMPARE(position().outcome().value().ending, Ending::Destruction);
        QCOMPARE(m_app->label("advice"), "The battle is over.");
        QVERIFY(m_app->find<QPlainTextEdit>("log").toPlainText().endsWith("are destroyed."));

        const bool hasWon = position().outcome()->winner == Faction::Soviet;
        QCOMPARE(m_app->label("headline"), hasWon ? "The Soviets win" : "The Germans win");
        QCOMPARE(m_cues.last(), hasWon ? Cue::Win : Cue::Loss);
        QCOMPARE(m_app->find<QTreeWidget>().topLevelItemCount(), 5);
        QVERIFY(m_app->find("strength-chart").accessibleDescription().contains("to 0."));

        m_app->click("undo");
        QVERIFY(!position().outcome());
        QCOMPARE(battle().actingSeat(), person);
    }

    void thePointerChoosesTheSideOfAttack()
    {
        openBattle(Battle(scoutsDuel(), twoPeople));

        const StackId enemy(1);
        for (const Hex side : position().stack(enemy).at.neighbours()) {
            hover(pointFor({side, enemy}));
            QCOMPARE(m_app->label("advice"),
                     "This attack: damage 25, enemy losses 2. You can be hit there by 1 enemy stack.");

            playByMouse({side, enemy});
            QCOMPARE(position().stack(enemy).count, 7);
            m_app->click("undo");
        }
    }

    void theTopOfAnEnemysPictureMeansThatEnemy()
    {
        openBattle(Battle(scoutsDuel(), twoPeople));

        const FieldGeometry geometry = field().fieldGeometry();
        const QPointF head = geometry.centreOf({14, 4}) + QPointF(0.22, -0.55) * geometry.hexWidth();
        QVERIFY(geometry.hexAt(head) != (Hex{14, 4}));

        QTest::mouseClick(&field(), Qt::LeftButton, {}, head.toPoint());
        QCOMPARE(battle().reports()[0].move.target, StackId(1));
    }

    void aClickOutOfReachSaysSo()
    {
        QTest::mouseClick(&field(), Qt::LeftButton, {}, pointFor({{12, 6}}));

        QVERIFY(battle().reports().isEmpty());
        QCOMPARE(m_app->statusBar(), "That hex is out of reach.");
        QCOMPARE(m_cues, {Cue::Refusal});
    }

    void theKeyboardMovesAndHolds()
    {
        m_app->choose("german", "Person");
        field().setFocus();
        const Hex from = position().activeStack().at;

        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_H})
            m_app->press(key);

        QCOMPARE(battle().reports().size(), 2);
        QCOMPARE(battle().reports()[0].move, (Move{{from.x + 2, from.y}}));
        QCOMPARE(battle().reports()[1].move, Move{battle().reports()[1].from});
    }

    void theComputerWaitsForTheAnimationWhichAClickSkips()
    {
        Settings().setAnimationSpeed(AnimationSpeed::Normal);
        m_app->choose("german", "Computer: easy");
        const QPoint point = pointFor(greedyMove(position()));

        QTest::mouseClick(&field(), Qt::LeftButton, {}, point);
        QVERIFY(field().isAnimating() && showsCursor(hourglassCursor(1)));
        QTest::mouseClick(&field(), Qt::LeftButton, {}, point);
        QVERIFY(!field().isAnimating());

        QCOMPARE(battle().reports().size(), 1);
        QTRY_COMPARE(battle().reports().size(), 2);
    }

    void theSwordWorksOnTheWholeHexAndOffersNoImpossibleSide()
    {
        Scenario walled = scoutsDuel();
        walled.obstacles = {{{13, 4}}, {{13, 3}}};
        openBattle(Battle(walled, twoPeople));

        const FieldGeometry geometry = field().fieldGeometry();
        const QPolygon outline = geometry.outlineOf({14, 4}, 0.97).toPolygon();
        const QRect box = outline.boundingRect();
        HexSet offered;
        for (QPoint point = box.topLeft(); point.y() <= box.bottom(); point.ry() += 4) {
            for (point.rx() = box.left(); point.x() <= box.right(); point.rx() += 4) {
                if (!outline.containsPoint(point, Qt::OddEvenFill))
                    continue;
                hover(point);
                const Move move = field().aimedMove().value();
                QVERIFY(move.target && position().checkMove(move));
                QVERIFY(showsCursor(
                    swordCursor(-QLineF(geometry.centreOf(move.to), geometry.centreOf({14, 4})).angle(), 1)));
                offered.insert(move.to);
            }
        }
        QCOMPARE(offered.size(), 3);
    }

    void theCursorSaysWhatAClickWillDo()
    {
        Scenario guns = scoutsDuel();
        guns.unitTypes[0].figures = {10, 4, 10, 2, true};
        openBattle(Battle(guns, twoPeople));

        hover(pointFor({{2, 4}}));
        QVERIFY(showsCursor(moveCursor(1)));
        hover(pointFor({{14, 4}}));
        QVERIFY(showsCursor(shotCursor(1)));
        hover(pointFor({{7, 4}}));
        QCOMPARE(field().cursor().shape(), Qt::ArrowCursor);
    }

    void anEnemysFiguresAndReachCanBeSeen()
    {
        const Hex halfTracks{14, 10};
        QCOMPARE(field().dangerShown().size(), 0);
        hover(pointFor({halfTracks}));
        QCOMPARE(m_app->label("stack-name"), "Half-tracks");
        QVERIFY(field().dangerShown().contains({7, 11}) && !field().dangerShown().contains({6, 11}));
        QVERIFY(!field().dangerShown().contains({10, 0}));

        hover(pointFor({{1, 0}}));
        const QImage plain = field().grab().toImage();
        m_app->click("enemy-reach");
        QVERIFY(field().dangerShown().contains({7, 11}) && field().dangerShown().contains({10, 0}));
        QVERIFY(field().grab().toImage() != plain);
    }

    void undoTakesBackAMisclickWithTheComputersReply()
    {
        m_app->choose("german", "Computer: greedy");
        const Battle before = battle();
        playByMouse({{1, 0}});
        QCOMPARE(battle().reports().size(), 2);

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(battle(), before);
        QVERIFY(field().awaitsPerson());
    }

    void aBattleInWhichNobodyFightsEnds()
    {
        openBattle(Battle(scoutsDuel(), twoPeople));
        for (int turn = 0; turn < 2 * Position::quietRoundsToEnd; ++turn)
            m_app->press(Qt::Key_H);

        QCOMPARE(m_app->label("headline"), "The Germans win");
        QCOMPARE(m_app->label("verdict"), "The fighting has died down. Strength: 100 to 180.");
    }

    void theKeyboardChoosesAnEnemyAndASideAndScreenReadersFollow()
    {
        openBattle(Battle(scoutsDuel(), twoPeople));
        field().setFocus();
        m_app->press(Qt::Key_Right);
        QCOMPARE(field().accessibleName(), "Column 2, row 5: free hex");
        QVERIFY(field().accessibleDescription().startsWith("Move 1 hex."));

        m_app->press(Qt::Key_E);
        QCOMPARE(field().accessibleName(), "Column 15, row 5: Scouts × 9 (Germans)");
        HexSet sides;
        for (int i = 0; i < 5; ++i) {
            m_app->press(Qt::Key_S);
            sides.insert(field().aimedMove().value().to);
        }
        QCOMPARE(sides.size(), 5);

        const Move aimed = field().aimedMove().value();
        m_app->press(Qt::Key_Return);
        QCOMPARE(battle().reports()[0].move, aimed);
    }

    void aHintFindsTheWinningBlowAndEnterPlaysIt()
    {
        Scenario uneven = scoutsDuel();
        uneven.stacks[1].count = 2;
        openBattle(Battle(uneven, twoPeople));

        m_app->click("battle-hint");
        QTRY_VERIFY(field().hint());
        QVERIFY(battle().reports().isEmpty());
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->label("headline"), "The Soviets win");
    }

    void givingUpCanBeUndoneEvenAfterLoading()
    {
        m_app->click("give-up");
        QCOMPARE(m_app->label("verdict"), "The other army has given up.");
        QCOMPARE(m_cues, {Cue::Loss});

        openBattle(Battle(battle()));
        QCOMPARE(m_app->label("headline"), "The Germans win");
        QCOMPARE(m_cues, {Cue::Loss});

        m_app->click("undo");
        QVERIFY(field().awaitsPerson());
        QVERIFY(!m_app->window().findChild<QWidget*>("report-card")->isVisible());
    }

    void theSliderReplaysASavedBattleWithoutChangingIt()
    {
        m_app->open(test::dataFile("version-1/battle.kbattle"));
        const Battle whole = battle();

        QTest::keyClick(&m_app->find<QSlider>("replay-slider"), Qt::Key_Home);
        QCOMPARE(field().battle().position(), whole.scenario().startingPosition());
        QTest::mouseClick(&field(), Qt::LeftButton, {}, pointFor({{1, 0}}));
        for (int i = 0; i < 10; ++i)
            m_app->click("next-move");
        QCOMPARE(field().battle(), whole.rewoundTo(10));

        m_app->click("replay");
        QTRY_VERIFY(field().awaitsPerson());
        QCOMPARE(battle(), whole);
        QVERIFY(!m_app->document().isModified());

        m_app->press(Qt::Key_Comma);
        m_app->press(Qt::Key_Comma);
        m_app->click("play-from-here");
        QCOMPARE(battle(), whole.rewoundTo(10));
        m_app->click("undo");
        QCOMPARE(battle(), whole);
    }

    void startingAgainKeepsTheFileAndCanBeUndone()
    {
        m_app->open(test::dataFile("version-2/battle.kbattle"));
        const Battle fought = battle();

        m_app->press(Qt::Key_F2);
        QVERIFY(battle().reports().isEmpty() && !m_app->document().path().isEmpty());
        m_app->click("undo");
        QCOMPARE(battle(), fought);
    }

    void theBestLevelThinksInTheBackgroundUntilItsMoveIsUndone()
    {
        m_app->choose("german", "Computer: best");
        m_app->choose("thinking", "10 s a move");
        QTest::mouseClick(&field(), Qt::LeftButton, {}, pointFor({{1, 0}}));
        QCOMPARE(m_app->label("advice"), "The computer is thinking…");
        QVERIFY(showsCursor(hourglassCursor(1)));

        m_app->click("undo");
        QVERIFY(field().awaitsPerson());
        m_app->choose("thinking", "0.1 s a move");
        playByMouse({{1, 0}});
        QCOMPARE(battle().reports().size(), 2);
    }

    void twoComputersPlayUntilTheyArePaused()
    {
        m_app->choose("german", "Computer: greedy");
        m_app->choose("soviet", "Computer: greedy");
        m_app->click("replay");
        const qsizetype moves = battle().reports().size();
        QTest::qWait(60);
        QCOMPARE(battle().reports().size(), moves);
        QCOMPARE(m_app->label("advice"), "The battle is paused.");

        m_app->click("replay");
        QTRY_VERIFY_WITH_TIMEOUT(battle().outcome(), 30'000);
    }

    void anAttackIsHeardAsItIsSeen()
    {
        Settings().setAnimationSpeed(AnimationSpeed::Normal);
        openBattle(Battle(scoutsDuel(), twoPeople));
        m_app->choose("speed", "Very fast");

        QTest::mouseClick(&field(), Qt::LeftButton, {}, pointFor({{13, 4}, StackId(1)}));
        QCOMPARE(m_cues, {Cue::Boots});
        QTRY_VERIFY(!field().isAnimating());
        QCOMPARE(m_cues, QList({Cue::Boots, Cue::Shot, Cue::Hit}));
    }

    void anObstacleHidesWhatStandsBehindItAsFarAsItOverhangs()
    {
        const auto hexBehind = [this](int overhang, const char* picture) {
            Scenario scenario = scoutsDuel();
            scenario.unitTypes[0].picture = picture;
            scenario.obstacles = {{{0, 6}, "tower", overhang}};
            openBattle(Battle(scenario, twoPeople));
            return field().grab(QRect(pointFor({{0, 4}}) - QPoint(4, 4), QSize(8, 8))).toImage();
        };

        QVERIFY(hexBehind(0, "german-tank") != hexBehind(0, "soviet-tank"));
        QCOMPARE(hexBehind(400, "german-tank"), hexBehind(400, "soviet-tank"));
    }

    void aScenarioIsPickedFromItsPictureAndThePlayersAreRemembered()
    {
        m_app->choose("german", "Person");
        m_app->click("scenarios");
        auto& list = m_app->find<QListWidget>("scenario-list");
        QVERIFY(list.viewport()->rect().contains(list.visualItemRect(list.item(5))));
        m_app->clickRow("scenario-list", 5);

        QCOMPARE(battle().scenario(), stockScenarios()[5]);
        QVERIFY(!list.isVisible());
        QCOMPARE(BattleOptions::in(Settings()).seats, twoPeople);
    }

    void everyPictureThatWeNameExists()
    {
        for (const UnitType& type : stockUnits().unitTypes)
            QVERIFY(gaitOfUnitPictured(type.picture) && QFile::exists(":/battle/units/" + type.picture + ".svg"));
        for (const StockObstacle& obstacle : stockObstacles())
            QVERIFY(QFile::exists(":/battle/terrain/" + obstacle.picture + ".svg"));
        for (const QAction* tool : m_app->find<BattleEditor>().tools())
            QVERIFY2(!tool->icon().pixmap(16).isNull() && !tool->shortcut().isEmpty(), qPrintable(tool->objectName()));
    }
};

KOSTKA_TEST(TestBattleTab);

} // namespace kostka::battle

#include "tst_BattleTab.moc"
