#include "editors/battle/FieldView.h"
#include "libgame/battle/BattleFile.h"
#include "libgame/battle/ClassicPlayer.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace kostka::battle {

class TestBattleTab : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::App> m_app;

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
        QVERIFY(
            QTest::qWaitFor([this] { return position().outcome() || battle().actingSeat() == Seat::Person; }, 30'000));
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void aWholeBattleByMouseAgainstTheComputer()
    {
        QCOMPARE(battle().seats(), (Seats{Seat::Person, Seat::Classic}));
        openBattle(Battle(defaultScenario(), {}, Random(1)));

        // The first candidate always closes in or attacks.
        while (!position().outcome() && !QTest::currentTestFailed())
            playByMouse(classicCandidates(position()).front());

        QCOMPARE(position().outcome().value().ending, Ending::Destruction);
        QCOMPARE(m_app->find<QLabel>("advice").text(), "The battle is over.");
        QVERIFY(m_app->find<QPlainTextEdit>("log").toPlainText().endsWith("are destroyed."));

        m_app->click("undo");
        QVERIFY(!position().outcome());
        QCOMPARE(battle().actingSeat(), Seat::Person);
    }

    void thePointerChoosesTheSideOfAttack()
    {
        const Scenario duel{.unitTypes = {{"Scouts", {}, {10, 4, 10, 28}}},
                            .stacks = {{Side::Soviet, {}, 5, 4}, {Side::German, {}, 9, 4}}};
        openBattle(Battle(duel, {Seat::Person, Seat::Person}));

        const StackId enemy(1);
        for (const Hex side : position().stack(enemy).at.neighbours()) {
            QTest::mouseMove(m_app->window().windowHandle(), field().mapTo(&m_app->window(), pointFor({side, enemy})));
            QCOMPARE(m_app->find<QLabel>("advice").text(), "This attack: damage 25, enemy losses 2.");

            playByMouse({side, enemy});
            QCOMPARE(position().stack(enemy).count, 7);
            m_app->click("undo");
        }
    }

    void theTopOfAnEnemysPictureMeansThatEnemy()
    {
        const Scenario duel{.unitTypes = {{"Scouts", "german-infantry", {10, 4, 10, 28}}},
                            .stacks = {{Side::Soviet, {}, 5, 4}, {Side::German, {}, 9, 4}}};
        openBattle(Battle(duel, {Seat::Person, Seat::Person}));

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
        const QPoint point = pointFor(classicCandidates(position()).front());

        QTest::mouseClick(&field(), Qt::LeftButton, {}, point);
        QVERIFY(field().isAnimating());
        QTest::mouseClick(&field(), Qt::LeftButton, {}, point);
        QVERIFY(!field().isAnimating());

        QCOMPARE(battle().reports().size(), 1);
        QTRY_COMPARE(battle().reports().size(), 2);
    }
};

KOSTKA_TEST(TestBattleTab);

} // namespace kostka::battle

#include "tst_BattleTab.moc"
