#include "editors/combat/bestiary/BestiaryPanel.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/core/files/Files.h"
#include "tests/support/CombatApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QAction>
#include <QPlainTextEdit>
#include <QTextBrowser>

namespace kostka::combat {

class TestImportedSpells : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::CombatApp> m_app;

    BestiaryPanel& panel() { return *m_app->window().findChild<BestiaryPanel*>(); }
    void settle() { QTRY_VERIFY(!panel().isBusy()); }

    void import(const QString& path)
    {
        m_app->click("import");
        m_app->chooseFile(path);
        settle();
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        settle();
    }

    void cleanup()
    {
        m_app.reset();
        m_home.reset();
    }

    void theyAreCastShownAndRemoved()
    {
        import(test::dataFile("formats/5etools.json"));
        m_app->find<QPlainTextEdit>("import-problems").window()->close();
        m_app->activate();

        m_app->command("add Bog Witch init 20; add ogre init 1; start");
        m_app->clickInStatBlock("mud lash");
        m_app->select("Ogre");
        QVERIFY(m_app->named("Ogre").hitPoints < m_app->named("Ogre").maxHitPoints);

        m_app->press(Qt::Key_Z);
        m_app->fill("picker-query", "bless");
        QVERIFY(m_app->find<QTextBrowser>("picker-page").toPlainText().contains("The frogs sing"));
        m_app->press(Qt::Key_Escape);

        panel().findChild<QAction*>("remove-spells")->trigger();
        settle();
        QVERIFY(!findSpell(Rules::Fifth2014, "Mud Lash"));
    }

    void aPdfIsCalledByItsName()
    {
        QVERIFY(writeFile(m_home->file("book.pdf"), "%PDF-1.7\n1 0 obj\n"));
        import(m_home->file("book.pdf"));
        QVERIFY2(m_app->banner().contains("This is a PDF"), qPrintable(m_app->banner()));
    }
};

KOSTKA_TEST(TestImportedSpells);

} // namespace kostka::combat

#include "tst_ImportedSpells.moc"
