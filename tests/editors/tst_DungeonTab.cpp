#include "editors/dungeon/plan/PlanView.h"
#include "editors/dungeon/play/PlayView.h"
#include "editors/dungeon/render/FirstPerson.h"
#include "libgame/dungeon/edit/Editing.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QPlainTextEdit>

#include <QSplitter>

namespace kostka::dungeon {

class TestDungeonTab : public QObject
{
    Q_OBJECT

    using enum Direction;

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;

    const Map& map() { return m_app->map(); }
    const World& world() { return m_app->find<PlayView>().world(); }
    Place at(int x, int y, Direction direction) { return m_app->at(x, y, direction); }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void aGuessedEncodingIsCorrectedBeforeImport()
    {
        const QString path =
            test::written(m_home->file("lair.json"), R"({"rects": [{"x": 0, "y": 0, "w": 2, "h": 2}], "title": "Sk)"
                                                     "\xF8"
                                                     R"(et"})");
        const auto answer = [this](Qt::Key key) {
            m_app->choose("encoding", "Central European (Windows-1250)");
            QCOMPARE(m_app->find<QPlainTextEdit>("encoding-words").toPlainText(), "Skřet");
            QTest::keyClick(&m_app->find("encoding"), key);
            m_app->activate();
        };

        const Adventure before = m_app->adventure();
        m_app->open(path);
        answer(Qt::Key_Escape);
        QCOMPARE(m_app->adventure(), before);

        m_app->open(path);
        answer(Qt::Key_Return);
        QCOMPARE(map().name, "Skřet");

