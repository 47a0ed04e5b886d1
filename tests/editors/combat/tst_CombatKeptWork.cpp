#include "editors/combat/ColumnDialog.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/order/OrderView.h"
#include "editors/common/storage/Draft.h"
#include "tests/support/CombatApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QApplication>
#include <QListWidget>
#include <QTextBrowser>

namespace kostka::combat {

class TestCombatKeptWork : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::CombatApp> m_app;

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void savingThePartyKeepsTheTicksOfThoseWhoSaved()
    {
        m_app->command("add Ann hp 20 init 5 pc");
        QTest::mouseClick(m_app->handle(), Qt::LeftButton, {}, m_app->cellOf("Ann", OrderModel::Saved));
        m_app->command("party Heroes");

        const QModelIndex tick = m_app->find<OrderView>().model()->index(0, OrderModel::Saved);
        QCOMPARE(tick.data(Qt::CheckStateRole).toInt(), int(Qt::Checked));
    }

    void anEveningWithAPreparedEncounterAndARest()
    {
        m_app->command("add Ann hp 20 init 30 level 2 pc; add orc x2");
        m_app->turnTo("sources", 2);
        m_app->fill("stored-name", "Bridge");
        m_app->click("prepare");
        QCOMPARE(m_app->find<QListWidget>("stored").item(0)->text(), "Bridge\nDeadly (400 XP)");

        m_app->click("load");
        m_app->command("start; damage orc* 99; damage Ann 12");
        m_app->click("end-fight");
        m_app->clickWidget("accept");
        m_app->activate();
        QCOMPARE(m_app->named("Ann").experience, 200);

        m_app->click("short-rest");
        QVERIFY(QTest::qWaitForWindowActive(&m_app->find<ColumnDialog>()));
        m_app->enter("5");
        QCOMPARE(m_app->named("Ann").hitPoints, 13);
        m_app->click("long-rest");
        QCOMPARE(m_app->named("Ann").hitPoints, 20);

        m_app->click("export-log");
        m_app->chooseFile(m_home->file("log"));
        QVERIFY(test::contentOf(m_home->file("log.txt")).contains("Ann gains 200 XP."));

        m_app->click("new");
        QVERIFY(m_app->state<Table>().find(StoredKind::Prepared, "Bridge"));
    }

    void aChangeIsOnDiskWithNoTimerBetween()
    {
        m_app->click("sample-encounter");
        m_app->click("next");
        const QByteArray expected = m_app->content();

        // Sleeping lets the writing thread work, and no timer fire.
        const auto stored = [this] {
            return readDraft(m_home->file("data/kostka/kostka/workspaces/1/combat.draft")).value_or(Draft()).content;
        };
        QApplication::processEvents();
        for (int tries = 0; tries < 1000 && stored() != expected; ++tries)
            QTest::qSleep(10);
        QCOMPARE(stored(), expected);
    }

    void theBestiaryOutlivesTheWindowAndShowsMarkupAsText()
    {
        m_app->import(test::dataFile("monsters.json"));
        m_app.emplace();

        m_app->fill("search", "zabi");
        QTRY_VERIFY(m_app->find<QTextBrowser>("stat-block").toPlainText().contains("<b>ohluchnou</b>"));
    }

    void aCutOffMonsterListChangesNothing()
    {
        const qsizetype before = m_app->find<BestiaryPanel>().creatures().size();
        m_app->import(
            test::written(m_home->file("cut.json"), test::contentOf(test::dataFile("monsters.json")).left(600)));

        QVERIFY2(m_app->banner().contains("cut off"), qPrintable(m_app->banner()));
        QCOMPARE(m_app->find<BestiaryPanel>().creatures().size(), before);
    }
};

KOSTKA_TEST(TestCombatKeptWork);

} // namespace kostka::combat

#include "tst_CombatKeptWork.moc"
