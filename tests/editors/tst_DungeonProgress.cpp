#include "editors/dungeon/play/PlayView.h"
#include "libgame/combat/Table.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"

namespace kostka::dungeon {

/// Games in progress, quick saves and expeditions are kept as a tab's document is.
class TestDungeonProgress : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;

    int partyInGame() { return m_app->find<PlayView>().world().party.sector.value; }
    QPoint partyAtTable() { return test::partyAtTable(*m_app); }
    const combat::Encounter& fight() { return m_app->state<combat::Table>().fight; }

    /// With a new fight, so that all comes from the expedition.
    void returnToTable()
    {
        m_app->showTab("combat");
        m_app->click("new");
        goToTable(*m_app);
    }

    void moveWholeDungeon()
    {
        m_app->showTab("dungeon");
        m_app->press(Qt::Key_A, Qt::ControlModifier);
        m_app->press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(m_app->map().sector(SectorId(1)).cell.x, 1);
    }

    void press(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys)
            m_app->press(key);
    }

    void restart()
    {
        QVERIFY(m_app->window().close());
        m_app.emplace(test::DungeonApp::Start::AsLeft);
    }

    void openCorridor()
    {
        Adventure corridor = blankAdventure();
        QVERIFY(drawSectors(corridor.maps.first(), std::array{Cell{1, 0}, Cell{2, 0}, Cell{3, 0}, Cell{4, 0}}));
        m_app->openDungeon(*m_home, corridor);
    }

    void restartWithOldFile(const QString& name, const QString& sample)
    {
        m_app.reset();
        test::written(m_home->file("data/kostka/kostka/" + name),
                      test::contentOf(test::dataFile("version-1/" + sample)));
        m_app.emplace();
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void aReplacedGameCanBeBroughtBack()
    {
        openCorridor();
        press({Qt::Key_F5, Qt::Key_Up, Qt::Key_Up, Qt::Key_Escape, Qt::Key_F5, Qt::Key_Escape});
        QVERIFY(m_app->statusBar().contains("Unsaved Work"));
        QVERIFY(m_app->entriesOf("unsaved-work").first().startsWith("Dungeon game: Map 1, sector 3"));

        m_app->pickFromMenu("unsaved-work", 0);
        QCOMPARE(partyInGame(), 3);
    }

    void onlyShortGamesMakeRoom()
    {
        openCorridor();
        press({Qt::Key_F5, Qt::Key_Up, Qt::Key_Up});
        for (int move = 0; move < 50; ++move)
            m_app->press(move % 2 == 0 ? Qt::Key_Left : Qt::Key_Right);
        for (int game = 0; game < UnsavedWork::mostTrifles + 2; ++game)
            press({Qt::Key_Escape, Qt::Key_F5, Qt::Key_Up});

        QVERIFY(m_app->statusBar().contains("made room"));
        QCOMPARE(QDir(m_home->file("data/kostka/kostka/unsaved")).entryList(QDir::Files).size(),
                 UnsavedWork::mostTrifles + 1);
        QCOMPARE(m_app->entriesOf("unsaved-work").filter("sector 3").size(), 1);
    }

    void quickLoadWithNoQuickSaveChangesNothing()
    {
        m_app->openDungeon(*m_home, test::keep(false));
        press({Qt::Key_F5, Qt::Key_F7, Qt::Key_Escape});

        openCorridor();
        press({Qt::Key_F5, Qt::Key_Up, Qt::Key_F9});
        QCOMPARE(partyInGame(), 2);
        QCOMPARE(m_app->find<PlayView>().world().map().sectorsInUse().size(), 5);
    }

    void aQuickSaveOutlivesQuittingAndATrialLeavesItAlone()
    {
        openCorridor();
        press({Qt::Key_F5, Qt::Key_Up, Qt::Key_F7, Qt::Key_Up, Qt::Key_Up, Qt::Key_Escape});
        press({Qt::Key_P, Qt::Key_F7, Qt::Key_Up});
        restart();

        m_app->press(Qt::Key_F6);
        QCOMPARE(partyInGame(), 4);
        m_app->press(Qt::Key_F9);
        QCOMPARE(partyInGame(), 2);
        m_app->pickFromMenu("unsaved-work", 0);
        QCOMPARE(partyInGame(), 4);
    }

    void undoWhilePlayingLeavesTheGameAndTheEditsAlone()
    {
        openCorridor();
        m_app->click("tool-erase");
        m_app->clickPlan({4.5, 0.5});
        const Adventure edited = m_app->adventure();

        press({Qt::Key_F5, Qt::Key_Up});
        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        m_app->press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(partyInGame(), 2);
        QVERIFY(m_app->document().isModified() && m_app->adventure() == edited);
    }

    void theLastGameOfTheLastReleaseContinues()
    {
        restartWithOldFile("last-game.ksave", "corridor.ksave");
        restart();
        m_app->click("continue");
        QCOMPARE(m_app->find<PlayView>().world().money, 9);
    }

    void anExpeditionFollowsItsDungeonWhenAllOfItIsMoved()
    {
        m_app->openDungeon(*m_home, test::keep(true));
        goToTable(*m_app);
        walkParty(*m_app, {Qt::Key_Down, Qt::Key_Right});
        moveWholeDungeon();

        restart();
        returnToTable();
        QCOMPARE(partyAtTable(), QPoint(2, 2));
    }

    void dungeonsThatAreAlikeShareNoExpedition()
    {
        const auto visit = [this](quint64 seed) {
            m_app->openDungeon(*m_home, generateAdventure(40, Random(seed)).value());
            goToTable(*m_app);
            return partyAtTable();
        };

        const QPoint unexplored = visit(21);
        const QPoint start = visit(2);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up}) {
            if (partyAtTable() == start)
                walkParty(*m_app, {key});
        }
        const QPoint reached = partyAtTable();
        QVERIFY(reached != start);
        QCOMPARE(visit(21), unexplored);
        QCOMPARE(visit(2), reached);
    }

    void beginAgainKeepsTheExpeditionAndAnUntitledDungeonIsKeptWithIt()
    {
        m_app->chooseFromMenu("examples", "sample-dungeon");
        goToTable(*m_app);
        const QPoint start = partyAtTable();
        walkParty(*m_app, {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down});
        const QPoint reached = partyAtTable();
        QVERIFY(reached != start);

        m_app->chooseFromMenu("expedition", "new-expedition");
        QCOMPARE(partyAtTable(), start);
        m_app->click("undo");
        QCOMPARE(partyAtTable(), reached);
        m_app->click("redo");

        restart();
        QVERIFY(m_app->document().isModified());
        goToTable(*m_app);
        QCOMPARE(partyAtTable(), start);
        m_app->pickFromMenu("unsaved-work", 0);
        QCOMPARE(partyAtTable(), reached);
    }

    void aCopyOfAnExpeditionIsSavedAndOpened()
    {
        m_app->openDungeon(*m_home, test::keep(false));
        goToTable(*m_app);
        walkParty(*m_app, {Qt::Key_Down});
        m_app->chooseFromMenu("expedition", "save-expedition");
        m_app->chooseFile(m_home->file("monday.kexpedition"));

        walkParty(*m_app, {Qt::Key_Right});
        m_app->chooseFromMenu("expedition", "open-expedition");
        m_app->chooseFile(m_home->file("monday.kexpedition"));
        QCOMPARE(partyAtTable(), QPoint(1, 2));
    }

    void twoRunningCopiesShareAnExpedition()
    {
        m_app->openDungeon(*m_home, test::keep(false));
        goToTable(*m_app);
        walkParty(*m_app, {Qt::Key_Down});
        QVERIFY(m_app->window().close());

        test::DungeonApp other;
        other.openDungeon(*m_home, test::keep(false));
        goToTable(other);
        QCOMPARE(test::partyAtTable(other), QPoint(1, 2));
        walkParty(other, {Qt::Key_Down});
        QVERIFY(other.window().close());

        m_app->window().show();
        m_app->activate();
        goToTable(*m_app);
        QCOMPARE(partyAtTable(), QPoint(1, 3));
    }

    void anExpeditionOfTheLastReleaseFindsItsDungeonOnceAndKeepsIt()
    {
        restartWithOldFile("logbook.kexpedition", "keep.kexpedition");
        m_app->openDungeon(*m_home, test::keep(true));
        moveWholeDungeon();

        restart();
        goToTable(*m_app);
        QCOMPARE(partyAtTable(), QPoint(5, 2));

        m_app->openDungeon(*m_home, test::keep(false));
        goToTable(*m_app);
        QCOMPARE(partyAtTable(), QPoint(1, 1));
    }

    void aMonsterDiesInTheTrackerWhileItsDungeonIsNotOpen()
    {
        m_app->openDungeon(*m_home, test::keep(false));
        goToTable(*m_app);
        walkParty(*m_app, {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        m_app->click("room-fight");
        m_app->showTab("dungeon");
        m_app->click("new");

        restart();
        m_app->showTab("combat");
        m_app->press(Qt::Key_K, Qt::ControlModifier);
        m_app->type("damage g2 99");
        m_app->press(Qt::Key_Return);

        m_app->openDungeon(*m_home, test::keep(false));
        returnToTable();
        m_app->click("room-fight");
        QCOMPARE(fight().withRole(combat::Role::Monster).size(), 1);
    }
};

KOSTKA_TEST(TestDungeonProgress);

} // namespace kostka::dungeon

#include "tst_DungeonProgress.moc"
