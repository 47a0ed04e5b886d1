#include "app/desktop/Tab.h"
#include "libgame/szewc/Game.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QMenu>
#include <QTreeWidget>

namespace kostka::test {

/// What becomes of work that something else takes the place of.
class TestUnsavedWork : public QObject
{
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<App> m_app;

    void startAFight()
    {
        m_app->showTab("combat");
        m_app->click("sample-encounter");
        m_app->click("next");
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void triflesNeverPushOutRealWorkAndEntriesSayWhatTheyHold()
    {
        m_app->showTab("szewc");
        m_app->choose("second", "Person");
        m_app->click("new");
        for (const int x : {150, 230, 310})
            QTest::mouseClick(&m_app->find("board"), Qt::LeftButton, {}, {x, 300});
        const QByteArray real = m_app->content();

        for (int trifle = 0; trifle < 25; ++trifle) {
            m_app->press(Qt::Key_N, Qt::ControlModifier);
            QTest::mouseClick(&m_app->find("board"), Qt::LeftButton);
        }

        const QStringList entries = m_app->entriesOf("unsaved-work");
        QCOMPARE(entries.filter("Szewc: 5×5, 3 moves, 0:0").size(), 1);
        m_app->pickFromMenu("unsaved-work", int(entries.indexOf(entries.filter("3 moves").first())));
        QCOMPARE(m_app->content(), real);
    }

    void theTableListsAllBringsBackAndDeletes()
    {
        startAFight();
        const QByteArray fight = m_app->content();
        m_app->click("new");
        startAFight();
        m_app->click("new");

        auto* menu = m_app->window().findChild<QMenu*>("unsaved-work");
        menu->popup({100, 100});
        App::clickEntry(*menu, menu->actions().constLast());
        auto& table = m_app->find<QTreeWidget>("unsaved-entries");
        QCOMPARE(table.topLevelItemCount(), 2);
        QVERIFY(table.topLevelItem(1)->text(2).contains("Goblin"));

        QTest::mouseClick(&m_app->find("trash"), Qt::LeftButton);
        QCOMPARE(table.topLevelItemCount(), 1);
        m_app->clickRow("unsaved-entries", 0);
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->content(), fight);
        QCOMPARE(m_app->entriesOf("unsaved-work"), QStringList{"Nothing yet"});
    }

    void aFileAsArgumentComesWithItsUnsavedChanges()
    {
        const QString path = m_home->file("mine.kcombat");
        startAFight();
        m_app->saveAs(path);
        m_app->click("next");
        const QByteArray edited = m_app->content();
        m_app->showTab("battle");
        m_app->window().close();

        m_app.emplace();
        m_app->window().openFiles({path});
        QCOMPARE(m_app->content(), edited);
        QVERIFY(m_app->banner().contains("changes that you have not saved"));

        m_app->open(path);
        QCOMPARE(m_app->content(), contentOf(path));
        QVERIFY(m_app->banner().contains("Unsaved Work"));
    }

    void workThatGivesWayInAHiddenTabIsAnnounced()
    {
        startAFight();
        m_app->showTab("battle");
        m_app->open(dataFile("version-1/ambush.kcombat"));
        QVERIFY(m_app->banner().contains("Unsaved Work"));
    }

    void aDraftThatAnotherCopyWroteIsNotOverwritten()
    {
        Workspace workspace;
        const QString file = workspace.sharedFile("note");
        const auto keeping = [&](const QByteArray& content) {
            return std::make_unique<KeptWork>(workspace, WorkKind{"note"}, file, [content] {
                return KeptWork::Snapshot{{.modified = true}, [content] { return content; }};
            });
        };
        const auto ours = keeping("ours");
        const auto theirs = keeping("theirs");

        for (KeptWork* writer : {ours.get(), ours.get(), theirs.get(), theirs.get()}) {
            writer->noteChange();
            QVERIFY(writer->storeNow());
        }
        QCOMPARE(readDraft(file).value().content, "theirs");
        QCOMPARE(workspace.unsavedWork().entries().size(), 1);
        QCOMPARE(readDraft(workspace.unsavedWork().entries().front().file).value().content, "ours");
    }

    void saveAsKeepsTheFileThatItReplaces()
    {
        const QByteArray other = contentOf(dataFile("version-1/ambush.kcombat"));
        startAFight();
        QVERIFY(m_app->find<Tab>().saveAs(written(m_home->file("other.kcombat"), other)));

        m_app->pickFromMenu("unsaved-work", 0);
        QVERIFY(m_app->content().contains("Bugbear") && m_app->document().path().endsWith("other.kcombat"));
        QVERIFY(m_app->content() != contentOf(m_home->file("other.kcombat")));
    }

    void anEditedBoardOutlivesAChangeOfTheNextGamesBoard()
    {
        m_app->showTab("szewc");
        m_app->fill("percentDrawn", "20");
        const szewc::Board generated = m_app->state<szewc::Game>().start();
        QVERIFY(generated != szewc::Board());

        m_app->click("edit-board");
        QTest::mouseClick(&m_app->find("board"), Qt::LeftButton);
        m_app->click("edit-board");
        const szewc::Board edited = m_app->state<szewc::Game>().start();
        QVERIFY(edited != generated);

        m_app->fill("percentDrawn", "40");
        QVERIFY(m_app->state<szewc::Game>().start() == edited);
        m_app->click("new-game");
        QVERIFY(m_app->state<szewc::Game>().start() != edited);
    }
};

KOSTKA_TEST(TestUnsavedWork);

} // namespace kostka::test

#include "tst_UnsavedWork.moc"
