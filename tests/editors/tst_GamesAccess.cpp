#include "editors/battle/field/FieldPainter.h"
#include "editors/battle/field/Pictures.h"
#include "editors/common/widgets/Inputs.h"
#include "editors/szewc/board/BoardView.h"
#include "libgame/battle/BattleFile.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QTabWidget>

namespace kostka {

class TestGamesAccess : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::App> m_app;

    /// That of the board with the focus.
    static QAccessibleInterface* cursor()
    {
        return QAccessible::queryAccessibleInterface(QApplication::focusWidget())->focusChild();
    }

    static QString spoken() { return cursor()->text(QAccessible::Name); }

    /// A screen reader speaks only if the focus has gone to another object.
    QString heardAfter(Qt::Key key)
    {
        const QAccessibleInterface* before = cursor();
        m_app->press(key);
        return cursor() == before ? QString() : spoken();
    }

    QAccessibleInterface& accessible(const QString& name)
    {
        return *QAccessible::queryAccessibleInterface(&m_app->find(name));
    }

    bool tabTo(const QString& name)
    {
        for (int i = 0; i < 60 && !m_app->find(name).hasFocus(); ++i)
            m_app->press(Qt::Key_Tab);
        return m_app->find(name).hasFocus();
    }

    /// The editor's controls that the Tab key misses, or that have no name or role.
    QString faultsOfControls()
    {
        QSet<QWidget*> reached;
        for (int i = 0; i < 60; ++i) {
            m_app->press(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }

        QStringList faults;
        for (QWidget* widget : fieldsIn(m_app->find(m_app->tabKey()))) {
            if (!widget->isVisible() || !widget->isEnabled())
                continue;

            const QAccessibleInterface* control = QAccessible::queryAccessibleInterface(widget);
            const QString name = widget->metaObject()->className() + (' ' + widget->objectName());
            if (!reached.contains(widget))
                faults << name + " is not reached";
            if (control->text(QAccessible::Name).isEmpty())
                faults << name + " has no name";
            if (control->role() == QAccessible::Client || control->role() == QAccessible::Border)
                faults << name + " has no role";
        }
        return faults.join("; ");
    }

    void openDuel(Seat german, int range)
    {
        const battle::Scenario duel{
            .unitTypes = {{"Scouts", "german-infantry", {10, 4, 10, range}}},
            .stacks = {{battle::Faction::Soviet, {}, 5, 4}, {battle::Faction::German, {}, 9, 4}}};
        m_app->open(test::written(m_home->file("duel.kbattle"),
                                  writeBattle(battle::Battle(duel, {person, german}, Random(1)))));
        QVERIFY(tabTo("field"));
    }

    void openSzewc(const QString& position)
    {
        m_app->showTab("szewc");
        m_app->choose("second", "Person");
        QVERIFY(tabTo("board"));
        QGuiApplication::clipboard()->setText(position);
        m_app->press(Qt::Key_V, Qt::ControlModifier);
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void theBattlesControlsAreReachedAndNamed()
    {
        openDuel(person, 3);
        m_app->press(Qt::Key_H);
        QCOMPARE(faultsOfControls(), "");
        QCOMPARE(accessible("field").role(), QAccessible::Canvas);
        QCOMPARE(accessible("turn-bar").role(), QAccessible::StaticText);
        QCOMPARE(accessible("turn-bar").text(QAccessible::Description), "Scouts (Germans), Scouts (Soviets)");

        for (const Qt::Key card : {Qt::Key_F3, Qt::Key_F7}) {
            m_app->press(card);
            QCOMPARE(faultsOfControls(), "");
        }
        QCOMPARE(accessible("report-card").role(), QAccessible::Dialog);
        QCOMPARE(accessible("strength-chart").role(), QAccessible::Chart);
    }

    void theScenarioEditorsControlsAreReachedAndNamed()
    {
        m_app->press(Qt::Key_E, Qt::ControlModifier);
        auto& parts = m_app->find<QTabWidget>("scenario-parts");
        for (int part = 0; part < parts.count(); ++part) {
            QCOMPARE(parts.currentIndex(), part);
            QCOMPARE(faultsOfControls(), "");
            parts.setFocus();
            m_app->press(Qt::Key_Right);
        }
        QCOMPARE(accessible("balance").parent()->role(), QAccessible::Chart);

        QVERIFY(tabTo("scenario-field"));
        QVERIFY(heardAfter(Qt::Key_Left).startsWith("Column 7, row 7: free hex"));
        QVERIFY(heardAfter(Qt::Key_Return).startsWith("Column 7, row 7: Ruin"));
        QVERIFY(heardAfter(Qt::Key_Delete).startsWith("Column 7, row 7: free hex"));
    }

    void szewcsControlsAreReachedAndNamed()
    {
        openSzewc("flat 2 1 1111 000");
        m_app->press(Qt::Key_Right);
        m_app->press(Qt::Key_Left);
        m_app->press(Qt::Key_Space);
        m_app->press(Qt::Key_R);
        QTRY_VERIFY(m_app->window().findChild<QWidget*>("review-graph")->isVisible());
        QTRY_VERIFY(!m_app->window().findChild<QWidget*>("review-progress")->isVisible());

        QCOMPARE(faultsOfControls(), "");
        QCOMPARE(accessible("board").role(), QAccessible::Canvas);
        QCOMPARE(accessible("review-graph").role(), QAccessible::Chart);
        QCOMPARE(accessible("first-card").role(), QAccessible::StaticText);

        QVERIFY(tabTo("board"));
        QVERIFY(heardAfter(Qt::Key_E).contains("You are editing the board."));
        QVERIFY(heardAfter(Qt::Key_Space).contains("This edge is free"));
        QCOMPARE(faultsOfControls(), "");
    }

    void aBattleIsPlayedByEar()
    {
        openDuel(person, 3);
        QCOMPARE(accessible("field").text(QAccessible::Value), "Soviets to move: Scouts at column 1, row 5.");

        m_app->press(Qt::Key_N);
        QCOMPARE(heardAfter(Qt::Key_N), "Column 15, row 5: Scouts × 9 (Germans)\nThat hex is out of reach. Attack 10, "
                                        "defence 4, hit points 10 of 10, range 3.");
        m_app->press(Qt::Key_N);
        QCOMPARE(heardAfter(Qt::Key_Right), "Column 2, row 5: free hex\nMove 1 hex. No enemy can hit you there.");

        const QString news =
            "Scouts move. Scouts now stand at column 2, row 5. Germans to move: Scouts at column 15, row 5.";
        m_app->press(Qt::Key_Return);
        QVERIFY(spoken().contains(news));
        QCOMPARE(heardAfter(Qt::Key_Left), "Column 14, row 5: free hex\nMove 1 hex. No enemy can hit you there.");
        QCOMPARE(accessible("field").text(QAccessible::Value), news);
    }

    void theSideOfAttackAndTheComputersReplyAreHeard()
    {
        openDuel(Level::Greedy, 28);
        m_app->press(Qt::Key_E);
        QVERIFY(heardAfter(Qt::Key_S).contains("You strike from column"));

        m_app->press(Qt::Key_Return);
        QTRY_VERIFY(spoken().contains("Soviets to move"));
        QCOMPARE(spoken().count("Scouts attack."), 2);
    }

    void theButtonsOfATurnHandTheFocusBack()
    {
        openDuel(Level::Classic, 3);
        m_app->press(Qt::Key_Tab);
        m_app->press(Qt::Key_Space);

        QVERIFY(!m_app->state<battle::Battle>().reports().isEmpty());
        QVERIFY(m_app->find("field").hasFocus());
    }

    void szewcIsPlayedByEar()
    {
        openSzewc("flat 2 1 1111 100");
        m_app->press(Qt::Key_Right);
        QCOMPARE(heardAfter(Qt::Key_Right),
                 "B1 left\nThis edge is free, and closes a box. Free edges of B1: 2. Free edges of A1: 1.");

        m_app->press(Qt::Key_V);
        QTRY_VERIFY(spoken().contains("Value: +2."));
        m_app->press(Qt::Key_V);

        const QString news = "Last turn (Blue): B1 left.\nScore: Blue 1, Orange 0.\nA box! Move again.";
        QCOMPARE(heardAfter(Qt::Key_Space),
                 "B1 left\n" + news + "\nThis edge is drawn. Free edges of B1: 1. Blue has box A1.");
        QCOMPARE(heardAfter(Qt::Key_Right), "B1 top\nThis edge is drawn. Free edges of B1: 1.");
        QCOMPARE(accessible("board").text(QAccessible::Value), news);

        m_app->press(Qt::Key_Right);
        QVERIFY(heardAfter(Qt::Key_Space).contains("Blue wins"));
    }

    void thePalettesAreChosenByKeysAndRemembered()
    {
        const auto outlinesEnemyIn = [this](const QColor& colour) {
            m_app->press(Qt::Key_E);
            const QImage picture = m_app->find("field").grab().toImage().convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
            return std::count(pixels, pixels + qsizetype(picture.width()) * picture.height(), colour.rgb()) > 20;
        };

        openDuel(person, 28);
        QVERIFY(outlinesEnemyIn(battle::usualInks.enemy));
        QVERIFY(tabTo("colour_blind"));
        m_app->press(Qt::Key_Space);
        QVERIFY(outlinesEnemyIn(battle::colourBlindInks.enemy));

        m_app->showTab("szewc");
        QVERIFY(m_app->find<szewc::BoardView>().scene().inks == szewc::usualInks);
        QVERIFY(tabTo("colour-blind"));
        m_app->press(Qt::Key_Space);

        m_app.emplace();
        QVERIFY(m_app->find<szewc::BoardView>().scene().inks == szewc::colourBlindInks);
        m_app->showTab("battle");
        openDuel(person, 28);
        QVERIFY(outlinesEnemyIn(battle::colourBlindInks.enemy));
    }
};

KOSTKA_TEST(TestGamesAccess);

} // namespace kostka

#include "tst_GamesAccess.moc"
