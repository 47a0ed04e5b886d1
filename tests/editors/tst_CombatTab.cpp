#include "editors/combat/ColumnDialog.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/order/OrderModel.h"
#include "editors/combat/order/OrderView.h"
#include "editors/common/storage/Draft.h"
#include "libgame/combat/Table.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>
#include <QTextBrowser>

namespace kostka::combat {

class TestCombatTab : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::App> m_app;

    const Encounter& fight() { return m_app->state<Table>().fight; }
    const Combatant& named(const QString& name)
    {
        return *std::ranges::find(fight().combatants, name, &Combatant::name);
    }
    QWindow* window() { return m_app->window().windowHandle(); }

    void import(const QString& path)
    {
        m_app->click("import");
        m_app->chooseFile(path);
        QTRY_VERIFY(!m_app->find<BestiaryPanel>().isBusy());
    }

    void enter(const QString& words)
    {
        m_app->type(words);
        QTest::keyClick(QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                          : QApplication::focusWidget(),
                        Qt::Key_Return);
        QApplication::processEvents();
    }

    /// Types commands, which are between semicolons.
    void command(const QString& lines)
    {
        m_app->press(Qt::Key_K, Qt::ControlModifier);
        for (const QString& line : lines.split("; ")) {
            enter(line);
            QVERIFY2(m_app->find<QLineEdit>("command").text().isEmpty(), qPrintable(m_app->statusBar()));
        }
        m_app->activate();
        m_app->press(Qt::Key_Escape);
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
        QTest::mouseClick(window(), Qt::LeftButton, modifiers, cellOf(name));
    }

    void pickFromMenu(const QString& text)
    {
        m_app->click("more");
        test::App::chooseEntry(text);
    }

    void clickInStatBlock(const QString& text)
    {
        auto& block = m_app->find<QTextBrowser>("stat-block");
        QTextCursor cursor = block.document()->find(text);
        QVERIFY2(!cursor.isNull(), qPrintable(text));

        cursor.setPosition(cursor.selectionStart() + 1);
        block.setTextCursor(cursor);
        QTest::mouseClick(block.viewport(), Qt::LeftButton, {}, block.cursorRect().center());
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
        QTRY_VERIFY(!m_app->find<BestiaryPanel>().isBusy());
    }

    void cleanup() { m_app.reset(); }

    void savesConditionsAndRemindersNeedNoMouse()
    {
        command("rules 5e; add Ann hp 20 init 3 pc; add goblin; init goblin 12; start");
        select("Ann");
        QVERIFY(m_app->find<QTextBrowser>("stat-block").toPlainText().contains("Scimitar"));

        m_app->press(Qt::Key_Space);
        enter("10");
        QCOMPARE(named("Ann").hitPoints, 15);

        m_app->press(Qt::Key_C);
        enter("pro");
        QCOMPARE(fight().effects.size(), 1);
        QCOMPARE(fight().effects.begin()->name, "Prone");

        m_app->activate();
        command("damage Ann 15; next");
        m_app->press(Qt::Key_Tab);
        QVERIFY(m_app->find("prompts").isAncestorOf(QApplication::focusWidget()));
    }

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

        m_app->turnTo("sources", 1);
        for (const char* name : {"Ann", "Bob"}) {
            m_app->fill("character-name", name);
            m_app->fill("character-hp", "18");
            m_app->press(Qt::Key_Return);
        }
        QCOMPARE(m_app->label("difficulty"), "Deadly (500 XP)");

        m_app->click("next");
        QVERIFY(QTest::qWaitForWindowActive(&m_app->find<ColumnDialog>()));
        enter("30");
        enter("-5");
        m_app->activate();
        QCOMPARE(m_app->label("turn"), "Round 1: Ann");

        select("Goblin 2");
        select("Goblin 3", Qt::ControlModifier);
        enter("12");
        QVERIFY(named("Goblin 2").isDefeated() && named("Goblin 3").isDefeated());

        m_app->press(Qt::Key_N);
        select("Bob");
        m_app->choose("effect-kind", "active");
        m_app->fill("effect-rounds", "3");
        m_app->fill("effect-name", "Venom");
        m_app->click("add-effect");
        QCOMPARE(restOfRound(), "Goblin 1, Venom, Goblin 4, Bob");

        m_app->click("delay");
        m_app->click("next");
        QCOMPARE(m_app->label("prompt"), "Bob: apply Venom.");
        enter("3");
        QCOMPARE(named("Bob").hitPoints, 15);

