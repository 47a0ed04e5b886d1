#include "editors/dungeon/plan/PlanCanvas.h"
#include "libgame/combat/Table.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QScreen>

namespace kostka::test {

/// Running a dungeon at the table.
class TestDungeonTablePage : public QObject
{
    Q_OBJECT

    static void command(App& app, const QString& line)
    {
        app.press(Qt::Key_K, Qt::ControlModifier);
        app.type(line);
        app.press(Qt::Key_Return);
    }

    static QStringList ticked(App& app)
    {
        const auto& list = app.find<QListWidget>("room-checklist");
        QStringList names;
        for (int row = 0; row < list.count(); ++row) {
            if (list.item(row)->checkState() == Qt::Checked)
                names << list.item(row)->text();
        }
        return names;
    }

    /// From the hall to a fight in the guardroom and back. Returns what the players saw along the way.
    static QList<QImage> playEvening(DungeonApp& app)
    {
        QList<QImage> seen;
        const auto look = [&] { seen << app.find("player-window").grab().toImage(); };

        app.click("table");
        app.click("table-players");
        app.activate();
        look();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right,
                                  Qt::Key_Right, Qt::Key_Right}) {
            app.press(key);
            look();
        }

        app.click("room-fight");
        for (const char* line : {"init g1 12", "init g2 8", "next", "damage g2 26"})
            command(app, line);
        look();
        app.click("end-fight");
        app.find("table-plan");

        // What is on the screen, which grab() would paint anew.
        QWidget& players = app.find("player-window");
        const auto isUpToDate = [&] {
            return players.screen()->grabWindow(players.winId()).toImage() == players.grab().toImage();
        };
        if (!QTest::qWaitFor(isUpToDate))
            throw std::runtime_error("the players still see the fight");
        look();
        return seen;
    }

private slots:
    void anEveningRunsFromRoomToFightAndBackAndKeepsItsSecrets()
    {
        QList<QImage> withoutSecrets;
        {
            const Home home;
            DungeonApp app;
            app.openDungeon(home, keep(false));
            withoutSecrets = playEvening(app);
        }

        const Home home;
        {
            DungeonApp app;
            app.openDungeon(home, keep(true));
            const QList<QImage> seen = playEvening(app);

            QVERIFY(seen == withoutSecrets);
            QVERIFY(seen[0] != seen[1] && seen[8] != seen[9] && seen[9] != seen[10]);
            QCOMPARE(ticked(app), QStringList{"Goblin, sector 14"});
            QVERIFY(!app.document().isModified());
            QVERIFY(app.state<dungeon::Adventure>() == keep(true));
            app.window().close();
        }

        // The expedition is there again at the next start.
        App app;
        QCOMPARE(ticked(app), QStringList{"Goblin, sector 14"});
        app.click("room-fight");
        QCOMPARE(app.tabKey(), "combat");
        QCOMPARE(app.state<combat::Table>().fight.combatants.size(), 1);
    }

    void undoAtTheTableTakesAStepBackAndLeavesTheDungeonAlone()
    {
        const Home home;
        DungeonApp app;
        app.openDungeon(home, keep(false));
        app.click("tool-erase");
        app.clickPlan({5.5, 1.5});
        const dungeon::Adventure edited = app.adventure();
        QVERIFY(app.document().isModified());

        app.click("table");
        const QImage atTheStart = app.find("table-plan").grab().toImage();
        app.press(Qt::Key_Down);
        QVERIFY(app.find("table-plan").grab().toImage() != atTheStart);

        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.find("table-plan").grab().toImage(), atTheStart);
        QVERIFY(app.adventure() == edited);
    }

    void aSecretDoorThatIsTickedReachesThePlayers()
    {
        const Home home;
        DungeonApp app;
        app.openDungeon(home, keep(true));
        app.click("table");
        app.click("table-players");
        app.activate();
        QVERIFY(app.find<QPlainTextEdit>("room-notes").toPlainText().startsWith("The steward lies."));

        const QImage before = app.find("player-window").grab().toImage();
        auto& list = app.find<QListWidget>("room-checklist");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {9, list.visualItemRect(list.item(0)).center().y()});
        QVERIFY(app.find("player-window").grab().toImage() != before);

        app.click("take-back");
        QCOMPARE(app.find("player-window").grab().toImage(), before);

        auto& plan = app.find<dungeon::PlanCanvas>("table-plan");
        QTest::mouseDClick(&plan, Qt::LeftButton, {}, plan.toView({5.5, 1.5}).toPoint());
        QCOMPARE(list.count(), 2);

        app.click("stop");
        QVERIFY(!app.window().findChild<QWidget*>("seen-map")->isVisible());
    }

    void aDonjonRoomHasItsNumberAndBringsItsMonstersAndTreasure()
    {
        const Home home;
        DungeonApp app;
        app.open(dataFile("generators/donjon.json"));
        app.click("table");

        auto& plan = app.find<dungeon::PlanCanvas>("table-plan");
        QTest::mouseClick(&plan, Qt::LeftButton, {}, plan.toView({3.5, 3.5}).toPoint());
        QCOMPARE(app.label("room-title"), "Room 1");
        app.click("room-fight");

        const auto fight = [&] { return app.state<combat::Table>().fight; };
        QCOMPARE(summaryOf(fight(), combat::Role::Monster), "2 × Rat");
        QVERIFY(fight().creatures[0].isBuiltIn);
        QVERIFY(app.find<QPlainTextEdit>("encounter-notes").toPlainText().startsWith("Room 1\n2 x Rat; hungry"));
        QCOMPARE(app.find<QPlainTextEdit>("encounter-treasure").toPlainText(), "3 cp");

        app.click("undo");
        QVERIFY(fight().combatants.isEmpty() && fight().treasure.isEmpty());
    }

    void aBestiaryCreatureIsPlacedAndFoughtWithItsStatBlock()
    {
        const Home home;
        DungeonApp app;
        app.press(Qt::Key_B, Qt::ControlModifier);
        app.fill("creature-query", "wolf");
        app.press(Qt::Key_Return);
        app.activate();
        app.clickPlan({0.5, 0.2});

        const combat::Creature placed =
            app.adventure().monsterKind(app.map(), app.map().monsters.first().kind)->statBlock.value();
        QVERIFY(placed.name.contains("wolf", Qt::CaseInsensitive));

        app.click("table");
        app.click("room-fight");
        const combat::Encounter& fight = app.state<combat::Table>().fight;
        QCOMPARE(fight.creatureOf(fight.order().first()).features, placed.features);
    }
};

KOSTKA_TEST(TestDungeonTablePage);

} // namespace kostka::test

#include "tst_DungeonTablePage.moc"
