#include "app/desktop/Tab.h"
#include "editors/common/Seeds.h"
#include "editors/common/storage/Draft.h"
#include "editors/dungeon/play/PlayView.h"
#include "libgame/combat/TableFile.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/play/SavedGame.h"
#include "libgame/dungeon/table/ExpeditionFile.h"
#include "tests/support/App.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"

#include <QAction>
#include <QDirIterator>
#include <QMessageBox>
#include <QProcess>
#include <QScopeGuard>

#include <csignal>
#include <sys/fsuid.h>
#include <sys/resource.h>
#include <unistd.h>

namespace kostka::test {

/// Runs in a process of its own, which TestHardship kills. It edits and saves two files for ever,
/// and says "ready" once it has changed both.
class HardshipVictim : public QObject
{
    Q_OBJECT

private slots:
    void saveForEver()
    {
        const auto seed = quint64(qEnvironmentVariableIntValue("KOSTKA_VICTIM"));
        const QStringList files = qEnvironmentVariable("KOSTKA_FILES").split(u'\n');
        const QByteArray oldDungeon = contentOf(files.first());
        const QByteArray oldFight = contentOf(files.last());

        fixSeeds(seed);
        App app;
        app.window().openFiles(files);

        bool isReady = false;
        for (Random random(seed); true;) {
            app.showTab("dungeon");
            app.click(random.below(2) == 0 ? "tool-draw" : "tool-erase");
            QTest::mouseClick(&app.find("plan"), Qt::LeftButton, {},
                              {random.between(20, 500), random.between(20, 400)});
            app.click("save");
            app.activate();

            // A game, its quick save and the expedition.
            for (const Qt::Key key : {Qt::Key_F5, Qt::Key_Left, Qt::Key_F7, Qt::Key_Escape})
                app.press(key);
            goToTable(app);
            walkParty(app, {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down});

            app.click("next");
            if (random.below(2) == 0)
                app.click("save");

            if (!isReady && contentOf(files.first()) != oldDungeon && contentOf(files.last()) != oldFight) {
                isReady = true;
                std::puts("ready");
                std::fflush(stdout);
            }
        }
    }
};

class TestHardship : public QObject
{
    Q_OBJECT

    static Result<> reads(const QByteArray& content, const QString& kind)
    {
        const auto ignore = [](const auto& /*read*/) {};
        if (kind.contains("dungeon-game") || kind.contains("quick-save"))
            return dungeon::readSavedGame(content).map(ignore);
        if (kind.contains("expedition"))
            return dungeon::readExpedition(content).map(ignore);
        return kind.contains("dungeon") ? dungeon::readAdventure(content).map(ignore)
                                        : combat::readTable(content).map(ignore);
    }

    /// Nothing more than that can be written to any file, as on a full disk.
    static auto fillDisk(rlim_t bytes)
    {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit lower{bytes, limit.rlim_max};

        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &lower);
        return qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
    }

    /// Permissions do not stop root, who therefore uses files as someone else meanwhile.
    static auto makeReadOnly(const QString& folder)
    {
        constexpr uid_t nobody = 65534;

        const auto permissions = QFile::permissions(folder);
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup);
        setfsuid(nobody);
        return qScopeGuard([folder, permissions] {
            setfsuid(geteuid());
            QFile::setPermissions(folder, permissions);
        });
    }

