#include "editors/common/storage/Draft.h"
#include "editors/dungeon/play/PlayView.h"
#include "libgame/core/files/Json.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/support/App.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"

#include <QApplication>
#include <QMenu>
#include <QProcess>

namespace kostka::test {

/// Runs in a process of its own, which TestRecovery kills. It notes what each tab holds, and then only waits.
class RecoveryVictim : public QObject
{
    Q_OBJECT

private slots:
    void workInEveryTab()
    {
        App app;
        const auto note = [&] { written(qEnvironmentVariable("KOSTKA_NOTES") + app.tabKey(), app.content()); };

        app.choose("german", "Person");
        app.click("hold");
        note();

        app.showTab("szewc");
        app.choose("second", "Person");
        QTest::mouseClick(&app.find("board"), Qt::LeftButton);
        note();

        app.showTab("dungeon");
        app.click("tool-draw");
        QTest::mouseClick(&app.find("plan"), Qt::LeftButton, {}, {30, 30});
        note();

        app.showTab("combat");
        app.click("sample-encounter");
        app.click("next");
        note();

        QTest::qWait(120'000);
    }
};

KOSTKA_TEST(RecoveryVictim);

/// Likewise, with an expedition and a game in progress.
class PlayingVictim : public QObject
{
    Q_OBJECT

private slots:
    void exploreAndPlay()
    {
        App app;
        app.window().openFiles({qEnvironmentVariable("KOSTKA_FILES")});
        goToTable(app);
        walkParty(app, {Qt::Key_Down});
        app.showTab("dungeon");
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_F7, Qt::Key_Up})
            app.press(key);
        QTest::qWait(120'000);
    }
};

KOSTKA_TEST(PlayingVictim);

class TestRecovery : public QObject
{
    Q_OBJECT

    std::optional<Home> m_home;

    QString draftFile(const QString& tab, int workspace = 1) const
    {
        return m_home->file(QString("data/kostka/kostka/workspaces/%1/%2.draft").arg(workspace).arg(tab));
    }

private slots:
    void init() { m_home.emplace(); }

