#include "editors/combat/ColumnDialog.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "libgame/combat/party/CharacterSheet.h"
#include "tests/support/CombatApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace kostka::combat {

class TestPartyPanel : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::CombatApp> m_app;

    /// Imports the sample from Party, with so many base hit points.
    void importYsolde(const QByteArray& hitPoints)
    {
        QByteArray bytes = test::contentOf(test::dataFile("creatures/dnd-beyond.json"));
        // Without the net nothing is left out, so no list of omissions opens.
        bytes.replace("\"baseHitPoints\": 49", "\"baseHitPoints\": " + hitPoints)
            .replace(R"("filterType": "Weapon", "type": "Net")", R"("type": "Net")");

        m_app->click("import-character");
        m_app->chooseFile(test::written(m_home->file("ysolde.json"), bytes));
        QTRY_VERIFY(!m_app->window().findChild<BestiaryPanel*>()->isBusy());
    }

    QString overview() { return m_app->find<QListWidget>("members").item(0)->text().simplified(); }

    void awaitDialog() { QVERIFY(QTest::qWaitForWindowActive(&m_app->find("form-dialog"))); }

    void accept()
    {
        m_app->clickWidget("accept");
        m_app->activate();
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        m_app->turnTo("sources", 1);
    }

    void cleanup() { m_app.reset(); }

    void aCharacterJoinsAndIsUpdatedInOneStep()
    {
        importYsolde("49");
        m_app->command("damage Ysolde 10; cast Ysolde Bless");
        QCOMPARE(overview(), "Ysolde Marsh level 8, 120000 XP AC 21 HP 63/73 Hit dice 8/8 "
                             "Perc. 14 Ins. 11 Inv. 9 Slots 1: 3/4 2: 4/4");

        importYsolde("59");
        QCOMPARE(m_app->fight().combatants.size(), 1);
        QCOMPARE(m_app->named("Ysolde Marsh").hitPoints, 73);
        const QList<Creature>& bestiary = m_app->window().findChild<BestiaryPanel*>()->creatures();
        QCOMPARE(std::ranges::count(bestiary, "Ysolde Marsh", &Creature::name), 1);
        QCOMPARE(std::ranges::find(bestiary, "Ysolde Marsh", &Creature::name)->maxHitPoints, 83);

        m_app->click("undo");
        QCOMPARE(m_app->named("Ysolde Marsh").hitPoints, 63);
    }

    void aSheetIsEditedAndItsHitDiceAreSpent()
    {
        m_app->command("add Ann hp 40 con 14 level 3 pc; damage Ann 35");
        m_app->click("edit-sheet");
        awaitDialog();
        m_app->fill("abilities.wis", "16");
        m_app->fill("saves.dex", "5");
        m_app->fill("passives.insight", "17");
        m_app->fill("slots-1", "4");
        m_app->fill("spent-slots-1", "1");
        m_app->fill("sheet-xp", "900");
        m_app->fill("hit_dice", "many");
        m_app->clickWidget("accept");
        QVERIFY(m_app->label("sheet-problem").contains("many"));
        m_app->fill("hit_dice", "3d8");
        accept();

        QCOMPARE(m_app->named("Ann").constitution, 14);
        QCOMPARE(sheetOf(m_app->fight(), m_app->named("Ann").id).saveBonus(Ability::Dexterity), 5);
        QCOMPARE(overview(), "Ann level 3, 900 XP HP 5/40 Hit dice 3/3 Perc. 13 Ins. 17 Inv. 10 Slots 1: 3/4");

        m_app->click("short-rest");
        QVERIFY(QTest::qWaitForWindowActive(&m_app->find<ColumnDialog>()));
        m_app->press(Qt::Key_Tab);
        m_app->press(Qt::Key_Up);
        m_app->press(Qt::Key_Up);
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->named("Ann").spentHitDice, (QList{8, 8}));
        QVERIFY(m_app->named("Ann").hitPoints >= 11);
    }

    void theEndOfAFightAsksWhoCountsAndKeepsTheLoot()
    {
        m_app->command("add Ann hp 20 init 9 pc; add Bob hp 20 init 8 pc; add orc x2; start; damage o1 99");
        m_app->click("end-fight");
        awaitDialog();
        const auto& experience = m_app->find<QSpinBox>("experience-each");
        QCOMPARE(experience.value(), 50);

        for (const char* list : {"counted-monsters", "counted-characters"}) {
            m_app->clickRow(list, 1);
            m_app->press(Qt::Key_Space);
        }
        QCOMPARE(experience.value(), 200);
        m_app->fill("experience-each", "250");
        m_app->clickWidget("loot");
        m_app->type("30 gp");
        accept();

        QVERIFY(!m_app->fight().hasStarted());
        QCOMPARE(m_app->named("Ann").experience + m_app->named("Bob").experience, 250);
        m_app->click("party-loot");
        awaitDialog();
        QCOMPARE(m_app->find<QPlainTextEdit>("loot").toPlainText(), "30 gp");
        m_app->type(" each");
        accept();
        QCOMPARE(m_app->fight().loot, QStringList{"30 gp each"});
    }
};

KOSTKA_TEST(TestPartyPanel);

} // namespace kostka::combat

#include "tst_PartyPanel.moc"
