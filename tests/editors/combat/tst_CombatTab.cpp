#include "editors/combat/ColumnDialog.h"
#include "editors/combat/order/OrderView.h"
#include "tests/support/CombatApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QCheckBox>
#include <QLineEdit>

namespace kostka::combat {

class TestCombatTab : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::CombatApp> m_app;

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void aFightWithGoblinsPoisonAndADelay_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("creatures");
        QTest::newRow("ours") << test::dataFile("monsters.json") << 3;
        QTest::newRow("5e-database") << test::sharedFile("combat/samples/5edb-srd2014-monsters.json") << 334;
    }

    void aFightWithGoblinsPoisonAndADelay()
    {
        QFETCH(QString, path);
        QFETCH(int, creatures);
        if (!QFile::exists(path))
            QSKIP("The reference material is absent.");

        m_app->import(path);
        QCOMPARE(m_app->banner(), QString("Creatures read: %1. New in the bestiary: %1.").arg(creatures));
        m_app->fill("search", "gob");
        m_app->fill("count", "4");
        m_app->click("add-creatures");

        m_app->turnTo("sources", 1);
        for (const char* name : {"Ann", "Bob"}) {
            m_app->fill("character-name", name);
            m_app->fill("character-hp", "18");
            m_app->press(Qt::Key_Return);
        }
        QCOMPARE(m_app->label("difficulty"), "Deadly (500 XP)");

        m_app->click("next");
        QVERIFY(QTest::qWaitForWindowActive(&m_app->find<ColumnDialog>()));
        m_app->enter("30");
        m_app->enter("-5");
        m_app->activate();
        QCOMPARE(m_app->label("turn"), "Round 1: Ann");

        m_app->select("Goblin 2");
        m_app->select("Goblin 3", Qt::ControlModifier);
        m_app->enter("12");
        QVERIFY(m_app->named("Goblin 2").isDefeated() && m_app->named("Goblin 3").isDefeated());

        m_app->press(Qt::Key_N);
        m_app->select("Bob");
        m_app->click("effect-more");
        m_app->fill("effect", "Venom");
        m_app->fill("rounds", "3");
        m_app->choose("effect-kind", "has a turn of its own");
        m_app->clickWidget("accept");
        m_app->activate();
        QCOMPARE(m_app->restOfRound(), "Goblin 1, Venom, Goblin 4, Bob");

        m_app->click("delay");
        m_app->click("next");
        QCOMPARE(m_app->label("prompt"), "Bob: apply Venom.");
        m_app->enter("3");
        QCOMPARE(m_app->named("Bob").hitPoints, 15);

        m_app->click("resume");
        QCOMPARE(m_app->restOfRound(), "Ann, Goblin 4, Bob");
        QCOMPARE(m_app->restOfRound(), "Goblin 1, Venom, Ann, Goblin 4, Bob");
        QVERIFY(m_app->fight().effects.isEmpty());

        m_app->click("undo");
        QCOMPARE(m_app->fight().effectsOn(m_app->named("Bob").id).size(), 1);
    }

    void undoGoesBackToTheStartAndRedoRepeatsTheDice()
    {
        QList<Table> seen{m_app->state<Table>()};
        const QStringList lines{"add goblin x2", "next", "damage g1 1d4", "effect Hex on g2 rounds 1d2",
                                "heal g1 1d4",   "next"};

        for (int step = 0; step < 60; ++step) {
            m_app->command(lines[step % lines.size()]);
            seen << m_app->state<Table>();
        }

        for (qsizetype i = seen.size() - 2; i >= 0; --i) {
            m_app->click("undo");
            QCOMPARE(m_app->state<Table>(), seen[i]);
        }
        for (const Table& table : seen.mid(1)) {
            m_app->click("redo");
            QCOMPARE(m_app->state<Table>(), table);
        }
    }

    void aFireballByMouseIsOneAction()
    {
        m_app->command("add ogre x3 init 9; add fire elemental init 5");
        const Encounter before = m_app->fight();

        m_app->select("Ogre 1");
        m_app->select("Fire Elemental", Qt::ShiftModifier);
        QTest::mouseClick(m_app->handle(), Qt::LeftButton, {}, m_app->cellOf("Ogre 2", OrderModel::Saved));
        m_app->choose("damage-type", "fire");
        m_app->fill("amount", "27");
        m_app->click("damage");

        QList<int> lost;
        for (const Combatant& combatant : m_app->fight().combatants)
            lost << combatant.maxHitPoints - combatant.hitPoints;
        QCOMPARE(lost, QList({27, 13, 27, 0}));
        QVERIFY(m_app->find<OrderView>().saved().isEmpty());

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_app->fight(), before);
    }

    void rowsAreDraggedOrMovedByKeyOrGivenANumber()
    {
        m_app->command("add Ann hp 9 init 20; add Bob hp 9 init 15; add Cy hp 9 init 10; start");
        const QPoint aboveAnn = m_app->cellOf("Ann") - QPoint(0, 8);

        QTest::mousePress(m_app->handle(), Qt::LeftButton, {}, m_app->cellOf("Cy"));
        QTest::mouseMove(m_app->handle(), aboveAnn);
        QTest::mouseRelease(m_app->handle(), Qt::LeftButton, {}, aboveAnn);
        QCOMPARE(m_app->fight().namesOf(m_app->fight().order()), "Cy, Ann, Bob");

        m_app->press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(m_app->fight().namesOf(m_app->fight().order()), "Ann, Cy, Bob");

        QTest::mouseDClick(m_app->handle(), Qt::LeftButton, {}, m_app->cellOf("Bob", OrderModel::Initiative));
        m_app->enter("40");
        QTRY_COMPARE(m_app->fight().namesOf(m_app->fight().order()), "Bob, Ann, Cy");
        QCOMPARE(m_app->label("turn"), "Round 1: Ann");
    }

    void promptsAreAnsweredByAClick()
    {
        m_app->command("add Ann hp 30 init 20 pc; add Orc hp 9 init 5; start");
        m_app->select("Orc");
        m_app->choose("effect-duration", "until next turn ends");
        QTest::mouseClick(&m_app->find<QCheckBox>("effect-concentration"), Qt::LeftButton, {}, {6, 8});
        m_app->fill("effect-name", "Hex");
        m_app->activate(); // the H has opened the list of names
        m_app->click("add-effect");
        QCOMPARE(m_app->fight().effects.begin()->until, (Anchor{m_app->named("Ann").id, TurnEdge::End}));

        m_app->command("damage Ann 24");
        QCOMPARE(m_app->label("prompt"), "Ann must keep concentration on Hex: DC 12.");
        m_app->click("answer-3");
        QVERIFY(m_app->fight().effects.isEmpty());

        m_app->command("damage Ann 6; next; next");
        QCOMPARE(m_app->label("prompt"), "Ann makes a death saving throw.");
        m_app->fill("real-die", "20");
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->named("Ann").hitPoints, 1);
    }

    void aSkippedRollAgainstDeathIsPointedOut()
    {
        m_app->command("rules 5e; add Orc hp 9 init 20; add Ann hp 9 init 5 pc; start; damage Ann 9; next");
        m_app->click("next");
        QVERIFY2(m_app->statusBar().startsWith("The turn passed before Ann rolled"), qPrintable(m_app->statusBar()));

        m_app->click("undo");
        m_app->click("answer-1");
        m_app->click("next");
        QCOMPARE(m_app->statusBar(), "");
    }

    void concentrationWithNoCasterIsPointedOut()
    {
        m_app->command("add Ann hp 20 init 5 pc; effect Bless on Ann concentration");
        QVERIFY2(m_app->statusBar().contains("nobody concentrates"), qPrintable(m_app->statusBar()));
    }

    void theStatBlockRollsAndSpends()
    {
        m_app->command("add young green init 20; add ogre init 5; start");
        m_app->select("Ogre");
        m_app->command("show young");

        m_app->clickInStatBlock("12d6");
        m_app->click("damage");
        const int rolled = m_app->label("roll-total").toInt();
        QVERIFY(rolled >= 12 && rolled <= 72);
        QCOMPARE(m_app->named("Ogre").hitPoints, std::max(0, 59 - rolled));

        // With no target the breath is only spent.
        m_app->select("Young Green Dragon");
        m_app->clickInStatBlock("Poison Breath");
        m_app->press(Qt::Key_Return);

        m_app->restOfRound();
        QVERIFY(m_app->label("prompt").contains("recharge Poison Breath"));

        // The dragon is immune to the poison of this roll, which is not used.
        m_app->clickInStatBlock("12d6");
        m_app->select("Young Green Dragon");
        m_app->enter("12");
        QCOMPARE(m_app->named("Young Green Dragon").hitPoints, 124);
    }

    void figuresAreChangedInAForm()
    {
        m_app->command("add goblin");
        m_app->select("Goblin");
        m_app->pickFromMore("Change Figures…");

        auto& name = m_app->find<QLineEdit>("character-name");
        name.selectAll();
        QTest::keyClicks(&name, "Snik");
        QTest::keyClick(&name, Qt::Key_Return);
        QCOMPARE(m_app->named("Snik").challenge, (Challenge{1, 4}));
    }

    void aRefusedCommandSaysWhy()
    {
        m_app->click("sample-encounter");
        m_app->fill("amount", "5");
        m_app->click("heal");
        QCOMPARE(m_app->statusBar(), "Select a combatant first.");
    }
};

KOSTKA_TEST(TestCombatTab);

} // namespace kostka::combat

#include "tst_CombatTab.moc"