private slots:
    void killedAtAnyMomentItLeavesNoDamagedFile()
    {
        const Home home;
        const QStringList files{written(home.file("deep.kdungeon"),
                                        dungeon::writeAdventure(dungeon::generateAdventure(1500, Random()).value())),
                                written(home.file("ambush.kcombat"), contentOf(dataFile("version-1/ambush.kcombat")))};
        qputenv("KOSTKA_FILES", files.join(u'\n').toLocal8Bit());

        Random random(2);
        for (int round = 0; round < roundsOfTest(2, 4); ++round) {
            const QByteArrayList before{contentOf(files.first()), contentOf(files.last())};

            // Each victim edits elsewhere, or its saves would soon change nothing.
            qputenv("KOSTKA_VICTIM", QByteArray::number(round));
            QProcess victim;
            victim.start(QCoreApplication::applicationFilePath(), {"HardshipVictim"});
            for (QByteArray output; !output.contains("ready"); output += victim.readAll())
                QVERIFY(victim.waitForReadyRead(120'000));

            // Every other time it dies in the middle of a save.
            QThread::msleep(random.below(400));
            const QByteArray latest = contentOf(files.first());
            const QDir folder = QFileInfo(files.first()).dir();
            const qsizetype leftovers = folder.entryList({"*.k*.*"}).size();
            for (QDeadlineTimer patience(2'000); round % 2 == 1 && !patience.hasExpired() &&
                                                 contentOf(files.first()) == latest &&
                                                 folder.entryList({"*.k*.*"}).size() == leftovers;)
                QThread::yieldCurrentThread();
            victim.kill();
            QVERIFY(victim.waitForFinished());
            QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

            for (const QString& file : files) {
                QVERIFY2(!before.contains(contentOf(file)), qPrintable(file));
                QVERIFY2(reads(contentOf(file), QFileInfo(file).suffix()), qPrintable(file));
            }

            for (QDirIterator drafts(home.file("data"), {"*.draft"}, QDir::Files, QDirIterator::Subdirectories);
                 drafts.hasNext();) {
                const auto draft = readDraft(drafts.next());
                QVERIFY2(draft && (draft->content.isEmpty() || reads(draft->content, drafts.fileName())),
                         qPrintable(drafts.filePath()));
            }
        }
    }

    void aFailedSaveLosesNothing_data()
    {
        QTest::addColumn<bool>("isDiskFull");
        QTest::newRow("full disk") << true;
        QTest::newRow("read-only folder") << false;
    }

    void aFailedSaveLosesNothing()
    {
        QFETCH(const bool, isDiskFull);
        const QString name = "ambush.kcombat";
        const Home home;
        const QByteArray original = contentOf(dataFile("version-1/" + name));
        App app;
        app.window().openFiles({written(home.file(name), original)});
        app.click("next");
        const QByteArray edited = app.content();

        const auto saveDespite = [&](const auto& /*hardship*/) {
            app.click("save");
            return app.banner();
        };
        const QString message = isDiskFull ? saveDespite(fillDisk(100)) : saveDespite(makeReadOnly(home.file({})));
        QCOMPARE(contentOf(home.file(name)), original);
        QVERIFY2(message.contains("cannot be saved"), qPrintable(message));
        QVERIFY(app.window().isWindowModified());

        app.click("save");
        QCOMPARE(contentOf(home.file(name)), edited);
    }

    void aFullDiskCostsNoGameAndNoExpedition()
    {
        const Home home;
        {
            DungeonApp app;
            app.openDungeon(home, keep(false));
            {
                const auto full = fillDisk(100);
                goToTable(app);
                walkParty(app, {Qt::Key_Down});
                app.showTab("dungeon");
                for (const Qt::Key key : {Qt::Key_F5, Qt::Key_Up, Qt::Key_F7, Qt::Key_Escape})
                    app.press(key);
                QTRY_VERIFY(app.banner().contains("Autosave does not work"));

                app.press(Qt::Key_F5);
                QVERIFY(app.banner().contains("cannot be kept safe"));

                QString question;
                QTimer::singleShot(0, this, [&] {
                    question = app.find<QMessageBox>().text();
                    app.find<QMessageBox>().reject();
                });
                QVERIFY(!app.window().close());
                QVERIFY(question.contains("Dungeon game") && question.contains("Quick save") &&
                        question.contains("Expedition"));
            }
            QVERIFY(app.window().close());
        }

        App app;
        app.showTab("combat");
        app.click("new");
        goToTable(app);
        QCOMPARE(partyAtTable(app), QPoint(1, 2));
        app.showTab("dungeon");
        app.press(Qt::Key_F6);
        QCOMPARE(app.find<dungeon::PlayView>().world().party.sector.value, 2);
    }

    void aFailedWriteOfTheGameToContinueIsReported()
    {
        const Home home;
        DungeonApp app;

        // The first write fails while the second game waits for it, and that game begins all the same. The actions are
        // triggered directly, so that no timer comes between them.
        const bool isReported = [&] {
            const auto full = fillDisk(100);
            for (const char* name : {"play", "stop", "play"})
                app.find<Tab>().findChild<QAction*>(name)->trigger();
            return QTest::qWaitFor([&] { return app.banner().contains("Autosave does not work"); }, 30'000);
        }();
        QVERIFY2(isReported, qPrintable(app.banner()));
    }

    void whicheverByteDoesNotFitTheOldFileStays()
    {
        const Home home;
        const QString path = written(home.file("note"), "old");

        for (const qsizetype size : {2, 5'000, 16'385, 1'000'000}) {
            const Result<> outcome = [&] {
                const auto full = fillDisk(rlim_t(size) - 1);
                return writeFile(path, QByteArray(size, 'x'));
            }();
            QCOMPARE(contentOf(path), "old");
            VERIFY_REFUSED(outcome, "cannot be saved");
        }
    }
};

KOSTKA_TEST(HardshipVictim);
KOSTKA_TEST(TestHardship);

} // namespace kostka::test

#include "tst_Hardship.moc"
