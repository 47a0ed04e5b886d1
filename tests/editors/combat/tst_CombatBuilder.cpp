#include "editors/combat/bestiary/BestiaryPanel.h"
#include "libgame/combat/bestiary/builder/MonsterGroups.h"
#include "libgame/combat/creature/Compendium.h"
#include "tests/support/CombatApp.h"
#include "tests/support/Registry.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTextBrowser>
#include <QTimer>
#include <QTreeView>

namespace kostka::test {

class TestCombatBuilder : public QObject
{
    Q_OBJECT

    static const QList<combat::Stored>& saved(CombatApp& app) { return app.state<combat::Table>().stored; }
    static QString monsters(CombatApp& app) { return summaryOf(saved(app).last().encounter, combat::Role::Monster); }
    static void undo(CombatApp& app) { app.click("undo"); }

    /// A button's menu runs an event loop of its own, so the second click is queued before the first.
    static void pick(QWidget& button, const QString& entry)
    {
        QTimer::singleShot(0, &button, [entry] { App::chooseEntry(entry); });
        QTest::mouseClick(&button, Qt::LeftButton);
        QApplication::processEvents();

        QWidget* window = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : button.window();
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window));
    }

    static QWidget& variantButton(CombatApp& app)
    {
        for (QAbstractButton* button : app.find("builder").findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == "Variant")
                return *button;
        }
        throw std::runtime_error("no group is shown");
    }

private slots:
    void anEncounterIsFilledFromTheFiltersAndFilledAnew()
    {
        const Home home;
        CombatApp app;
        app.press(Qt::Key_B, Qt::ControlModifier);
        pick(app.find("filter-type"), "undead");
        pick(app.find("filter-size"), "Medium");
        pick(app.find("filter-habitat"), "Underdark");
        pick(app.find("filter-source"), "SRD 5.1");
        app.choose("most-rating", "2");
        const int found = app.find<QTreeView>("builder-list").model()->rowCount();
        QVERIFY(found >= 4 && found <= 8);

        app.fill("fill-seed", "7");
        app.click("fill");
        QVERIFY(app.label("builder-verdict").startsWith("Hard"));
        const combat::Encounter first = saved(app).first().encounter;
        for (const combat::Creature& creature : first.creatures)
            QCOMPARE(creature.size + u' ' + creature.type, "Medium undead");

        app.click("fill");
        QCOMPARE(app.find<QSpinBox>("fill-seed").value(), 8);
        QVERIFY(app.label("builder-verdict").startsWith("Hard"));
        app.choose("fill-difficulty", "Easy");
        app.click("fill");
        QVERIFY(app.label("builder-verdict").startsWith("Easy"));

        undo(app);
        undo(app);
        QVERIFY(saved(app).first().encounter == first);
        undo(app);
        QVERIFY(saved(app).isEmpty());
        QCOMPARE(app.label("builder-verdict"), "No rated monsters yet");
        app.click("redo");
        QVERIFY(app.label("builder-verdict").startsWith("Hard"));
        QCOMPARE(saved(app).size(), 1);
    }

    void anEncounterIsBuiltSavedEditedAgainAndFought()
    {
        const Home home;
        CombatApp app;
        app.command("add Ann hp 20 level 2 pc");
        app.click("build-encounter");
        app.enter("gob3");
        QCOMPARE(monsters(app), "3 × Goblin");
        QCOMPARE(app.label("builder-verdict"), "Deadly (375 XP)");

        pick(variantButton(app), "A Rating Up");
        QCOMPARE(monsters(app), "3 × Goblin (elite)");
        QCOMPARE(app.label("group-figures"), "CR 1/2 · 9 HP · 100 XP");

        app.fill("encounter-name", "Ford");
        app.find("encounter-notes").setFocus();
        app.type("They <b>nap");
        app.press(Qt::Key_Tab);
        app.type("9 gp");
        undo(app);
        QCOMPARE(app.find<QPlainTextEdit>("encounter-treasure").toPlainText(), "");
        QCOMPARE(saved(app).first().encounter.notes, "They <b>nap");
        app.click("redo");

        // N would start the fight.
        app.find("builder-list").setFocus();
        app.press(Qt::Key_N);
        QVERIFY(!app.fight().hasStarted());

        app.click("leave-builder");
        const QString preview = app.find<QTextBrowser>("stored-preview").toPlainText();
        for (const char* words : {"3 × Goblin (elite)", "CR 1/2", "They <b>nap", "9 gp"})
            QVERIFY2(preview.contains(words), qPrintable(preview));

        app.click("edit-encounter");
        QCOMPARE(app.find<QLineEdit>("encounter-name").text(), "Ford");
        app.find("group-count").setFocus();
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Escape);
        QCOMPARE(saved(app).size(), 1);

        auto& list = app.find<QListWidget>("stored");
        const QRect row = list.visualItemRect(list.item(0));
        QTest::mouseDClick(app.handle(), Qt::LeftButton, {},
                           list.viewport()->mapTo(&app.window(), QPoint(row.right() - 15, row.center().y())));
        QCOMPARE(summaryOf(app.fight(), combat::Role::Monster), "2 × Goblin (elite)");
        QCOMPARE(app.find<QPlainTextEdit>("encounter-treasure").toPlainText(), "9 gp");
    }

    void aCountThatIsBeingTypedIsKeptOrGoesWithItsGroup()
    {
        const Home home;
        CombatApp app;
        app.click("build-encounter");
        app.enter("wolf");
        app.fill("group-count", "5");
        app.click("group-remove");
        QCOMPARE(monsters(app), "");

        undo(app);
        app.fill("group-count", "3");
        app.click("to-fight");
        QCOMPARE(summaryOf(app.fight(), combat::Role::Monster), "3 × Wolf");
    }

    void anEditedCopyStaysInItsEncounterUntilItIsKept()
    {
        const Home home;
        CombatApp app;
        app.click("build-encounter");
        app.enter("wolf");
        pick(variantButton(app), "Edit a Copy");
        app.fill("name", "Greymane");
        QTest::mouseClick(&app.find("save-creature"), Qt::LeftButton);
        app.activate();
        QCOMPARE(monsters(app), "Greymane");

        const auto* bestiary = app.window().findChild<combat::BestiaryPanel*>();
        const auto count = [&](const char* name) {
            return std::ranges::count(bestiary->creatures(), QString(name), &combat::Creature::name);
        };
        QCOMPARE(count("Greymane"), 0);
        pick(variantButton(app), "Keep in the Bestiary");
        QTRY_COMPARE(count("Greymane"), 1);
        QCOMPARE(count("Wolf"), 1);

        app.click("to-fight");
        QCOMPARE(app.named("Greymane").maxHitPoints, 11);

        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("ogre");
        pick(app.find("bestiary-more"), "Tougher");
        QTRY_COMPARE(count("Ogre (tough)"), 1);
    }
};

KOSTKA_TEST(TestCombatBuilder);

} // namespace kostka::test

#include "tst_CombatBuilder.moc"