        m_app->chooseFromMenu("maps", "add-map-file");
        m_app->chooseFile(path);
        answer(Qt::Key_Return);
        QCOMPARE(m_app->map(1).name, "Skřet");
    }

    void aNarrowInspectorStillShowsTheTarget()
    {
        m_app->clickPlan({0.5, 0.05});
        const QWidget& target = m_app->find("action.target");
        const int height = target.height();

        auto* columns = qobject_cast<QSplitter*>(m_app->find("inspector").parentWidget()->parentWidget());
        columns->setSizes({1, 5000, 1});
        QTRY_COMPARE(target.x(), 0);
        QCOMPARE(target.height(), height);
    }

    void drawWireProgramSaveReopenAndPullTheLever()
    {
        m_app->click("tool-draw");
        m_app->drag({0.5, 0.5}, {3.5, 0.5});
        QCOMPARE(map().sectorsInUse().size(), 4U);

        m_app->click("tool-door");
        m_app->clickPlan({2.95, 0.5});
        m_app->click("tool-lever");
        m_app->clickPlan({1.5, 0.1});
        m_app->click("tool-wire");
        m_app->drag({1.5, 0.2}, {2.95, 0.5});
        QCOMPARE(map().side(at(1, 0, North)).action, (Action{ActionCode::Toggle, at(2, 0, East), blocksAll}));

        m_app->addLine("Show a message");
        m_app->type("Something rumbles.");

        const Adventure authored = m_app->state<Adventure>();
        m_app->saveAs(m_home->file("first.kdungeon"));
        m_app->click("new");
        m_app->open(m_home->file("first.kdungeon"));
        QCOMPARE(m_app->state<Adventure>(), authored);

        m_app->press(Qt::Key_F5);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Space, Qt::Key_Up})
            m_app->press(key);
        QCOMPARE(world().party, at(2, 0, East));
        const QImage closed = m_app->find("scene").grab().toImage();

        m_app->press(Qt::Key_Down);
        m_app->press(Qt::Key_Left);
        QTest::mouseClick(&m_app->find("scene"), Qt::LeftButton);
        QCOMPARE(joined(world().messages, " ").toString(), "Something rumbles.");
        QTRY_VERIFY(!world().map().side(at(2, 0, East)).flags.testFlag(SideFlag::BlocksParty));

        m_app->click("turn-right");
        m_app->click("forward");
        QVERIFY(m_app->find("scene").grab().toImage() != closed);
        m_app->press(Qt::Key_W);
        QCOMPARE(world().party, at(3, 0, East));

        m_app->press(Qt::Key_Escape);
        QVERIFY(m_app->find<PlanView>().hasFocus());
        QVERIFY(!m_app->document().isModified());
    }

    void oneGestureIsOneUndoStep()
    {
        m_app->drag({0.5, 0.5}, {2.5, 2.5});
        m_app->drag({-0.5, 0.5}, {-1.5, 0.5});
        QCOMPARE(map().sectorsInUse().size(), 7U);

        m_app->click("undo");
        QCOMPARE(map().sectorsInUse().size(), 5U);
        m_app->click("undo");
        QCOMPARE(m_app->adventure().maps, blankAdventure().maps);
    }

    void theEraserTakesADoorBeforeItsSector()
    {
        m_app->drag({0.5, 0.5}, {1.5, 0.5});
        m_app->click("tool-door");
        m_app->clickPlan({0.5, 0.1});
        QVERIFY(m_app->statusBar().contains("needs a passage"));
        m_app->clickPlan({1.1, 0.5});

        m_app->click("tool-erase");
        m_app->clickPlan({1.1, 0.5});
        QCOMPARE(map().side(at(0, 0, East)), Side::passage());
        m_app->clickPlan({1.1, 0.5});
        QVERIFY(!map().sectorAt({1, 0}));
    }

    void theKeyboardAloneDrawsAndWires()
    {
        using namespace Qt;
        for (const Key key : {Key_B, Key_Right, Key_Space, Key_O, Key_Left, Key_Space, Key_L, Key_Up, Key_Space, Key_R,
                              Key_Space, Key_Left, Key_Space})
            m_app->press(key);

        QCOMPARE(map().side(at(1, 0, North)).action.target, at(1, 0, West));
    }

    void theFormOfAMultiactionEditsItsFields()
    {
        m_app->addLine("Send an action");
        QVERIFY(m_app->find("action.code").hasFocus());
        m_app->choose("action.code", "Close the door");
        m_app->fill("action.target.sector", "1");
        m_app->choose("action.target.direction", "south");
        m_app->fill("delay", "25");
        m_app->tick("once");

        const Line expected{op::SendAction{{ActionCode::Close, at(0, 0, South), blocksAll}, 25}, Trigger::Touched,
                            true};
        QCOMPARE(map().side(map().start).program, Program{expected});
    }

    void everyMultiactionOfThePaletteHasAFormAndCanBeMoved()
    {
        for (const Multiaction& multiaction : multiactionPalette()) {
            m_app->addLine(titleOf(multiaction).toString());
            QCOMPARE(map().side(map().start).program.last().multiaction.index(), multiaction.index());
        }

        Program expected = map().side(map().start).program;
        removeLine(expected, LineId(int(expected.size()) - 1));

        m_app->click("line-up");
        m_app->click("remove-line");
        QCOMPARE(map().side(map().start).program, expected);
    }

    void playingWithNoStartSaysWhatToDo()
    {
        m_app->click("tool-erase");
        m_app->clickPlan({0.5, 0.5});
        m_app->click("play");
        QVERIFY(m_app->statusBar().contains("no start"));
    }

    void theViewFollowsExitsAndNotThePlan()
    {
        m_app->drag({0.5, 0.5}, {2.5, 0.5});
        Map scattered = map();
        scattered.edit(SectorId(2)).cell = {40, -7, 3};

        TextureStore textures;
        const auto view = [&](const Map& shown, Direction direction) {
            return renderFirstPerson({.map = shown, .camera = Camera::at({SectorId(1), direction})}, {160, 100},
                                     textures);
        };
        QCOMPARE(view(scattered, East), view(map(), East));
        QVERIFY(view(map(), East) != view(map(), West));
    }
};

KOSTKA_TEST(TestDungeonTab);

} // namespace kostka::dungeon

#include "tst_DungeonTab.moc"