    void aKilledProgramLosesNothingInAnyTab()
    {
        const QStringList tabs = tabKeys();
        const auto noted = [this](const QString& tab) { return contentOf(m_home->file("noted-" + tab)); };

        qputenv("KOSTKA_NOTES", m_home->file("noted-").toLocal8Bit());
        QProcess victim;
        victim.start(QApplication::applicationFilePath(), {"RecoveryVictim"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_home->file("noted-combat")), 60'000);

        for (const QString& tab : tabs)
            QTRY_COMPARE(readDraft(draftFile(tab)).value_or(Draft()).content, noted(tab));
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        App app;
        QVERIFY(app.banner().contains("Your unsaved work is back"));
        for (const QString& tab : tabs) {
            app.showTab(tab);
            QCOMPARE(app.content(), noted(tab));
            QVERIFY(app.document().isModified());
        }
    }

    void aKilledProgramLosesNoGameAndNoExpedition()
    {
        qputenv("KOSTKA_FILES",
                written(m_home->file("keep.kdungeon"), dungeon::writeAdventure(keep(false))).toLocal8Bit());
        QProcess victim;
        victim.start(QApplication::applicationFilePath(), {"PlayingVictim"});
        QTRY_COMPARE_WITH_TIMEOUT(readDraft(draftFile("dungeon-game")).value_or(Draft()).changes, 1, 60'000);
        QTRY_VERIFY(QFile::exists(draftFile("dungeon")));
        QTRY_COMPARE(QDir(m_home->file("data/kostka/kostka/shared")).entryList({"*.draft"}).size(), 2);
        victim.kill();
        QVERIFY(victim.waitForFinished());

        App app;
        QCOMPARE(app.find<dungeon::PlayView>().world().party.sector.value, 2);
        app.press(Qt::Key_F9);
        QCOMPARE(app.find<dungeon::PlayView>().world().party.sector.value, 1);

        app.press(Qt::Key_Escape);
        app.showTab("combat");
        app.click("new");
        goToTable(app);
        QCOMPARE(partyAtTable(app), QPoint(1, 2));
    }

    void unbrokenWorkIsStoredToo()
    {
        App app;
        app.showTab("combat");
        app.click("sample-encounter");

        const auto isStoredAfterAnotherTurn = [&] {
            app.click("next");
            return QFile::exists(draftFile("combat"));
        };
        QTRY_VERIFY(isStoredAfterAnotherTurn());
    }

    void twoRunningCopiesKeepTheirWorkApart()
    {
        QList<QByteArray> fights;
        {
            std::array<App, 2> copies;
            for (App& app : copies) {
                app.showTab("combat");
                app.click("sample-encounter");
                app.click("next");
                fights << app.content();
                app.window().close();
            }
        }

        App app;
        QCOMPARE(app.content(), fights[0]);
        QVERIFY(app.banner().contains("another Kostka window"));

        auto* shelf = app.window().findChild<QMenu*>("unsaved-work");
        shelf->popup({});
        shelf->actions().constFirst()->trigger();
        QCOMPARE(app.content(), fights[1]);
    }

    void aDraftOfVersion1Reopens()
    {
        QVERIFY(QDir().mkpath(QFileInfo(draftFile("szewc")).path()));
        const QByteArray game = contentOf(dataFile("version-1/game.kszewc"));
        written(draftFile("szewc"), R"({"format":"kostka-draft","modified":true,"path":"old.kszewc","version":1})"
                                    "\n" +
                                        game);

        App app;
        app.showTab("szewc");
        QCOMPARE(app.content(), QByteArray(game).replace("\"version\": 1", "\"version\": 2"));
        QCOMPARE(app.document().path(), "old.kszewc");
    }

    void aDraftOfVersion1StillKnowsThatItsFileIsUnchanged()
    {
        const QByteArray game = contentOf(dataFile("version-2/timed.kszewc"));
        const QString path = written(m_home->file("old.kszewc"), contentOf(dataFile("version-1/game.kszewc")));
        QVERIFY(QDir().mkpath(QFileInfo(draftFile("szewc")).path()));
        written(draftFile("szewc"), compactJson({{"format", "kostka-draft"},
                                                 {"version", 1},
                                                 {"modified", true},
                                                 {"path", path},
                                                 {"file_time", QFileInfo(path).lastModified().toMSecsSinceEpoch()}}) +
                                        '\n' + game);

        App app;
        app.showTab("szewc");
        app.click("save");
        QCOMPARE(app.banner(), "");
        QVERIFY(contentOf(path).contains("Žofie"));
    }

    void aDraftThatCannotBeReadIsKept()
    {
        QVERIFY(QDir().mkpath(QFileInfo(draftFile("battle")).path()));
        written(draftFile("battle"), "from the future");

        App app;
        QVERIFY(app.banner().contains("cannot be reopened"));

        const QFileInfoList shelved = QDir(m_home->file("data/kostka/kostka/unsaved")).entryInfoList(QDir::Files);
        QCOMPARE(shelved.size(), 1);
        QCOMPARE(contentOf(shelved.first().filePath()), "from the future");
    }

    void theRealProgramOpensItsArguments()
    {
        QProcess program;
        program.start(KOSTKA_PROGRAM, {dataFile("version-1/cellar.kdungeon"), dataFile("version-1/ambush.kcombat")});

        QTRY_COMPARE_WITH_TIMEOUT(readDraft(draftFile("combat")).value_or(Draft()).path,
                                  dataFile("version-1/ambush.kcombat"), 30'000);
        QTRY_COMPARE(readDraft(draftFile("dungeon")).value_or(Draft()).path, dataFile("version-1/cellar.kdungeon"));
        program.kill();
        QVERIFY(program.waitForFinished());
    }
};

KOSTKA_TEST(TestRecovery);

} // namespace kostka::test

#include "tst_Recovery.moc"
