#include "app/desktop/Tab.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QMimeData>
#include <QTextBrowser>

namespace kostka::test {

class TestShell : public QObject
{
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<App> m_app;

    /// In the newest version of its format.
    static QString sample(const QString& name)
    {
        for (const char* folder : {"version-3/", "version-2/"}) {
            if (QFile::exists(dataFile(folder + name)))
                return dataFile(folder + name);
        }
        return dataFile("version-1/" + name);
    }

    void startAFight()
    {
        m_app->showTab("combat");
        m_app->click("sample-encounter");
        m_app->click("next");
    }

    void restart()
    {
        m_app->press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!m_app->window().isVisible());
        m_app.emplace();
    }

    static void addSamples()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("tab");
        QTest::newRow("szewc") << "timed.kszewc" << "szewc";
        QTest::newRow("battle") << "battle.kbattle" << "battle";
        QTest::newRow("dungeon") << "cellar.kdungeon" << "dungeon";
        QTest::newRow("combat") << "ambush.kcombat" << "combat";
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void aTabIsBuiltWhenItIsFirstShown()
    {
        const auto built = [this] { return m_app->window().findChildren<Editor*>().size(); };
        QCOMPARE(built(), 1);

        m_app->press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(m_app->tabKey(), "dungeon");
        QCOMPARE(built(), 2);
    }

    void aDroppedFileGoesToItsTabWhateverItsName_data() { addSamples(); }

    void aDroppedFileGoesToItsTabWhateverItsName()
    {
        QFETCH(QString, name);
        QFETCH(QString, tab);

        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(written(m_home->file("renamed.txt"), contentOf(sample(name))))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(m_app->window().windowHandle(), &enter);
        QApplication::sendEvent(m_app->window().windowHandle(), &drop);

        QCOMPARE(m_app->tabKey(), tab);
        QCOMPARE(m_app->content(), contentOf(sample(name)));
        QVERIFY(m_app->window().windowTitle().startsWith("renamed.txt"));
    }

    void aBadFileGivesAMessageAndLeavesTheWorkAlone_data() { addSamples(); }

