#include "editors/combat/PlayerWindow.h"
#include "editors/combat/order/OrderView.h"
#include "libgame/combat/Portrait.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/rules/EffectsInForce.h"
#include "tests/support/CombatApp.h"
#include "tests/support/Registry.h"

#include <QApplication>
#include <QDialog>
#include <QHelpEvent>
#include <QLineEdit>
#include <QTextBrowser>
#include <QToolTip>

namespace kostka::combat {

/// Attacks, spells and saves that are started from the stat block, with real mouse and key events.
class TestCombatActions : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::CombatApp> m_app;

    QString shownName()
    {
        return m_app->statBlock()
            .section(u'\n', 0, 3)
            .remove(QChar::ObjectReplacementCharacter)
            .trimmed()
            .section(u'\n', 0, 0);
    }

    QList<LogEntry> logged(LogEvent event)
    {
        QList<LogEntry> entries;
        std::ranges::copy_if(m_app->fight().log, std::back_inserter(entries),
                             [&](const LogEntry& entry) { return entry.event == event; });
        return entries;
    }

    int lostBy(const QString& name) { return m_app->named(name).maxHitPoints - m_app->named(name).hitPoints; }

    void selectFiveOgres()
    {
        m_app->select("Ogre 1");
        m_app->select("Ogre 5", Qt::ShiftModifier);
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    /// The manual states the counts of this test and the next two.
    void anAttackIsTwoClicksInEitherOrderOrThreeKeys()
    {
        m_app->command("add goblin x2 init 20; add Ann hp 99 ac 1 init 5 pc; start");

        m_app->clickInStatBlock("Scimitar");
        QCOMPARE(m_app->label("action-title"), "Goblin 1: Scimitar");
        m_app->select("Ann");
        QCOMPARE(logged(LogEvent::Attacked).size(), 1);
        QVERIFY(m_app->find<OrderView>().selectedCombatants().isEmpty());

        m_app->select("Ann");
        m_app->clickInStatBlock("Shortbow", Qt::ShiftModifier);
        QVERIFY(logged(LogEvent::Attacked).value(1).circumstances.contains(Circumstance::Advantage));

        // The next goblin keeps the target.
        m_app->press(Qt::Key_N);
        m_app->press(Qt::Key_A);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        m_app->activate();
        QCOMPARE(logged(LogEvent::Attacked).value(2).subject, "Goblin 2");
        QCOMPARE(logged(LogEvent::Attacked).value(2).target, "Ann");
        QVERIFY(lostBy("Ann") > 0);

        m_app->press(Qt::Key_N);
        QVERIFY(m_app->find<OrderView>().selectedCombatants().isEmpty());
    }

    void aMonstersFireballOnFiveSelectedMonstersIsOneClick()
    {
        m_app->command("add lich init 20; add ogre x5 init 10; start");
        selectFiveOgres();
        m_app->clickInStatBlock("Fireball");

        QCOMPARE(logged(LogEvent::SavingThrow).size(), 5);
        QVERIFY(lostBy("Ogre 1") > 0 && lostBy("Ogre 5") > 0);
        QCOMPARE(m_app->named("Lich").spentSlots, QList{3});
        QVERIFY2(m_app->statBlock().contains("3 ●●○"), qPrintable(m_app->statBlock()));
    }

    void aCharactersFireballAsksForTheDcOnce()
    {
        m_app->command("add Cira hp 30 init 20 level 5 pc; add ogre x5 init 10; start");
        selectFiveOgres();
        m_app->clickInStatBlock("Fireball");
        m_app->enter("15");
        QCOMPARE(logged(LogEvent::SavingThrow).size(), 5);

        m_app->clickInStatBlock("Fireball");
        QCOMPARE(logged(LogEvent::SavingThrow).size(), 10);
        QCOMPARE(logged(LogEvent::SavingThrow).last().difficulty, 15);
    }

    void theLastOfManySavesCanBeOverruled()
    {
        m_app->command("add ogre x13; start; saves dex 40 ogre* 10 fire");
        m_app->clickIn("outcome", "13–13");
        m_app->clickIn("outcome", "→");

        QCOMPARE(lostBy("Ogre 1") + lostBy("Ogre 13"), 15);
        QVERIFY(m_app->find<QTextBrowser>("outcome").toPlainText().contains("Ogre 13"));
    }

    void rollingACharactersSaveAsksForTheBonusOnce()
    {
        m_app->command("add Ann hp 30 pc; add Bob hp 30 pc; start; saves dex 15 Ann, Bob");
        m_app->click("roll-all");
        for (const char* bonus : {"7", "-2"}) {
            QDialog* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            QVERIFY(dialog && dialog->objectName() == "save-bonus");
            QTest::keyClick(dialog->focusWidget(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog->focusWidget(), bonus);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        }
        m_app->activate();
        m_app->command("saves dex 15 Ann, Bob");
        m_app->click("roll-all");

        const auto saves = logged(LogEvent::SavingThrow);
        QCOMPARE(saves.size(), 4);
        QVERIFY(saves[2].working.endsWith("+ 7") && saves[3].working.endsWith("- 2"));
    }

    void aSpellIsFoundReadAndCastAtAHigherLevelWithRealDice()
    {
        m_app->command("add lich init 20; add ogre init 10; start");
        m_app->select("Ogre");
        m_app->press(Qt::Key_Z);
        m_app->fill("picker-query", "magic mis");
        QVERIFY(m_app->find<QTextBrowser>("picker-page").toPlainText().contains("1d4+1"));
        m_app->press(Qt::Key_Return);
        m_app->activate();
        QCOMPARE(m_app->named("Lich").spentSlots, QList{1});

        m_app->press(Qt::Key_I);
        QCOMPARE(shownName(), "Ogre");
        m_app->select("Lich");
        m_app->command("heal Ogre 99");
        m_app->rightClickInStatBlock("Blight");
        m_app->select("Ogre");
        m_app->fill("action-level", "6");
        m_app->fill("action-damage", "40");
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->named("Lich").spentSlots, QList({1, 6}));
        QVERIFY(lostBy("Ogre") == 40 || lostBy("Ogre") == 20);
    }

    void aRealMissIsOverruledByOneClick()
    {
        m_app->command("add ogre init 20; add Ann hp 99 ac 18 init 5 pc; start");
        m_app->click("real-dice");
        m_app->select("Ann");
        m_app->clickInStatBlock("Greatclub");
        m_app->type("2");
        m_app->fill("action-damage", "11");
        m_app->press(Qt::Key_Return);
        QCOMPARE(lostBy("Ann"), 0);

        m_app->clickIn("outcome", overrulingsOf(m_app->fight(), 0).first().label.toString());
        QCOMPARE(lostBy("Ann"), 11);
        m_app->click("undo");
        QCOMPARE(lostBy("Ann"), 0);
    }

    void aBreathIsAimedAndThePlayersTotalsAreTypedInTurn()
    {
        m_app->command("add young green init 20; add Ann hp 99 init 9 pc; add Bob hp 99 init 5 pc; start");
        m_app->clickInStatBlock("Poison Breath");
        m_app->select("Ann");
        m_app->select("Bob");
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->fight().prompts.size(), 2);

        m_app->press(Qt::Key_Tab);
        m_app->enter("3");
        m_app->enter("25");
        QVERIFY(m_app->find<OrderView>().hasFocus());
        QVERIFY(lostBy("Ann") > 0);
        QCOMPARE(lostBy("Bob"), lostBy("Ann") / 2);
    }

