#include "editors/combat/bestiary/BestiaryPanel.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>
#include <QTreeView>

namespace kostka::combat {

class TestBestiaryPanel : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::App> m_app;

    BestiaryPanel& panel() { return m_app->find<BestiaryPanel>(); }
    void settle() { QTRY_VERIFY(!panel().isBusy()); }
    qsizetype countOf(const QString& name) { return std::ranges::count(panel().creatures(), name, &Creature::name); }

    Creature named(const QString& name)
    {
        return panel().creatures().value(std::ranges::find(panel().creatures(), name, &Creature::name) -
                                         panel().creatures().begin());
    }

    void import(const QString& path)
    {
        m_app->click("import");
        m_app->chooseFile(path);
        settle();
    }

    /// A button that shows its menu would wait for it inside the click, so the list's own menu is used.
    QMenu& openMenu()
    {
        QWidget* list = m_app->find<QTreeView>("bestiary").viewport();
        QContextMenuEvent event(QContextMenuEvent::Mouse, {9, 9}, list->mapToGlobal(QPoint(9, 9)));
        QApplication::sendEvent(list, &event);
        return m_app->find<QMenu>("bestiary-menu");
    }

    void clickEntry(QMenu& menu, QAction* entry)
    {
        test::App::clickEntry(menu, entry);
        settle();
    }

    void pick(const QString& action) { clickEntry(openMenu(), panel().findChild<QAction*>(action)); }