    void aBadFileGivesAMessageAndLeavesTheWorkAlone()
    {
        QFETCH(QString, name);

        const QByteArray whole = contentOf(sample(name));
        m_app->open(written(m_home->file(name), whole));
        const QString undoText = m_app->document().undoText().toString();

        const std::vector<std::tuple<QString, QByteArray, QString>> badFiles{
            {"cut-" + name, whole.left(whole.size() / 2), "cut off"},
            {"empty-" + name, {}, "empty"},
            {"newer-" + name, QByteArray(whole).replace("\"version\": ", "\"version\": 9"), "newer Kostka"},
            {"picture-" + name, QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16), "not a text file"},
            {"other.json", R"({"name": "package", "version": 1})", "does not know"},
        };
        for (const auto& [file, bytes, cause] : badFiles) {
            m_app->open(written(m_home->file(file), bytes));

            QVERIFY2(m_app->banner().contains(file) && m_app->banner().section(": ", 1).contains(cause),
                     qPrintable(m_app->banner()));
            QCOMPARE(m_app->content(), whole);
            QCOMPARE(m_app->document().path(), m_home->file(name));
            QCOMPARE(m_app->document().undoText().toString(), undoText);
        }
    }

    void aBadFileLeavesUnsavedWorkUnsaved()
    {
        startAFight();
        const QByteArray before = m_app->content();
        m_app->open(written(m_home->file("cut.kcombat"), before.left(200)));

        QCOMPARE(m_app->content(), before);
        QVERIFY(m_app->window().isWindowModified());
    }

    void undoFollowsTheTab()
    {
        const auto* undo = m_app->window().findChild<QAction*>("undo");
        startAFight();
        QCOMPARE(undo->text(), "&Undo: next turn");

        m_app->showTab("szewc");
        QVERIFY(!undo->isEnabled());

        m_app->showTab("combat");
        m_app->click("undo");
        QVERIFY(!m_app->window().isWindowModified());
    }

    void savingClearsTheMarkAndJoinsTheRecentFiles()
    {
        startAFight();
        m_app->click("save");
        m_app->chooseFile(m_home->file("fight"));
        QVERIFY(!m_app->window().isWindowModified());

        m_app->click("next");
        m_app->press(Qt::Key_S, Qt::ControlModifier);
        const QByteArray saved = m_app->content();
        QCOMPARE(contentOf(m_home->file("fight.kcombat")), saved);

        m_app->click("new");
        m_app->showTab("battle");
        m_app->pickFromMenu("recent-files", 0);
        QCOMPARE(m_app->content(), saved);
    }

    void aNameWithADotStillGetsTheExtension()
    {
        m_app->saveAs(m_home->file("battle.v1"));
        QCOMPARE(m_app->document().path(), m_home->file("battle.v1.kbattle"));
    }

    void savingKeepsWhatAnotherProgramWrote()
    {
        startAFight();
        m_app->saveAs(m_home->file("fight.kcombat"));
        const QByteArray theirs = contentOf(sample("ambush.kcombat"));

        written(m_home->file("fight.kcombat"), theirs);
        m_app->click("save");
        QVERIFY(m_app->banner().contains("Another program"));

        m_app->pickFromMenu("unsaved-work", 0);
        QCOMPARE(m_app->content(), theirs);
    }

    void undoWorksWhileANumberHasTheFocus()
    {
        m_app->showTab("szewc");
        QTest::mouseClick(&m_app->find("board"), Qt::LeftButton);
        m_app->fill("width", "4");
        QVERIFY(!m_app->document().undoText().isEmpty());

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_app->document().undoText().isEmpty());
    }

    void aFailedSaveKeepsTheWork()
    {
        startAFight();
        QVERIFY(QDir().mkdir(m_home->file("gone")));
        m_app->saveAs(m_home->file("gone/fight"));
        m_app->click("next");
        QVERIFY(QDir(m_home->file("gone")).removeRecursively());

        m_app->click("save");
        QVERIFY(m_app->banner().contains("cannot be saved"));
        QVERIFY(m_app->window().isWindowModified());
    }

    void workThatNewReplacedCanBeBroughtBack()
    {
        startAFight();
        const QByteArray before = m_app->content();
        m_app->click("new");
        QVERIFY(m_app->content() != before);

        m_app->pickFromMenu("unsaved-work", 0);
        QCOMPARE(m_app->content(), before);
        QVERIFY(m_app->window().isWindowModified());
    }

    void theNextStartGoesOnWhereTheUserLeftOff()
    {
        m_app->open(sample("game.kszewc"));
        startAFight();
        const QByteArray fight = m_app->content();
        restart();

        QCOMPARE(m_app->tabKey(), "combat");
        QCOMPARE(m_app->content(), fight);
        QVERIFY(m_app->window().isWindowModified());
        QCOMPARE(m_app->banner(), "");

        m_app->showTab("szewc");
        QCOMPARE(m_app->document().path(), sample("game.kszewc"));
    }

    void theThemeChangesAtOnceAndIsRemembered()
    {
        const auto isDark = [this] { return m_app->window().palette().window().color().lightness() < 128; };
        m_app->click("preferences");
        m_app->choose("theme", "Light");
        QVERIFY(!isDark());
        m_app->choose("theme", "Dark");
        QVERIFY(isDark());

        QTest::keyClick(&m_app->find<QDialog>(), Qt::Key_Escape);
        m_app->activate();
        restart();
        QCOMPARE(Settings().theme(), Theme::Dark);
    }

    void damagedSettingsFallBackToTheirDefaults()
    {
        m_app.reset();
        for (const char* key : {"look/language", "look/theme", "look/animation", "window/tab", "window/geometry"})
            QSettings().setValue(key, "nonsense");

        m_app.emplace();
        QCOMPARE(m_app->tabKey(), "battle");
        QCOMPARE(Settings().theme(), Theme::System);
    }

    void everyTabHasItsIconAndItsHelpPage()
    {
        for (const QString& key : tabKeys()) {
            for (const char* pattern : {"icons/tab-%1.svg", "help/%1.md"}) {
                const QString file = QString(pattern).arg(key);
                QVERIFY2(QFile::exists(":/" + file), qPrintable("resources/" + file + " is missing"));
            }
        }
    }

    void helpFollowsTheTab()
    {
        m_app->press(Qt::Key_F1);
        const auto* page = m_app->find("help-window").findChild<QTextBrowser*>();

        for (const auto& [tab, words] :
             {std::pair{"szewc", "torus"}, {"dungeon", "Multiactions"}, {"combat", "ring"}, {"battle", "Damage"}}) {
            m_app->showTab(tab);
            QVERIFY2(page->toPlainText().contains(words), tab);
        }
    }
};

KOSTKA_TEST(TestShell);

} // namespace kostka::test

#include "tst_Shell.moc"