    void aBareDcOffersLegendaryResistance()
    {
        m_app->command("add Ann hp 9 init 20 pc; add lich init 5; start");
        m_app->select("Lich");
        m_app->press(Qt::Key_V);
        m_app->fill("dc", "40");
        m_app->find("damage-item").findChild<QLineEdit*>()->setFocus();
        m_app->enter("20");
        m_app->activate();

        QVERIFY2(m_app->label("prompt").contains("Legendary Resistance"), qPrintable(m_app->label("prompt")));
        m_app->click("answer-1");
        QCOMPARE(lostBy("Lich"), 10);
    }

    void clickedDiceAreOneHitAndACriticalOneDoublesThem()
    {
        m_app->command(
            "add adult red init 20; add Ann hp 200 init 5 pc; start; effect Hex on Ann by Ann concentration");
        m_app->select("Ann");
        m_app->clickInStatBlock("2d10+8");
        m_app->clickInStatBlock("2d6 fire");
        QCOMPARE(m_app->find<QLineEdit>("amount").text(), "2d10+8 piercing 2d6 fire");

        QTest::mouseClick(&m_app->find("critical"), Qt::LeftButton, {}, {6, 8});
        m_app->click("damage");
        QVERIFY2(logged(LogEvent::Rolled).value(0).text().toString().contains("4d10+8"),
                 qPrintable(logged(LogEvent::Rolled).value(0).text().toString()));
        QCOMPARE(std::ranges::count(m_app->fight().prompts, Reminder::Concentration, &Prompt::kind), 1);
    }

