#include "editors/combat/OrderModel.h"
#include "editors/combat/OrderView.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QCheckBox>
#include <QLabel>
#include <QTextBrowser>

namespace kostka::combat {

class TestCombatTab : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::App> m_app;

    const Encounter& fight() { return m_app->state<Encounter>(); }
    const Combatant& named(const QString& name)
    {
        return *std::ranges::find(fight().combatants, name, &Combatant::name);
    }
    QString turn() { return m_app->find<QLabel>("turn").text(); }

    void import(const QString& path)
    {
        m_app->click("import");
        m_app->chooseFile(path);
        QTRY_VERIFY(!m_app->find<BestiaryPanel>().isBusy());
    }

    void addCharacter(const QString& name, const QString& hitPoints, const QString& initiative)
    {
        m_app->fill("character-name", name);
        m_app->fill("character-hp", hitPoints);
        m_app->fill("character-initiative", initiative);
        m_app->press(Qt::Key_Return);
    }

    QPoint cellOf(const QString& name, OrderModel::Column column = OrderModel::Name)
    {
        auto& order = m_app->find<OrderView>();
        const QModelIndex found =
            order.model()
                ->match(order.model()->index(0, OrderModel::Name), Qt::DisplayRole, name, 1, Qt::MatchExactly)
                .value(0);
        return order.viewport()->mapTo(&m_app->window(), order.visualRect(found.siblingAtColumn(column)).center());
    }

    void select(const QString& name, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(m_app->window().windowHandle(), Qt::LeftButton, modifiers, cellOf(name));
    }

    /// Presses Next Turn until the round ends, and returns who acted.
    QString restOfRound()
    {
        QStringList names;
        for (const int round = fight().round; fight().round == round; m_app->click("next"))
            names << fight().nameOf(fight().acting.value());
        return names.join(", ");
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        m_app->showTab("combat");
    }

    void cleanup() { m_app.reset(); }

    void aFightWithGoblinsPoisonAndADelay_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("creatures");
        QTest::newRow("ours") << test::dataFile("monsters.json") << 3;
        QTest::newRow("5e-database") << test::sharedFile("combat/samples/5edb-srd2014-monsters.json") << 334;
    }

    void aFightWithGoblinsPoisonAndADelay()
    {
        QFETCH(QString, path);
        QFETCH(int, creatures);
        if (!QFile::exists(path))
            QSKIP("The reference material is absent.");

        import(path);
        QCOMPARE(m_app->banner(), QString("Creatures read: %1. New in the bestiary: %1.").arg(creatures));

        m_app->fill("search", "gob");
        m_app->fill("count", "4");
        m_app->click("add-creatures");
        addCharacter("Ann", "20", "30");
        addCharacter("Bob", "18", "-5");
        QCOMPARE(named("Goblin 4").armorClass, 15);

        m_app->click("next");
        QCOMPARE(turn(), "Round 1: Ann");
        select("Goblin 2");
        select("Goblin 3", Qt::ControlModifier);
        m_app->type("12");
        m_app->press(Qt::Key_Return);
        QVERIFY(named("Goblin 2").isDefeated() && named("Goblin 3").isDefeated());

        m_app->press(Qt::Key_N);
        select("Bob");
        m_app->fill("effect-name", "Poison");
        m_app->fill("effect-rounds", "3");
        QTest::mouseClick(&m_app->find<QCheckBox>("effect-active"), Qt::LeftButton, {}, {6, 8});
        m_app->click("add-effect");
        QCOMPARE(restOfRound(), "Goblin 1, Poison, Goblin 4, Bob");

        m_app->click("delay");
        QCOMPARE(turn(), "Round 2: Goblin 1");
        m_app->click("next");
        m_app->fill("amount", "3");
        m_app->click("damage");
        QCOMPARE(named("Bob").hitPoints, 15);

        m_app->click("resume");
        QCOMPARE(restOfRound(), "Ann, Goblin 4, Bob");
        QCOMPARE(restOfRound(), "Goblin 1, Poison, Ann, Goblin 4, Bob");
        QCOMPARE(restOfRound(), "Goblin 1, Ann, Goblin 4, Bob");
        QVERIFY(fight().effects.isEmpty());

        for (int step = 0; step < 4; ++step)
            m_app->click("undo");
        QCOMPARE(fight().effectsOn(named("Bob").id).size(), 1);
    }

    void theBestiaryOutlivesTheWindowAndShowsMarkupAsText()
    {
        import(test::dataFile("monsters.json"));
        m_app.emplace();
        QTRY_VERIFY(!m_app->find<BestiaryPanel>().isBusy());

        m_app->fill("search", "ab");
        QTRY_VERIFY(m_app->find<QTextBrowser>("stat-block").toPlainText().contains("<b>ohluchnou</b>"));
    }

    void aCutOffMonsterListChangesNothing()
    {
        const int before = m_app->find<QTreeView>("bestiary").model()->rowCount();
        import(test::written(m_home->file("cut.json"), test::contentOf(test::dataFile("monsters.json")).left(600)));

        QVERIFY2(m_app->banner().contains("cut off"), qPrintable(m_app->banner()));
        QCOMPARE(m_app->find<QTreeView>("bestiary").model()->rowCount(), before);
    }

    void anInitiativeIsEditedInItsCell()
    {
        m_app->click("sample-encounter");
        QTest::mouseDClick(m_app->window().windowHandle(), Qt::LeftButton, {},
                           cellOf("Goblin 2", OrderModel::Initiative));
        m_app->type("40");
        m_app->press(Qt::Key_Return);

        QTRY_COMPARE(fight().nameOf(fight().ring.first()), "Goblin 2");
    }

    void aRefusedCommandSaysWhy()
    {
        m_app->click("sample-encounter");
        m_app->fill("amount", "5");
        m_app->click("heal");
        QCOMPARE(m_app->statusBar(), "Select a combatant first.");
    }
};

KOSTKA_TEST(TestCombatTab);

} // namespace kostka::combat

#include "tst_CombatTab.moc"
