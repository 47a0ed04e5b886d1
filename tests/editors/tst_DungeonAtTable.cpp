#include "libgame/combat/PlayerView.h"
#include "libgame/combat/Table.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/support/CombatApp.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/MapApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"

#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>

#include <algorithm>

namespace kostka::test {

/// Running a dungeon on the tracker's battle map.
class TestDungeonAtTable : public QObject
{
    Q_OBJECT

    static const combat::Encounter& fightOf(App& app) { return app.state<combat::Table>().fight; }
    static combat::PlayerView playersView(App& app) { return combat::PlayerView::of(fightOf(app)); }

    /// Waits until the level is known again after a start.
    static void awaitLevel(App& app)
    {
        QTRY_VERIFY(app.window().findChild<QWidget*>("dungeon-strip"));
        QTRY_VERIFY(app.window().findChild<QWidget*>("dungeon-strip")->isVisible());
    }

    static QStringList ticked(App& app)
    {
        app.entriesOf("room-checklist");
        QStringList titles;
        for (const QAction* entry : app.window().findChild<QMenu*>("room-checklist")->actions()) {
            if (entry->isChecked())
                titles << entry->text();
        }
        return titles;
    }

    /// From the hall along the corridor to a fight in the guardroom, and back. Returns what the players saw.
    static QList<combat::PlayerView> playEvening(CombatApp& app, const Home& home, bool hasSecrets)
    {
        QList<combat::PlayerView> seen;
        const auto look = [&] { seen << playersView(app); };

        app.window().openFiles({written(home.file("keep.kdungeon"), writeAdventure(keep(hasSecrets)))});
        goToTable(app);
        app.click("players");
        app.activate();
        look();
        walkParty(app,
                  {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        look();

        clickOnMap(app, {5, 2.5});
        walkParty(app, {Qt::Key_Right});
        app.press(Qt::Key_F);
        look();
        app.command("init Party 15; init g1 12; init g2 8; next");
        look();

        clickOnMap(app, {6.5, 3.5});
        app.command("damage 26");
        look();
        app.click("end-fight");
        app.press(Qt::Key_Return);
        app.activate();
        QTest::mouseDClick(mapCanvas(app), Qt::LeftButton, {}, pixelOf(app, {3.5, 2.5}));
        look();
        return seen;
    }

private slots:
    void anEveningRunsFromACorridorThroughAFightAndBackAndKeepsItsSecrets()
    {
        QList<combat::PlayerView> withoutSecrets;
        {
            const Home home;
            CombatApp app;
            withoutSecrets = playEvening(app, home, false);
        }

        const Home home;
        {
            CombatApp app;
            const QList<combat::PlayerView> seen = playEvening(app, home, true);

            QVERIFY(seen == withoutSecrets);
            QCOMPARE(std::ranges::adjacent_find(seen) - seen.begin(), seen.size());
            QCOMPARE(seen[2].tokens.size(), 3);
            QVERIFY(seen[3].round == 1 && seen.last().round == 0 && app.find("players-map").width() > 0);
            QCOMPARE(partyAtTable(app), QPoint(3, 2));

            clickOnMap(app, {5.5, 1.5});
            QCOMPARE(ticked(app), QStringList{"Goblin in sector 14 is dead"});
            app.showTab("dungeon");
            QVERIFY(!app.document().isModified() && app.state<dungeon::Adventure>() == keep(true));
            app.showTab("combat");
            app.window().close();
        }

        // It goes on at the next start.
        App app;
        awaitLevel(app);
        clickOnMap(app, {5.5, 1.5});
        app.click("room-fight");
        const QList<combat::CombatantId> monsters = fightOf(app).withRole(combat::Role::Monster);
        QCOMPARE(monsters.size(), 1);
        QCOMPARE(fightOf(app).find(monsters.first())->square, QPoint(6, 1));
    }

    void oneHistoryUndoesItAllAndEachLevelIsKept()
    {
        dungeon::Adventure adventure = keep(true);
        dungeon::Map& map = adventure.maps.first();
        const dungeon::SectorId above = map.sectorAt({0, 1}).value();
        const dungeon::SectorId below = drawSector(map, {0, 0, -1}).value();
        for (const auto& [from, to] : {std::pair(above, below), {below, above}}) {
            map.edit(from).type = dungeon::SectorType::Stairs;
            map.edit(from).target = {to};
        }

        const Home home;
        DungeonApp app;
        app.openDungeon(home, adventure);
        goToTable(app);
        const combat::BattleMap first = *fightOf(app).map;

        app.fill("map-room-notes", "Bribed.");
        clickOnMap(app, {2.5, 3.5});
        app.pickFromMenu("room-checklist", 0);
        QCOMPARE(playersView(app).map->doors.size(), combat::PlayersMap::of(first).doors.size() + 1);
        clickOnMap(app, {5.5, 1.5});
        app.pickFromMenu("room-checklist", 0);
        walkParty(app, {Qt::Key_Down});
        const combat::BattleMap left = *fightOf(app).map;
        QCOMPARE(left.rooms.first().notes, "Bribed.");

        app.press(Qt::Key_G);
        QCOMPARE(fightOf(app).map->size, QSize(3, 3));
        app.press(Qt::Key_G);
        QVERIFY(fightOf(app).map->rooms == left.rooms && fightOf(app).map->doors == left.doors);
        QCOMPARE(partyAtTable(app), QPoint(1, 2));

        for (int step = 0; step < 6; ++step)
            app.click("undo");
        QVERIFY(fightOf(app).map == first);
        app.click("undo");
        QVERIFY(!fightOf(app).map && fightOf(app).combatants.isEmpty());

        // The expedition has nothing left of it either.
        goToTable(app);
        QVERIFY(fightOf(app).map == first);
        clickOnMap(app, {5.5, 1.5});
        QVERIFY(ticked(app).isEmpty());
    }

    void aMapWhoseDungeonIsNotOpenSaysSoAndCatchesUp()
    {
        const Home home;
        {
            DungeonApp app;
            app.openDungeon(home, keep(false));
            goToTable(app);
            app.showTab("dungeon");
            app.click("new");
            app.showTab("combat");
            app.window().close();
        }

        App app;
        awaitLevel(app);
        QVERIFY(app.label("dungeon-missing").contains("not open"));
        clickOnMap(app, {5, 2.5});
        app.window().openFiles({home.file("test.kdungeon")});
        app.showTab("combat");
        QTRY_VERIFY(!app.window().findChild<QWidget*>("dungeon-missing")->isVisible());

        app.click("new");
        goToTable(app);
        QVERIFY(fightOf(app).map->doors.first().isOpen);
    }

    void aDonjonFileOpensAsAMapAndItsRoomBringsMonstersAndTreasure()
    {
        const Home home;
        App app;
        app.showTab("combat");
        app.window().findChild<QAction*>("open-map")->trigger();
        app.chooseFile(dataFile("generators/donjon.json"));
        awaitLevel(app);

        clickOnMap(app, {3.5, 3.5});
        app.click("room-fight");
        QCOMPARE(summaryOf(fightOf(app), combat::Role::Monster), "2 × Rat");
        QVERIFY(fightOf(app).creatures[0].isBuiltIn);
        QCOMPARE(app.find<QPlainTextEdit>("encounter-treasure").toPlainText(), "3 cp");

        app.click("undo");
        QVERIFY(fightOf(app).withRole(combat::Role::Monster).isEmpty() && fightOf(app).treasure.isEmpty());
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

        goToTable(app);
        app.click("room-fight");
        QCOMPARE(fightOf(app).creatureOf(fightOf(app).withRole(combat::Role::Monster).first()).features,
                 placed.features);
    }
};

KOSTKA_TEST(TestDungeonAtTable);

} // namespace kostka::test

#include "tst_DungeonAtTable.moc"
