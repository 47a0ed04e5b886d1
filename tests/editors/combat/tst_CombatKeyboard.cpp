#include "editors/combat/order/OrderView.h"
#include "tests/support/CombatApp.h"
#include "tests/support/Registry.h"

#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QTextBrowser>

namespace kostka::combat {

class TestCombatKeyboard : public QObject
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

    void savesConditionsAndRemindersNeedNoMouse()
    {
        m_app->command("rules 5e; add Ann hp 20 init 3 pc; add goblin; init goblin 12; start");
        m_app->select("Ann");
        QVERIFY(m_app->find<QTextBrowser>("stat-block").toPlainText().contains("Scimitar"));

        m_app->press(Qt::Key_Space);
        m_app->enter("10");
        QCOMPARE(m_app->named("Ann").hitPoints, 15);

        m_app->press(Qt::Key_C);
        m_app->enter("pro");
        QCOMPARE(m_app->fight().effects.size(), 1);
        QCOMPARE(m_app->fight().effects.begin()->name, "Prone");

        m_app->activate();
        m_app->command("damage Ann 15; next");
        m_app->press(Qt::Key_Tab);
        QVERIFY(m_app->find("prompts").isAncestorOf(QApplication::focusWidget()));
    }

    /// The manual states these counts.
    void theCommonActionsTakeFewKeys()
    {
        using namespace Qt;
        const auto keys = [this](std::initializer_list<Key> pressed) {
            for (const Key key : pressed)
                QTest::keyClick(m_app->handle(), key);
            m_app->activate();
        };

        m_app->press(Key_F, ControlModifier);
        keys({Key_G, Key_O, Key_B, Key_4, Key_Return});
        QCOMPARE(m_app->fight().combatants.size(), 4);

        m_app->select("Goblin 3");
        keys({Key_N});
        QCOMPARE(m_app->label("turn"), "Round 1: Goblin 1");

        keys({Key_C, Key_P, Key_O, Key_I, Key_3, Key_Return});
        QCOMPARE(m_app->fight().effectsOn(m_app->named("Goblin 3").id).value(0).name, "Poisoned");
        QCOMPARE(m_app->fight().effects.begin()->rounds, 3);

        keys({Key_1, Key_2, Key_Return});
        QVERIFY(m_app->named("Goblin 3").isDefeated());
    }

    void aScreenReaderHearsTurnsRemindersAndRefusals()
    {
        const auto heard = [this] {
            const QAccessibleInterface* herald = QAccessible::queryAccessibleInterface(&m_app->find("herald"));
            const QAccessibleInterface* news = herald->child(herald->childCount() - 1);
            return news->state().focused ? news->text(QAccessible::Name).trimmed() : QString();
        };

        m_app->command("rules 5e; add Orc hp 9 init 20; add Ann hp 9 init 5 pc; start; damage Ann 9");
        m_app->click("next");
        QTRY_COMPARE(heard(), "Ann acts. Ann makes a death saving throw.");

        m_app->click("delay");
        QTRY_COMPARE(heard(), "Ann is down, and cannot wait for a better moment.");
    }

    void enterOnATargetDealsTheAmountThatWaits()
    {
        m_app->command("add Ann hp 20 init 5 pc");
        m_app->fill("amount", "7");
        m_app->select("Ann");
        m_app->press(Qt::Key_Return);
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->named("Ann").hitPoints, 13);
    }

    void theCommandBarCompletesRemembersAndKeepsARefusedLine()
    {
        auto& bar = m_app->find<QLineEdit>("command");
        m_app->press(Qt::Key_Slash);
        m_app->type("add owlb");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(bar.text(), "add Owlbear ");
        m_app->enter("x2");

        m_app->enter("damage Owl 5");
        QVERIFY(m_app->statusBar().contains("Owlbear 1, Owlbear 2"));
        QCOMPARE(bar.text(), "damage Owl 5");

        QTest::keyClick(&bar, Qt::Key_Up);
        QCOMPARE(bar.text(), "add Owlbear x2");
    }

    void commandsWorkInTheUsersLanguageToo()
    {
        Language language;
        language.use("pl");
        m_app->command(
            "dodaj Ala pw 20 gracz; dodaj ogre; obrazenia Ala 5 ogien; efekt zatruty na Ala rundy 2; damage Ala 1");

        QCOMPARE(m_app->named("Ala").hitPoints, 14);
        QCOMPARE(m_app->fight().effectsOn(m_app->named("Ala").id).value(0).name, "Poisoned");
    }
};

KOSTKA_TEST(TestCombatKeyboard);

} // namespace kostka::combat

#include "tst_CombatKeyboard.moc"
