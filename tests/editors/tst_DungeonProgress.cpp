#include "editors/dungeon/play/PlayView.h"
#include "libgame/combat/Table.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"

#include <QListWidget>

namespace kostka::dungeon {

/// Games in progress, quick saves and expeditions are kept as a tab's document is.
class TestDungeonProgress : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;

    int partyInGame() { return m_app->find<PlayView>().world().party.sector.value; }
    static QString partyAtTable(test::App& app) { return app.find("table-plan").accessibleDescription(); }
    QString partyAtTable() { return partyAtTable(*m_app); }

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
        m_app->click("table");
        press({Qt::Key_Down, Qt::Key_Right, Qt::Key_Escape});

        m_app->press(Qt::Key_A, Qt::ControlModifier);
        m_app->press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(m_app->map().sector(SectorId(1)).cell.x, 1);
        restart();

        m_app->click("table");
        QCOMPARE(partyAtTable(), "sector 6");
    }

    void dungeonsThatAreAlikeShareNoExpedition()
    {
        const auto visit = [this](quint64 seed) {
            m_app->openDungeon(*m_home, generateAdventure(40, Random(seed)).value());
            m_app->click("table");
            return m_app->find("table-plan").grab().toImage();
        };
        const QImage unexplored = visit(21);

        visit(2);
        const QString start = partyAtTable();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up}) {
            if (partyAtTable() == start)
                m_app->press(key);
        }
        const QString reached = partyAtTable();
        QVERIFY(reached != start);

        QCOMPARE(visit(21), unexplored);
        visit(2);
        QCOMPARE(partyAtTable(), reached);
    }

    void beginAgainKeepsTheExpeditionAndAnUntitledDungeonIsKeptWithIt()
    {
        m_app->chooseFromMenu("examples", "sample-dungeon");
        m_app->click("table");
        const QString start = partyAtTable();
        press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Down});
        const QString reached = partyAtTable();
        QVERIFY(reached != start && m_app->document().isModified());

        m_app->chooseFromMenu("expedition", "new-expedition");
        restart();
        QCOMPARE(partyAtTable(), start);
        m_app->pickFromMenu("unsaved-work", 0);
        QCOMPARE(partyAtTable(), reached);
    }

    void twoRunningCopiesShareAnExpedition()
    {
        m_app->openDungeon(*m_home, test::keep(false));
        m_app->click("table");
        m_app->press(Qt::Key_Down);
        QVERIFY(m_app->window().close());

        test::DungeonApp other;

        other.openDungeon(*m_home, test::keep(false));
        other.click("table");
        QCOMPARE(partyAtTable(other), "sector 5");
        other.press(Qt::Key_Down);
        QVERIFY(other.window().close());

        m_app->window().show();
        m_app->activate();
        m_app->press(Qt::Key_Right);
        QCOMPARE(partyAtTable(), "sector 12");
    }

    void anExpeditionOfTheLastReleaseFindsItsDungeonOnceAndKeepsIt()
    {
        restartWithOldFile("logbook.kexpedition", "keep.kexpedition");
        m_app->openDungeon(*m_home, test::keep(true));
        m_app->press(Qt::Key_A, Qt::ControlModifier);
        m_app->press(Qt::Key_Right, Qt::ShiftModifier);
        restart();
        m_app->click("table");
        QCOMPARE(partyAtTable(), "sector 9");

        m_app->openDungeon(*m_home, test::keep(false));
        m_app->click("table");
        QCOMPARE(partyAtTable(), "sector 1");
    }

    void aMonsterDiesInTheTrackerWhileItsDungeonIsNotOpen()
    {
        m_app->openDungeon(*m_home, test::keep(false));
        m_app->click("table");
        press({Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        m_app->click("room-fight");
        QVERIFY(m_app->window().close());
        m_app.reset();
        {
            test::App tracker;
            tracker.press(Qt::Key_K, Qt::ControlModifier);
            tracker.type("damage g2 99");
            tracker.press(Qt::Key_Return);
            QVERIFY(tracker.window().close());
        }

        m_app.emplace(test::DungeonApp::Start::AsLeft);
        QCOMPARE(m_app->find<QListWidget>("room-checklist").item(1)->checkState(), Qt::Checked);
    }
};

KOSTKA_TEST(TestDungeonProgress);

} // namespace kostka::dungeon

#include "tst_DungeonProgress.moc"