    void theStatBlockStaysWhileItsTargetIsClicked()
    {
        m_app->command("add Ann hp 20 init 20 pc; add Bob hp 20 init 15 pc; add lich init 5; start");
        m_app->select("Lich");
        m_app->select("Bob");
        QCOMPARE(shownName(), "Lich");

        m_app->select("Lich");
        m_app->press(Qt::Key_B);
        m_app->clickRow("bestiary", 0);
        QVERIFY(shownName() != "Lich");
        m_app->select("Lich");
        QCOMPARE(shownName(), "Lich");
    }

    void spellsAndBadgesExplainThemselves()
    {
        const auto tipAt = [](QWidget* widget, QPoint point) {
            QHelpEvent hover(QEvent::ToolTip, point, widget->mapToGlobal(point));
            QApplication::sendEvent(widget, &hover);
            return QToolTip::text();
        };

        m_app->command("add lich init 5; start; effect Blinded on Lich");
        QVERIFY(tipAt(m_app->find<QTextBrowser>("stat-block").viewport(), m_app->pointOf("stat-block", "Fireball"))
                    .contains("8d6"));

        QWidget* rows = m_app->find<OrderView>().viewport();
        const QString badges = tipAt(rows, rows->mapFrom(&m_app->window(), m_app->cellOf("Lich", OrderModel::Effects)));
        QVERIFY2(badges.contains("disadvantage", Qt::CaseInsensitive), qPrintable(badges));
    }

    void whatIsTypedAfterCIsWhatWasMeant_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("rounds");

