#include "tests/support/CombatApp.h"
#include "tests/support/Registry.h"

namespace kostka::combat {

class TestCombatPlayerWindow : public QObject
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

    void thePlayerWindowDoesNotBetrayAHiddenTurn()
    {
        m_app->command("add Ann hp 20 init 20 pc; add Stalker hp 30 init 15; add Bob hp 20 init 10 pc; start");
        m_app->select("Stalker");
        m_app->pickFromMore("Hide from the Players");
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
                m_app->command(line);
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
};

KOSTKA_TEST(TestCombatPlayerWindow);

} // namespace kostka::combat

#include "tst_CombatPlayerWindow.moc"