    void typeInto(const QString& name, const QString& words)
    {
        QWidget& field = m_app->find(name);
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, words);
    }

    void pressButton(const QString& name)
    {
        QTest::mouseClick(&m_app->find(name), Qt::LeftButton, {}, {8, 8});
        settle();
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        m_app->showTab("combat");
        settle();
    }

    void cleanup() { m_app.reset(); }

    void aNumberAfterTheNameIsTheCount()
    {
        m_app.reset();

        QList<AddCreatures> added;
        QAction importAction;
        BestiaryPanel alone(
            [&](const TableCommand& command) {
                return !(added << std::get<AddCreatures>(std::get<Command>(command))).isEmpty();
            },
            &importAction, &importAction);
        alone.show();
        QTRY_VERIFY(!alone.isBusy());

        QTest::mouseClick(alone.findChild<QCheckBox*>("add-hidden"), Qt::LeftButton, {}, {8, 8});
        QTest::keyClicks(alone.findChild<QLineEdit*>("search"), "gob4");
        QTest::keyClick(alone.findChild<QLineEdit*>("search"), Qt::Key_Return);

        QCOMPARE(added.size(), 1);
        QCOMPARE(added[0].creature.name, "Goblin");
        QCOMPARE(added[0].count, 4);
        QVERIFY(added[0].hidden && !added[0].rollsHitPoints);
    }

    void namesakesShowTheirSources()
    {
        import(test::dataFile("creatures/open5e.json"));
        m_app->fill("search", "moth");

        const QAbstractItemModel* model = m_app->find<QTreeView>("bestiary").model();
        QCOMPARE(model->index(0, 0).data(), "Moth · open5e");
        QCOMPARE(model->index(1, 0).data(), "Moth · First Book");
        QCOMPARE(model->index(2, 0).data(), "Moth Queen");
    }

    void aHomeMadeCreatureOutlivesTheWindow()
    {
        pick("new-creature");
        pressButton("save-creature");
        QCOMPARE(m_app->label("creature-problem"), "The creature needs a name.");

        typeInto("name", "Mud Imp");
        typeInto("max_hp", "12");
        typeInto("abilities.dex", "9");
        m_app->click("add-feature");
        QTest::keyClicks(m_app->find("feature").findChild<QWidget*>("name"), "Spit (Recharge 6)");
        typeInto("text", "+4 to hit, 1d6+2 acid");

        QCOMPARE(m_app->find("damage-item").findChild<QLineEdit*>("dice")->text(), "1d6+2");
        typeInto("bonus", "5");
        pressButton("save-creature");

        m_app.emplace();
        settle();
        QCOMPARE(named("Mud Imp").initiativeModifier, -1);
        const Feature spit = named("Mud Imp").features.value(0);
        QCOMPARE(spit.name, "Spit");
        QCOMPARE(spit.usage.leastRoll, 6);
        QCOMPARE(spit.rules.attack.value().bonus, 5);
        QCOMPARE(spit.rules.outcome.damage.value(0).type, DamageType::Acid);
    }

    void editingAndRemovingCanBeUndone()
    {
        m_app->fill("search", "troll");
        pick("edit-creature");
        typeInto("max_hp", "99");
        pressButton("save-creature");
        QCOMPARE(named("Troll").maxHitPoints, 99);

        pick("remove-creature");
        QCOMPARE(countOf("Troll"), 0);

        auto* restore = panel().findChild<QMenu*>("restore-creature");
        clickEntry(openMenu(), restore->menuAction());
        QTRY_VERIFY(restore->isVisible());
        clickEntry(*restore, restore->actions().last());
        QCOMPARE(named("Troll").maxHitPoints, 84);
    }

    void aTablesMappingIsCorrectedBeforeImport()
    {
        import(test::written(m_home->file("party.csv"), "Alva,28,18\nBorin,24,16\n"));
        QVERIFY(!m_app->find("import-table").isEnabled());

        m_app->choose("column-2", "Hit points");
        m_app->choose("column-3", "Armour class");
        pressButton("csv-party");
        QCOMPARE(m_app->find<QTableWidget>("csv-result").item(1, 2)->text(), "16");

        QTest::keyClick(&m_app->find("csv-result"), Qt::Key_Return);
        settle();
        QCOMPARE(
            named("Alva"),
            (Creature{
                .name = "Alva", .maxHitPoints = 28, .armorClass = 18, .isPlayerCharacter = true, .source = "party"}));
    }

    void aGuessedEncodingIsCorrectedBeforeImport()
    {
        import(test::written(m_home->file("herd.csv"), "name,hp\nSk\xF8"
                                                       "et,7\n"));

        m_app->choose("encoding", "Western European (Windows-1252)");
        QCOMPARE(m_app->find<QPlainTextEdit>("encoding-words").toPlainText(), "Skøet");
        m_app->choose("encoding", "Central European (Windows-1250)");
        QCOMPARE(m_app->find<QPlainTextEdit>("encoding-words").toPlainText(), "Skřet");

        QTest::keyClick(&m_app->find("encoding"), Qt::Key_Return);
        settle();
        QTest::keyClick(&m_app->find("csv-result"), Qt::Key_Return);
        settle();
        QCOMPARE(named("Skřet").maxHitPoints, 7);
    }

    void everyProblemOfAnImportIsListed()
    {
        import(test::written(m_home->file("herd.xml"),
                             "<compendium><monster><name>Ox</name><hp>x</hp></monster><monster/>"
                             "<monster><name>Elk</name></monster></compendium>"));
        QCOMPARE(countOf("Elk"), 1);
        QCOMPARE(named("Ox").maxHitPoints, std::nullopt);
        const QString listed = m_app->find<QPlainTextEdit>("import-problems").toPlainText();
        QVERIFY2(listed.contains("has no name") && listed.contains("(Ox), hp: “x”"), qPrintable(listed));
    }

    void aGuessAboutAFileIsListed()
    {
        import(test::written(m_home->file("fen.xml"),
                             "<data><npc><uid>1</uid><name>Bog Ape</name><hpMax>19</hpMax><cr>0</cr></npc></data>"));
        QCOMPARE(named("Bog Ape").challenge, (Challenge{1, 2}));
        QVERIFY(m_app->find<QPlainTextEdit>("import-problems").toPlainText().contains("rating of 1/2 as 0"));
    }

    void malformedXmlLeavesTheLibraryUnchanged()
    {
        const QList<Creature> before = panel().creatures();
        import(test::written(
            m_home->file("herd.xml"),
            "<compendium><monster><name>Elk</name></monster>\n<monster><dex19></dex></monster></compendium>"));

        QVERIFY2(m_app->banner().contains("herd.xml, line 2"), qPrintable(m_app->banner()));
        QCOMPARE(panel().creatures(), before);
    }

    void anExportHoldsEveryCreature()
    {
        pick("export-json");
        m_app->chooseFile(m_home->file("all.json"));
        QCOMPARE(test::contentOf(m_home->file("all.json")), writeBestiary(panel().creatures()));
    }
};

KOSTKA_TEST(TestBestiaryPanel);

} // namespace kostka::combat

#include "tst_BestiaryPanel.moc"
