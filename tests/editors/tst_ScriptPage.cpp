#include "editors/dungeon/script/ScriptEdit.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <QTextBlock>

namespace kostka::dungeon {

class TestScriptPage : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;

    const QList<Script>& scripts() { return m_app->adventure().scripts; }
    ScriptEdit& source() { return m_app->find<ScriptEdit>(); }
    QString verdict() { return m_app->label("script-verdict"); }
    QString log() { return m_app->find<QPlainTextEdit>("log").toPlainText(); }

    /// Line and column, from 1.
    QPoint cursor() { return {source().textCursor().blockNumber() + 1, source().textCursor().positionInBlock() + 1}; }

    /// Types over the source. "\n" is Enter, "\t" is Tab, and "\b" is Shift+Tab.
    void write(const QString& keys)
    {
        QTest::mouseClick(source().viewport(), Qt::LeftButton);
        m_app->press(Qt::Key_A, Qt::ControlModifier);
        for (const QChar key : keys) {
            if (key == u'\n')
                m_app->press(Qt::Key_Return);
            else if (key == u'\t')
                m_app->press(Qt::Key_Tab);
            else if (key == u'\b')
                m_app->press(Qt::Key_Backtab, Qt::ShiftModifier);
            else
                m_app->type(key);
        }
        QApplication::processEvents();
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        m_app->click("library");
        m_app->turnTo("library-tabs", "Scripts");
        m_app->click("add-dialogue");
        m_app->type("Guard");
    }

    void cleanup()
    {
        m_app.reset();
        m_home.reset();
    }

    void addsDuplicatesRenamesAndRemoves()
    {
        QCOMPARE(verdict(), "No mistakes.");
        m_app->click("copy-script");
        m_app->type("Cook");
        m_app->click("add-spell");
        QCOMPARE(m_app->rowsOf("scripts"), QStringList({"Guard", "Cook", "New spell"}));
        QCOMPARE(scripts()[1].id, ScriptId(2));
        QCOMPARE(scripts()[1].source, scripts()[0].source);

        m_app->clickRow("scripts", 0);
        for (int i = 0; i < 3; ++i)
            m_app->click("remove-script");
        QVERIFY(scripts().isEmpty());

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_app->rowsOf("scripts"), QStringList("New spell"));
        QVERIFY(source().toPlainText().contains("target enemy"));
    }

    void indentsAsOneTypes()
    {
        write("if yes\nheal 1\nheal 2\n\belse\n\bstop\t");
        QCOMPARE(scripts()[0].source, "if yes\n    heal 1\n    heal 2\nelse\n    stop");
        QCOMPARE(cursor(), QPoint(5, 9));

        write("stop\b");
        QVERIFY(!source().hasFocus());
    }

    void undoesLineByLineWithTheCursorInPlace()
    {
        write("heal 1\nheal 2\nheal 3");
        m_app->press(Qt::Key_Home, Qt::ControlModifier);
        m_app->press(Qt::Key_End);
        m_app->type("00");
        QCOMPARE(cursor(), QPoint(1, 9));

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(source().toPlainText(), "heal 1\nheal 2\nheal 3");
        QCOMPARE(cursor(), QPoint(1, 7));

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(scripts()[0].source, "heal 1\nheal 2");
        QCOMPARE(cursor(), QPoint(2, 7));
    }

    void lookingAtAScriptChangesNothing()
    {
        Adventure adventure = m_app->adventure();
        adventure.scripts[0].source = "say \"a\u00a0b\"\r\nstop\r\n";
        QVERIFY(m_app->document().load(writeAdventure(adventure)));
        m_app->click("library");
        m_app->clickRow("scripts", 0);

        QCOMPARE(verdict(), "No mistakes.");
        QCOMPARE(m_app->adventure(), adventure);
    }

    void pointsAtTheMistake()
    {
        write("heal 1\ngo to gaet\nparagraph gate");
        QCOMPARE(verdict(), "Line 2, column 7: There is no paragraph “gaet”. Did you mean “gate”?");
        QCOMPARE(source().extraSelections().at(0).cursor.selectedText(), "gaet");

        m_app->tick("script-verdict");
        QCOMPARE(cursor(), QPoint(2, 7));
        m_app->press(Qt::Key_Home);
        m_app->press(Qt::Key_F8);
        QCOMPARE(cursor(), QPoint(2, 7));

        m_app->click("add-spell");
        QVERIFY(source().extraSelections().isEmpty());
        m_app->click("stop");
        QCOMPARE(m_app->problems().size(), 1);
        m_app->clickRow("problems", 0);
        QCOMPARE(cursor(), QPoint(2, 7));
        QVERIFY(source().hasFocus());
    }

    void triesADialogueOut()
    {
        write("say \"Toll!\"\nanswer \"Pay\" once if has 5 money and flag 2\ntake 5 money\n\banswer \"No\"");
        m_app->click("try-script");
        QCOMPARE(m_app->rowsOf("try-answers"), QStringList("1. No"));

        m_app->fill("try-money", "12");
        m_app->tick("try-flag-2");
        m_app->click("try-script");
        m_app->clickRow("try-answers", 0);
        QCOMPARE(log(), "Guard: Toll!\nPay\n• Money taken: 5.\n(The end.)");
        QCOMPARE(m_app->find<QSpinBox>("try-money").value(), 7);

        m_app->press(Qt::Key_F6);
        m_app->press(Qt::Key_Return);
        QCOMPARE(log(), "Guard: Toll!\nNo\n(The end.)");

        m_app->click("reset-try");
        QVERIFY(!m_app->find<QCheckBox>("try-flag-2").isChecked());
    }

    void showsTheFieldsOfAScriptAsSoonAsItIsChosen()
    {
        write("take 5 money");
        m_app->click("add-spell");
        m_app->clickRow("scripts", 0);

        const QWidget& money = m_app->find("try-money");
        QCOMPARE(money.visibleRegion().boundingRect(), money.rect());
    }

    void triesASpellOut()
    {
        m_app->click("add-spell");
        write("cost 7\ntarget ahead\ndamage 3 to 3 air");
        m_app->click("try-script");
        QCOMPARE(m_app->label("spell-header"), "Mana: 7. Target: all enemies ahead.");
        QCOMPARE(log(), "• Damage: 3 (air).\n(The end.)");

        write("target self\nparagraph a\ngo to a");
        m_app->click("try-script");
        QVERIFY(log().contains("would not end"));
    }

    void formsOfferScriptsByName()
    {
        m_app->click("add-spell");
        m_app->turnTo("library-tabs", "Monsters");
        m_app->click("add-kind");
        QCOMPARE(m_app->find<QComboBox>("dialogue").currentText(), "None");
        m_app->choose("dialogue", "Guard");
        m_app->choose("spells.add", "New spell");
        QCOMPARE(m_app->adventure().monsterKinds.last().dialogue, 1);
        QCOMPARE(m_app->adventure().monsterKinds.last().spells, QList{ScriptId(1)});

        m_app->turnTo("library-tabs", "Scripts");
        m_app->click("find-script");
        QVERIFY(m_app->rowsOf("references").at(0).startsWith("Monster “New monster”"));
    }
};

KOSTKA_TEST(TestScriptPage);

} // namespace kostka::dungeon

#include "tst_ScriptPage.moc"