        QTest::newRow("Prone") << "5e" << "Prone" << "Prone" << 0;
        QTest::newRow("Persistent Damage") << "pf2" << "Persistent Damage" << "Persistent Damage" << 0;
        QTest::newRow("Poisoned 3") << "5e" << "Poisoned 3" << "Poisoned" << 3;
        QTest::newRow("Bless 10") << "5e" << "Bless 10" << "Bless" << 10;
        QTest::newRow("exh2") << "5e" << "exh2" << "Exhaustion 2" << 0;
        QTest::newRow("Frightened 2") << "pf2" << "Frightened 2" << "Frightened 2" << 0;
    }

    void whatIsTypedAfterCIsWhatWasMeant()
    {
        QFETCH(QString, rules);
        QFETCH(QString, typed);

        m_app->command("rules " + rules + "; add Ann hp 20 init 5 pc; start");
        m_app->select("Ann");
        m_app->press(Qt::Key_C);
        m_app->enter(typed);

        const Effect effect = m_app->fight().effectsOn(m_app->named("Ann").id).value(0);
        QTEST(effect.name, "name");
        QTEST(effect.rounds.value_or(0), "rounds");
        QVERIFY(!effect.until);
    }

    void theLongFormMakesAnEffectThatHurtsProtectsAndEndsOnASave()
    {
        m_app->command("add Ann hp 20 ac 12 init 5 pc");
        m_app->select("Ann");
        m_app->click("effect-more");
        m_app->fill("effect", "Ember Coat");
        m_app->clickWidget("save.present");
        m_app->fill("dc", "13");
        m_app->clickWidget("changes.open");
        m_app->fill("ac", "2");
        m_app->click("add-damage_each_turn");
        m_app->enter("1d4");

        const Effect effect = m_app->fight().effectsOn(m_app->named("Ann").id).value(0);
        QCOMPARE(effect.save.value().difficulty, 13);
        QCOMPARE(effect.changes.value().damageEachTurn.value(0).dice.toString(), "1d4");
        QCOMPARE(EffectsInForce(m_app->fight(), m_app->named("Ann").id).armorClass(), 14);
    }

    void theMenuMakesAlliesShapesNotesAndPortraits()
    {
        m_app->command("add Ann hp 20 init 9 pc; add wolf init 5");
        m_app->select("Wolf");
        m_app->pickFromMore("Fights for the Party");
        QCOMPARE(m_app->named("Wolf").side(), CombatSide::Ally);
        m_app->pickFromMore("Roll Initiative Anew");
        QVERIFY(m_app->fight().rerollsInitiative);

        m_app->select("Ann");
        m_app->pickFromMore("Note");
        m_app->fill("note", "<b>owes 5 gp");
        m_app->press(Qt::Key_Return);
        m_app->activate();
        QVERIFY(m_app->statBlock().contains("<b>owes 5 gp"));

        QImage photo(900, 600, QImage::Format_RGB32);
        photo.fill(Qt::magenta);
        QVERIFY(photo.save(m_home->file("ann.png")));
        m_app->pickFromMore("Choose a Portrait");
        m_app->chooseFile(m_home->file("ann.png"));
        QCOMPARE(QImage::fromData(m_app->named("Ann").portrait).size(), QSize(192, 128));

        m_app->pickFromMore("Take Another Shape");
        m_app->fill("picker-query", "brown bear");
        m_app->press(Qt::Key_Return);
        QCOMPARE(m_app->named("Ann").hitPoints, 34);
    }

    void thePlayersSeeEveryCharacterOfFourteenAndTheDeathSaves()
    {
        m_app->command("add goblin x10 init 15; add Ann hp 9 init 4 pc; add Bob hp 9 init 3 pc; add Cy hp 9 init 2 pc; "
                       "add Di hp 9 init 1 pc; start; damage Di 9; save Di 15; save Di 4");
        m_app->click("players");
        m_app->activate();

        for (int turn = 0; turn < 14; ++turn, m_app->press(Qt::Key_N)) {
            const QList<PlayerView::Row> rows = m_app->find<PlayerWindow>().shownRows();
            QCOMPARE(rows.size(), 10);
            QCOMPARE(std::ranges::count(rows, CombatSide::Party, &PlayerView::Row::side), 4);
            QCOMPARE(std::ranges::count(rows, true, &PlayerView::Row::isActing), 1);
            QCOMPARE(healthTextOf(rows.last()).toString(), "Dying ✓✗");
        }
    }

    void everyCreatureHasAnEmblemAndADisguiseHolds()
    {
        for (const Rules rules : {Rules::Fifth2014, Rules::Fifth2024}) {
            for (const Creature& creature : builtInCreatures(rules))
                QVERIFY2(QFile::exists(":/portraits/" + Portrait::of(creature).emblem + ".svg"),
                         qPrintable(creature.name));
        }

        m_app->command("add lich; set Lich name Beggar");
        QCOMPARE(Portrait::of(m_app->fight(), m_app->named("Beggar").id).emblem, "lich");
        QCOMPARE(Portrait::forPlayers(m_app->fight(), m_app->named("Beggar").id).emblem, "unknown");
    }

    void theBestiaryFoldsAwayInAFight()
    {
        m_app->command("rules pf2");
        m_app->fill("search", "ogre");
        m_app->choose("adjustment", "elite");
        m_app->click("add-creatures");
        QVERIFY(m_app->fight().combatants.begin()->maxHitPoints > 59);

        const int narrow = m_app->find("stat-block").width();
        const QWidget& sources = m_app->find("sources");
        m_app->click("next");
        QVERIFY(sources.isHidden() && m_app->find("stat-block").width() > narrow);
        m_app->press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(m_app->find("search").hasFocus());
    }
};

KOSTKA_TEST(TestCombatActions);

} // namespace kostka::combat

#include "tst_CombatActions.moc"
