#include "editors/combat/CombatEditor.h"
#include "tests/support/CombatApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTextBrowser>

namespace kostka::combat {

class TestCombatPaste : public QObject
{
    Q_OBJECT

    static QString samplePath(const QString& name) { return test::dataFile("stat-blocks/" + name); }
    static void copy(const QString& text) { QGuiApplication::clipboard()->setText(text); }

    static bool hasDialog(test::CombatApp& app) { return app.window().findChild<QPlainTextEdit*>("paste-text"); }
    static QString preview(test::CombatApp& app) { return app.find<QTextBrowser>("paste-stat-block").toPlainText(); }

    static Creature inBestiary(test::CombatApp& app, const QString& name)
    {
        const QList<Creature>& all = app.find<CombatEditor>().bestiary();
        const auto found = std::ranges::find(all, name, &Creature::name);
        return found == all.end() ? Creature() : *found;
    }

    static void clickRow(QListWidget& list, int row, int x)
    {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {x, list.visualItemRect(list.item(row)).center().y()});
    }

private slots:
    void aPastedCreatureJoinsTheFightAndAttacks()
    {
        const test::Home home;
        test::CombatApp app;
        app.command("add Ann hp 200 ac 10 init 1 pc");
        copy(QString::fromUtf8(test::contentOf(samplePath("web-2024.txt"))));

        app.select("Ann");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(preview(app).contains("Open the Door"));
        app.clickWidget("paste-rules");
        QVERIFY(preview(app).contains("A success halves the damage."));
        app.clickWidget("paste-to-fight");
        QTRY_VERIFY(!hasDialog(app));

        app.activate();
        app.command("attack Kiln Tongs on Ann d20 15");
        QVERIFY(app.named("Ann").hitPoints <= 200 - 7);
        QVERIFY(inBestiary(app, "Kiln Warden").name.isEmpty());
    }

    void aLineThatIsNotUnderstoodIsFoundAndCorrected()
    {
        const test::Home home;
        test::CombatApp app;
        copy("Imp of Ash\r\nTiny fiend, evil\r\nArmor Class 13\r\nHit Points plenty\r\nSpeed 20 ft.");

        app.click("paste");
        QTRY_COMPARE(app.label("paste-summary"), "Creatures: 1. Not understood: 1.");
        auto& remarks = app.find<QListWidget>("paste-remarks");
        QVERIFY(remarks.item(0)->text().contains("Hit Points plenty"));
        clickRow(remarks, 0, 60);

        auto& text = app.find<QPlainTextEdit>("paste-text");
        QTest::keyClick(&text, Qt::Key_End, Qt::ShiftModifier);
        QTest::keyClicks(&text, "Hit Points 9");
        QVERIFY(!app.find<QPushButton>("paste-to-bestiary").isEnabled());
        QTRY_COMPARE(app.label("paste-summary"), "Creatures: 1.");

        app.clickWidget("paste-to-bestiary");
        QTRY_VERIFY(!hasDialog(app));
        QCOMPARE(inBestiary(app, "Imp of Ash").maxHitPoints, 9);
    }

    void aFileOpensInThePreviewAndOnlyWhatIsTickedIsAdded()
    {
        const test::Home home;
        test::CombatApp app;

        app.open(samplePath("pdf-2014.txt"));
        QTRY_VERIFY(hasDialog(app) && preview(app).contains("Fen Matriarch"));
        auto& found = app.find<QListWidget>("paste-found");
        clickRow(found, 1, 120);
        QVERIFY(preview(app).contains("Spark"));
        app.clickWidget("paste-all");
        QVERIFY(!app.find<QPushButton>("paste-to-bestiary").isEnabled());
        clickRow(found, 1, 10);

        app.clickWidget("paste-to-bestiary");
        QTRY_VERIFY(!hasDialog(app));
        QCOMPARE(inBestiary(app, "Fen Light").source, "pdf-2014");
        QVERIFY(inBestiary(app, "Fen Matriarch").name.isEmpty());
    }

    void aPastedSpellCanBeCast()
    {
        const test::Home home;
        test::CombatApp app;
        app.command("add Ann hp 200 ac 10 init 1 pc; add Ox hp 90 ac 10 init 2");
        copy(QString::fromUtf8(test::contentOf(samplePath("homebrewery.md"))).section("####", 1));

        app.click("paste");
        QTRY_VERIFY(preview(app).contains("Dust ignites."));
        QVERIFY(!app.find<QPushButton>("paste-to-fight").isEnabled());
        app.clickWidget("paste-to-bestiary");
        QTRY_VERIFY(!hasDialog(app));

        app.activate();
        app.command("cast Ann Flour Burst on Ox dc 30");
        QVERIFY(app.named("Ox").hitPoints <= 90 - 3);
    }

    void otherFormatsArePastedTooAndProseAddsNothing()
    {
        const test::Home home;
        test::CombatApp app;
        copy("Once upon a time.");

        app.click("paste");
        QTRY_VERIFY(app.label("paste-summary").startsWith("No stat block was found."));
        QVERIFY(!app.find<QPushButton>("paste-to-bestiary").isEnabled() &&
                !app.find<QPushButton>("paste-to-fight").isEnabled());

        copy(QString::fromUtf8(test::contentOf(test::dataFile("creatures/open5e.json"))));
        auto& text = app.find<QPlainTextEdit>("paste-text");
        QTest::keyClick(&text, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&text, Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(preview(app).contains("Moth Queen"));
    }

    void aTextFieldKeepsItsOwnPaste()
    {
        const test::Home home;
        test::CombatApp app;
        copy("goblin");

        app.press(Qt::Key_F, Qt::ControlModifier);
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.find<QLineEdit>("search").text(), "goblin");
        QVERIFY(!hasDialog(app));
    }
};

KOSTKA_TEST(TestCombatPaste);

} // namespace kostka::combat

#include "tst_CombatPaste.moc"
