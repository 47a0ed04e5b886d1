#include "libgame/combat/PlayerView.h"
#include "libgame/combat/TableFile.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"
#include "tests/support/dungeon/HiddenThings.h"

namespace kostka::combat {

class TestPlayerView : public QObject
{
    Q_OBJECT

    static test::Fight newFight(Rules rules = Rules::Fifth2014)
    {
        const Feature touch{
            .kind = FeatureKind::Action, .name = "Touch", .rules = {AttackRoll{5}, {{{*Dice::parse("1d4")}}}}};
        return test::Fight(rules, {{.name = "Goblin", .maxHitPoints = 7, .hitDice = "2d6"},
                                   {.name = "Lich", .maxHitPoints = 135, .features = {touch}}});
    }

    static PlayerView viewOf(const test::Fight& fight) { return PlayerView::of(fight.encounter()); }

    /// Sorted, as the dice decide the order.
    static QString namesSeen(const test::Fight& fight)
    {
        QStringList names;
        for (const PlayerView::Row& row : viewOf(fight).rows)
            names << row.name;
        names.sort();
        return names.join(", ");
    }

    static bool somethingHiddenActs(const test::Fight& fight)
    {
        return fight.encounter().acting && fight.encounter().isHidden(*fight.encounter().acting);
    }

private slots:
    void hiddenMonstersTakeNoNumbers()
    {
        test::Fight fight = newFight();
        fight.run("add goblin x3 hidden; add goblin; start");
        QCOMPARE(namesSeen(fight), "Goblin");

        fight.run("damage g3 2; reveal g3");
        QCOMPARE(namesSeen(fight), "Goblin, Goblin 2");
        QCOMPARE(fight["Goblin 2"].hitPoints, 5);

        fight.run("reveal g2; damage Goblin (1) 1");
        QCOMPARE(namesSeen(fight), "Goblin, Goblin 2, Goblin 3");
        QCOMPARE(fight["Goblin (1)"].hitPoints, 6);
    }

    void aLoneHiddenMonsterGivesItsNameUp()
    {
        test::Fight fight = newFight();
        fight.run("add goblin hidden; damage Goblin 3; add goblin; start");
        QCOMPARE(namesSeen(fight), "Goblin");
        QCOMPARE(fight["Goblin (1)"].hitPoints, 4);
    }

    void thoseHiddenBeforeTheStartLeaveNoGaps()
    {
        test::Fight fight = newFight();
        fight.run("add goblin x4; hide g1, g3; prepare Ambush; add goblin x2; hide g1; start");
        QCOMPARE(namesSeen(fight), "Goblin");

        fight.run("add Ann hp 9 pc; end fight; start");
        fight.table = after(fight.table, Fetch{StoredKind::Prepared, "Ambush", true}).value();
        QCOMPARE(namesSeen(fight), "Ann, Goblin 1, Goblin 2");
    }

    void oneThatHidesInTheFightKeepsItsNumber()
    {
        test::Fight fight = newFight();
        fight.run("add goblin x2; start; hide g1; add goblin");
        QCOMPARE(namesSeen(fight), "Goblin 2, Goblin 3");

        fight.run("reveal g1");
        QCOMPARE(namesSeen(fight), "Goblin 1, Goblin 2, Goblin 3");
    }

    void aNumberInAnOwnNameStays()
    {
        test::Fight fight = newFight();
        fight.run(R"(add "Unit 7" hp 9 hidden; start; reveal Unit)");
        QCOMPARE(namesSeen(fight), "Unit 7");
    }

    void revealingOneInSightGivesNobodyElseAway()
    {
        test::Fight fight = newFight();
        fight.run("add Orc hp 9; add Orc Chief hp 30 hidden; start; reveal Orc");
        QCOMPARE(namesSeen(fight), "Orc");
    }

    void monstersAppearWhenTheFightStarts()
    {
        const char* party = "add Ann hp 9 pc; add Bob hp 9 pc; add Cy hp 9 init 3 pc; add Di hp 9 pc";

        for (quint64 seed = 0; seed < 10; ++seed) {
            test::Fight alone = newFight();
            alone.table.fight.random = Random(seed);
            test::Fight fight = alone;

            alone.run(party);
            fight.run(QString("add lich; effect Shield on Lich; %1; add goblin").arg(party));
            QVERIFY(viewOf(fight) == viewOf(alone));

            fight.run("start");
            QCOMPARE(namesSeen(fight), "Ann, Bob, Cy, Di, Goblin, Lich");
        }
    }

    void aHiddenMonsterThatActsFirstLeavesNoPause()
    {
        test::Fight fight = newFight();
        fight.run("add Ann hp 9 init 10 pc; add Stalker hp 9 init 20 hidden; start");

        QCOMPARE(fight.acting(), "Stalker");
        QCOMPARE(viewOf(fight).acting, "Ann");
        QCOMPARE(viewOf(fight).round, 1);
    }

    /// Two tables get the same open commands, and one of them hidden ones too.
    void hiddenThingsChangeNothing()
    {
        for (int seed = 0; seed < test::roundsOfTest(15, 200); ++seed) {
            Random random(test::seedOfTest() + quint64(seed));
            test::Fight open = newFight(Rules(seed % 5));
            open.table.fight.random = Random(random.next());
            open.run("add Ann hp 90 ac 12 pc; add Bob hp 90 pc; add Orc hp 90 ac 12; add lich");
            test::Fight full = open;

            QString history = QString("seed %1").arg(seed);
            const auto type = [&](const QString& line) {
                history += "; " + line;
                full.tryTo(line);
            };

            for (int step = 0; step < 60; ++step) {
                const PlayerView before = viewOf(open);
                type(test::hiddenCommand(random));
                QVERIFY2(viewOf(full) == before, qPrintable(history));

                const QString line = test::openCommand(random);
                if (!open.tryTo(line))
                    continue;

                // During a hidden turn they have the turn before it, or already the one after it.
                for (type(line); somethingHiddenActs(full); type("next"))
                    QVERIFY2(viewOf(full) == before || viewOf(full) == viewOf(open), qPrintable(history));
                QVERIFY2(viewOf(full) == viewOf(open), qPrintable(history));
            }
            QVERIFY(readTable(writeTable(full.table)).value() == full.table);
        }
    }
};

KOSTKA_TEST(TestPlayerView);

} // namespace kostka::combat

#include "tst_PlayerView.moc"