        m_app->click("resume");
        QCOMPARE(restOfRound(), "Ann, Goblin 4, Bob");
        QCOMPARE(restOfRound(), "Goblin 1, Venom, Ann, Goblin 4, Bob");
        QVERIFY(fight().effects.isEmpty());

        m_app->click("undo");
        QCOMPARE(fight().effectsOn(named("Bob").id).size(), 1);
    }

    /// The manual states these counts.
    void theCommonActionsTakeFewKeys()
    {
        using namespace Qt;
        const auto keys = [this](std::initializer_list<Key> pressed) {
            for (const Key key : pressed)
                QTest::keyClick(window(), key);
            m_app->activate();
        };

        m_app->press(Key_F, ControlModifier);
        keys({Key_G, Key_O, Key_B, Key_4, Key_Return});
        QCOMPARE(fight().combatants.size(), 4);

        select("Goblin 3");
        keys({Key_N});
        QCOMPARE(m_app->label("turn"), "Round 1: Goblin 1");

        keys({Key_C, Key_P, Key_O, Key_I, Key_3, Key_Return});
        QCOMPARE(fight().effectsOn(named("Goblin 3").id).value(0).name, "Poisoned");
        QCOMPARE(fight().effects.begin()->rounds, 3);

        keys({Key_1, Key_2, Key_Return});
        QVERIFY(named("Goblin 3").isDefeated());
    }

    void undoGoesBackToTheStartAndRedoRepeatsTheDice()
    {
        QList<Table> seen{m_app->state<Table>()};
        const QStringList lines{"add goblin x2", "next", "damage g1 1d4", "effect Hex on g2 rounds 1d2",
                                "heal g1 1d4",   "next"};

        for (int step = 0; step < 60; ++step) {
            command(lines[step % lines.size()]);
            seen << m_app->state<Table>();
        }

        for (qsizetype i = seen.size() - 2; i >= 0; --i) {
            m_app->click("undo");
            QCOMPARE(m_app->state<Table>(), seen[i]);
        }
        for (const Table& table : seen.mid(1)) {
            m_app->click("redo");
            QCOMPARE(m_app->state<Table>(), table);
        }
    }

    void aFireballByMouseIsOneAction()
    {
        command("add ogre x3 init 9; add fire elemental init 5");
        const Encounter before = fight();

        select("Ogre 1");
        select("Fire Elemental", Qt::ShiftModifier);
        QTest::mouseClick(window(), Qt::LeftButton, {}, cellOf("Ogre 2", OrderModel::Saved));
        m_app->choose("damage-type", "fire");
        m_app->fill("amount", "27");
        m_app->click("damage");

        QList<int> lost;
        for (const Combatant& combatant : fight().combatants)
            lost << combatant.maxHitPoints - combatant.hitPoints;
        QCOMPARE(lost, QList({27, 13, 27, 0}));
        QVERIFY(m_app->find<OrderView>().saved().isEmpty());

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(fight(), before);
    }

    void rowsAreDraggedOrMovedByKeyOrGivenANumber()
    {
        command("add Ann hp 9 init 20; add Bob hp 9 init 15; add Cy hp 9 init 10; start");
        const QPoint aboveAnn = cellOf("Ann") - QPoint(0, 8);

        QTest::mousePress(window(), Qt::LeftButton, {}, cellOf("Cy"));
        QTest::mouseMove(window(), aboveAnn);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, aboveAnn);
        QCOMPARE(fight().namesOf(fight().order()), "Cy, Ann, Bob");

        m_app->press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(fight().namesOf(fight().order()), "Ann, Cy, Bob");

        QTest::mouseDClick(window(), Qt::LeftButton, {}, cellOf("Bob", OrderModel::Initiative));
        enter("40");
        QTRY_COMPARE(fight().namesOf(fight().order()), "Bob, Ann, Cy");
        QCOMPARE(m_app->label("turn"), "Round 1: Ann");
    }

    void promptsAreAnsweredByAClick()
    {
        command("add Ann hp 30 init 20 pc; add Orc hp 9 init 5; start");
        select("Orc");
        m_app->choose("effect-duration", "until next turn ends");
        QTest::mouseClick(&m_app->find<QCheckBox>("effect-concentration"), Qt::LeftButton, {}, {6, 8});
        m_app->fill("effect-name", "Hex");
        m_app->click("add-effect");
        QCOMPARE(fight().effects.begin()->until, (Anchor{named("Ann").id, TurnEdge::End}));

        command("damage Ann 24");
        QCOMPARE(m_app->label("prompt"), "Ann must keep concentration on Hex: DC 12.");
        m_app->click("answer-2");
        QVERIFY(fight().effects.isEmpty());

        command("damage Ann 6; next; next");
        QCOMPARE(m_app->label("prompt"), "Ann makes a death saving throw.");
        m_app->click("answer-3");
        QCOMPARE(named("Ann").hitPoints, 1);
    }

    void aSkippedRollAgainstDeathIsPointedOut()
    {
        command("rules 5e; add Orc hp 9 init 20; add Ann hp 9 init 5 pc; start; damage Ann 9; next");
        m_app->click("next");
        QVERIFY2(m_app->statusBar().startsWith("The turn passed before Ann rolled"), qPrintable(m_app->statusBar()));

        m_app->click("undo");
        m_app->click("answer-1");
        m_app->click("next");
        QCOMPARE(m_app->statusBar(), "");
    }

    void aScreenReaderHearsTurnsRemindersAndRefusals()
    {
        const auto heard = [this] {
            const QAccessibleInterface* herald = QAccessible::queryAccessibleInterface(&m_app->find("herald"));
            const QAccessibleInterface* news = herald->child(herald->childCount() - 1);
            return news->state().focused ? news->text(QAccessible::Name).trimmed() : QString();
        };

        command("rules 5e; add Orc hp 9 init 20; add Ann hp 9 init 5 pc; start; damage Ann 9");
        m_app->click("next");
        QTRY_COMPARE(heard(), "Ann acts. Ann makes a death saving throw.");

        m_app->click("delay");
        QTRY_COMPARE(heard(), "Ann is down, and cannot wait for a better moment.");
    }

    void enterOnATargetDealsTheAmountThatWaits()
    {
        command("add Ann hp 20 init 5 pc");
        m_app->fill("amount", "7");
        select("Ann");
        m_app->press(Qt::Key_Return);
        m_app->press(Qt::Key_Return);
        QCOMPARE(named("Ann").hitPoints, 13);
    }

    void concentrationWithNoCasterIsPointedOut()
    {
        command("add Ann hp 20 init 5 pc; effect Bless on Ann concentration");
        QVERIFY2(m_app->statusBar().contains("nobody concentrates"), qPrintable(m_app->statusBar()));
    }

    void savingThePartyKeepsTheTicksOfThoseWhoSaved()
    {
        command("add Ann hp 20 init 5 pc");
        QTest::mouseClick(window(), Qt::LeftButton, {}, cellOf("Ann", OrderModel::Saved));
        command("party Heroes");

        const QModelIndex tick = m_app->find<OrderView>().model()->index(0, OrderModel::Saved);
        QCOMPARE(tick.data(Qt::CheckStateRole).toInt(), int(Qt::Checked));
    }

    void onlyAPassiveEffectIsCompletedToACondition()
    {
        command("rules 5e; add Ann hp 20 init 5 pc");
        select("Ann");
        m_app->choose("effect-kind", "active");
        m_app->find<OrderView>().setFocus();
        m_app->press(Qt::Key_C);
        enter("Poison");
        QCOMPARE(fight().effectsOn(named("Ann").id).value(0).name, "Poison");
    }

    void theStatBlockRollsAndSpends()
    {
        command("add young green init 20; add ogre init 5; start");
        select("Ogre");
        command("show young");

        clickInStatBlock("[use]");
        clickInStatBlock("12d6");
        const int rolled = m_app->label("roll-total").toInt();
        QVERIFY(rolled >= 12 && rolled <= 72);

        m_app->click("damage");
        QCOMPARE(named("Ogre").hitPoints, std::max(0, 59 - rolled));

        restOfRound();
        QVERIFY(m_app->label("prompt").contains("recharge Poison Breath"));

        // The dragon is immune to the poison of this roll, which is not used.
        clickInStatBlock("12d6");
        select("Young Green Dragon");
        enter("12");
        QCOMPARE(named("Young Green Dragon").hitPoints, 124);
    }

    void theCommandBarCompletesRemembersAndKeepsARefusedLine()
    {
        auto& bar = m_app->find<QLineEdit>("command");
        m_app->press(Qt::Key_Slash);
        m_app->type("add owlb");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(bar.text(), "add Owlbear ");
        enter("x2");

        enter("damage Owl 5");
        QVERIFY(m_app->statusBar().contains("Owlbear 1, Owlbear 2"));
        QCOMPARE(bar.text(), "damage Owl 5");

        QTest::keyClick(&bar, Qt::Key_Up);
        QCOMPARE(bar.text(), "add Owlbear x2");
    }

    void commandsWorkInTheUsersLanguageToo()
    {
        Language language;
        language.use("pl");
        command("dodaj Ala pw 20 gracz; dodaj ogre; obrazenia Ala 5 ogien; efekt zatruty na Ala rundy 2; damage Ala 1");

        QCOMPARE(named("Ala").hitPoints, 14);
        QCOMPARE(fight().effectsOn(named("Ala").id).value(0).name, "Poisoned");
    }

    void thePlayerWindowDoesNotBetrayAHiddenTurn()
    {
        command("add Ann hp 20 init 20 pc; add Stalker hp 30 init 15; add Bob hp 20 init 10 pc; start");
        select("Stalker");
        pickFromMenu("Hide from the Players");
        m_app->click("players");

        const auto picture = [this] { return m_app->find("player-window").grab().toImage(); };
        const QImage onAnnsTurn = picture();
        m_app->click("next");
        QCOMPARE(m_app->label("turn"), "Round 1: Stalker");
        QCOMPARE(picture(), onAnnsTurn);

        m_app->click("next");
        QVERIFY(picture() != onAnnsTurn);
    }

    void thePlayerWindowShowsNoMonsterBeforeTheStartAndNoHiddenOne()
    {
        const auto picturesOf = [this](const QStringList& lines) {
            QList<QImage> pictures;
            for (const QString& line : lines) {
                command(line);
                pictures << m_app->find("player-window").grab().toImage();
            }
            return pictures;
        };

        m_app->click("players");
        m_app->activate();
        const QList<QImage> open = picturesOf({"add Ann hp 20 init 20 pc", "add goblin; init Goblin 5", "start"});
        QCOMPARE(open[1], open[0]);
        QVERIFY(open[2] != open[0]);

        const QList<QImage> full = picturesOf({"end fight; init Ann 20; add Lich hp 135 init 30",
                                               "hide Lich; add goblin x3 hidden; add goblin; init Goblin 5",
                                               "effect Curse on Ann secret; start"});
        QCOMPARE(m_app->label("turn"), "Round 1: Lich");
        QVERIFY(full == open);
    }

    void anEveningWithAPreparedEncounterAndARest()
    {
        command("add Ann hp 20 init 30 level 2 pc; add orc x2");
        m_app->turnTo("sources", 2);
        m_app->fill("stored-name", "Bridge");
        m_app->click("prepare");
        QCOMPARE(m_app->find<QListWidget>("stored").item(0)->text(), "Bridge\nDeadly (400 XP)");

        m_app->click("load");
        command("start; damage orc* 99; damage Ann 12");
        m_app->click("end-fight");
        QCOMPARE(m_app->label("members"), "Ann: level 2, 200 XP");

        m_app->click("short-rest");
        QVERIFY(QTest::qWaitForWindowActive(&m_app->find<ColumnDialog>()));
        enter("5");
        QCOMPARE(named("Ann").hitPoints, 13);
        m_app->click("long-rest");
        QCOMPARE(named("Ann").hitPoints, 20);

        m_app->click("export-log");
        m_app->chooseFile(m_home->file("log"));
        QVERIFY(test::contentOf(m_home->file("log.txt")).contains("Ann gains 200 XP."));

        m_app->click("new");
        QVERIFY(m_app->state<Table>().find(StoredKind::Prepared, "Bridge"));
    }

    void figuresAreChangedInAForm()
    {
        command("add goblin");
        select("Goblin");
        pickFromMenu("Change Figures…");

        auto& name = m_app->find<QLineEdit>("character-name");
        name.selectAll();
        QTest::keyClicks(&name, "Snik");
        QTest::keyClick(&name, Qt::Key_Return);
        QCOMPARE(named("Snik").challenge, (Challenge{1, 4}));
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
        import(test::dataFile("monsters.json"));
        m_app.emplace();
        QTRY_VERIFY(!m_app->find<BestiaryPanel>().isBusy());

        m_app->fill("search", "zabi");
        QTRY_VERIFY(m_app->find<QTextBrowser>("stat-block").toPlainText().contains("<b>ohluchnou</b>"));
    }

    void aCutOffMonsterListChangesNothing()
    {
        const qsizetype before = m_app->find<BestiaryPanel>().creatures().size();
        import(test::written(m_home->file("cut.json"), test::contentOf(test::dataFile("monsters.json")).left(600)));

        QVERIFY2(m_app->banner().contains("cut off"), qPrintable(m_app->banner()));
        QCOMPARE(m_app->find<BestiaryPanel>().creatures().size(), before);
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
