#include "editors/dungeon/play/PlayView.h"
#include "editors/dungeon/solver/ProofPanel.h"
#include "libgame/dungeon/generate/Generator.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Keep.h"

namespace kostka::test {

/// Generating and solving a dungeon in the real window.
class TestDungeonProofPanel : public QObject
{
    Q_OBJECT

    using enum dungeon::Direction;

    static QStringList solved(DungeonApp& app)
    {
        app.click("solve");
        const auto& panel = app.find<dungeon::ProofPanel>();
        return QTest::qWaitFor([&] { return !panel.isSearching(); }, 60'000) ? app.rowsOf("walkthrough")
                                                                             : QStringList();
    }

private slots:
    void aGeneratedDungeonIsSolvedAndReplayed()
    {
        const Home home;
        DungeonApp app;
        app.click("generate");
        app.choose("theme", "Temple");
        app.choose("difficulty", "Hard");
        QVERIFY(app.label("difficulty-summary").contains("often dies"));
        app.fill("sectors", "40");
        app.fill("seed", "4");
        app.press(Qt::Key_Return);
        QTRY_VERIFY(app.adventure() == dungeon::generateAdventure(40, Random(4), {"temple", "hard"}).value());
        app.activate();

        const QImage bare = app.find("plan").grab().toImage();
        const QStringList rows = solved(app);
        QVERIFY2(rows.value(0).startsWith("The dungeon can be finished."), qPrintable(rows.join(u'\n')));
        QCOMPARE(rows.value(1), "There are no dead ends.");
        QVERIFY(rows.last().startsWith("Assumed: "));
        QVERIFY(app.find("plan").grab().toImage() != bare);

        QCOMPARE(rows.filter("That ends the game.").size(), 1);

        app.click("replay");
        app.press(Qt::Key_F12);
        app.press(Qt::Key_F10);
        const dungeon::Place paused = app.find<dungeon::PlayView>().world().party;
        QTest::qWait(300);
        QCOMPARE(app.find<dungeon::PlayView>().world().party, paused);

        app.press(Qt::Key_F10);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<dungeon::PlayView>().world().finished, 60'000);
    }

    void theDoorInTheWayIsNamedUntilTheNextEdit()
    {
        const Home home;
        DungeonApp app;
        dungeon::Adventure adventure = keep(false);
        const dungeon::Site site(adventure, dungeon::MapId(), {});
        const dungeon::Place door{site.map().sectorAt({3, 1}).value(), East};
        site.lock(door, {.keyNumber = 9}, "Locked.");
        site.add({site.map().sectorAt({5, 1}).value(), East}, {{dungeon::op::EndGame()}});
        app.openDungeon(home, adventure);

        const QStringList rows = solved(app);
        QCOMPARE(rows.value(0), "The dungeon cannot be finished.");
        QCOMPARE(rows.value(1), QString("No key fits the lock of this door. (sector %1, east)").arg(door.sector.value));
        QVERIFY(rows.value(2).startsWith("Sectors that can never be reached, hatched on the plan: 6."));

        app.click("tool-erase");
        app.clickPlan({3.92, 1.5});
        QCOMPARE(app.rowsOf("walkthrough").size(), 1);
        QVERIFY(solved(app).value(0).startsWith("The dungeon can be finished."));
    }
};

KOSTKA_TEST(TestDungeonProofPanel);

} // namespace kostka::test

#include "tst_DungeonProofPanel.moc"
