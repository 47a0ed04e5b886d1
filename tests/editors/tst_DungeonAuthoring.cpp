#include "editors/dungeon/plan/PlanView.h"
#include "editors/dungeon/play/PlayView.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/media/Furniture.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"
#include "tests/support/dungeon/RandomEdits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonDocument>
#include <QListView>

namespace kostka::dungeon {

class TestDungeonAuthoring : public QObject
{
    Q_OBJECT

    using enum Direction;

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;

    const Map& map() { return m_app->map(); }
    Place at(int x, int y, Direction direction = North, int layer = 0) { return m_app->at(x, y, direction, layer); }

    void use(const QString& tool, std::initializer_list<QPointF> clicks)
    {
        m_app->click("tool-" + tool);
        for (const QPointF point : clicks)
            m_app->clickPlan(point);
    }

    void drawRoom(QPointF from, QPointF to)
    {
        m_app->click("tool-room");
        m_app->drag(from, to);
    }

    void addAction(const QString& code, QPointF target)
    {
        m_app->addLine("send an act");
        m_app->choose("action.code", code);
        m_app->tick("action.target.pick");
        m_app->clickPlan(target);
    }

    /// A gate at x = 2 that a lever by the start opens for two seconds, and stairs behind it.
    void authorTimedGate()
    {
        m_app->drag({0.5, 0.5}, {3.5, 0.5});
        m_app->click("tool-door");
        m_app->choose("tool-choice", "Iron gate");
        m_app->clickPlan({1.95, 0.5});
        m_app->choose("action.code", "No action");

        use("lever", {{0.5, 0.1}});
        addAction("Open the door", {1.95, 0.5});
        addAction("Close the door", {1.95, 0.5});
        m_app->fill("delay", "17");
        use("stairs-down", {{3.7, 0.5}});
    }

    /// Under the stairs, two buttons that open a gate to the way out: south, north, south.
    void authorCodeLock()
    {
        m_app->press(Qt::Key_PageDown);
        m_app->press(Qt::Key_Minus, Qt::ControlModifier);
        m_app->press(Qt::Key_Minus, Qt::ControlModifier);
        m_app->click("tool-draw");
        m_app->drag({4.5, 0.5}, {5.5, 0.5});

        m_app->chooseFromMenu("recipes", "recipe-code-lock");
        for (const QPointF point : {QPointF(4.9, 0.5), QPointF(4.5, 0.9), QPointF(4.5, 0.1), QPointF(4.5, 0.9)})
            m_app->clickPlan(point);
        m_app->press(Qt::Key_Escape);

        use("select", {{4.9, 0.5}});
        m_app->addLine("end the game");
        m_app->tick("when.touched");
        m_app->tick("when.passed");
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void aGateThatIsSetToNoActionStaysShut()
    {
        authorTimedGate();
        const Place gate = at(1, 0, East);
        Playthrough game = Playthrough::begin(m_app->adventure(), {}, {.start = gate}).value();
        game.perform(BasicMove::Touch);
        game.perform(BasicMove::Forward);
        QCOMPARE(game.world().party, gate);
    }

    void twoLevelsWithATimedGateAndACodeLock()
    {
        using enum BasicMove;

        authorTimedGate();
        use("select", {{0.5, 0.1}});
        QCOMPARE(m_app->rowsOf("lines"), (QStringList{"When touched: open the east door of sector 2",
                                                      "When touched: close the east door of sector 2 after 2 s"}));
        authorCodeLock();
        QCOMPARE(m_app->problems(), QStringList());

        m_app->saveAs(m_home->file("two.kdungeon"));
        Playthrough game =
            Playthrough::begin(readAdventure(test::contentOf(m_home->file("two.kdungeon"))).value()).value();
        const auto play = [&](std::initializer_list<BasicMove> commands, int ticks = 0) {
            for (const BasicMove command : commands)
                game.perform(command);
            game.wait(ticks);
            return game.world().party;
        };

        play({TurnLeft, Touch, TurnRight, Forward}, 30);
        QCOMPARE(play({Forward}), at(1, 0, East));
        play({Back, TurnLeft, Touch, TurnRight, Forward}, 6);
        QCOMPARE(play({Forward, Forward}), at(4, 0, East, -1));

        play({TurnRight, Touch, Touch, TurnLeft}, 10);
        QCOMPARE(play({Forward}), at(4, 0, East, -1));
        play({TurnLeft, Touch, TurnLeft, TurnLeft, Touch, TurnLeft}, 10);
        play({Forward});
        QVERIFY(game.world().finished);
    }

    void theInspectorEditsAWholeSelectionAndLeavesTheRestAlone()
    {
        drawRoom({0.5, 0.5}, {2.5, 1.5});
        use("lever", {{0.5, 0.1}});
        m_app->click("tool-select");
        m_app->drag({-0.5, -0.5}, {1.5, 1.5});
        QCOMPARE(m_app->label("selected"), "Sectors: 4");
        QCOMPARE(m_app->find<QComboBox>("secondary").currentIndex(), -1);
        QCOMPARE(m_app->find<QCheckBox>("flags.touch-flips").checkState(), Qt::PartiallyChecked);

        m_app->choose("primary", "Brick");
        m_app->tick("flags.more");
        m_app->tick("flags.alarm");
        for (const Place wall : {at(0, 0, North), at(0, 1, West), at(1, 1, South)}) {
            QCOMPARE(pictureName(map(), domain::wallPicture, map().side(wall).primary), "brick");
            QVERIFY(map().side(wall).flags.testFlag(SideFlag::Alarm));
            QCOMPARE(map().side(wall).flags.testFlag(SideFlag::TouchFlips), wall == at(0, 0, North));
        }
        QCOMPARE(map().side(at(0, 0, East)), Side::passage());
        QCOMPARE(map().side(at(2, 0, North)), Side());

        m_app->turnTo("inspector", "Sector");
        m_app->choose("type", "Water");
        QCOMPARE(map().sector(at(1, 1).sector).type, SectorType::Water);
        QCOMPARE(map().sector(at(2, 1).sector).type, SectorType::Normal);
    }

    void aSelectionIsMovedRotatedAndPastedWithItsWires()
    {
        m_app->drag({0.5, 0.5}, {2.5, 0.5});
        use("door", {{1.95, 0.5}});
        use("lever", {{0.5, 0.1}});
        use("wire", {{0.5, 0.1}, {1.95, 0.5}});

        m_app->click("tool-select");
        m_app->press(Qt::Key_A, Qt::ControlModifier);
        m_app->drag({0.5, 0.5}, {-1.5, -1.5});
        QCOMPARE(map().side(at(-2, -2)).action.target, at(-1, -2, East));

        m_app->press(Qt::Key_C, Qt::ControlModifier);
        m_app->press(Qt::Key_V, Qt::ControlModifier);
        m_app->press(Qt::Key_Z);
        m_app->clickPlan({-0.5, -1.5});
        QVERIFY(m_app->statusBar().contains("in the way"));
        m_app->clickPlan({2.5, 1.5});
        QCOMPARE(map().side(at(2, 0, East)).action.target, at(2, 1, South));

        m_app->click("rotate-right");
        QCOMPARE(map().side(at(3, 1, South)).action.target, at(2, 1, West));
        m_app->press(Qt::Key_Delete);
        QCOMPARE(map().sectorsInUse().size(), 3U);
    }

    void floorsAreWiredByASecondClickInOneUndoStep()
    {
        drawRoom({0.5, 0.5}, {3.5, 1.5});
        use("door", {{2.95, 0.5}});
        const Adventure before = m_app->adventure();

        use("plate", {{1.5, 0.5}, {2.95, 0.5}});
        use("teleport", {{1.5, 1.5}, {3.5, 1.9}});
        use("exit", {{0.1, 0.5}, {3.5, 0.5}});
        QCOMPARE(map().sector(at(1, 0).sector).target, at(2, 0, East));
        QCOMPARE(map().sector(at(1, 1).sector).target, at(3, 1, South));
        QCOMPARE(map().exitOf(at(0, 0, West)), at(3, 0).sector);

        for (int step = 0; step < 3; ++step)
            m_app->click("undo");
        QCOMPARE(m_app->adventure(), before);
    }

    void linesAreDraggedAndCopiedAndJumpsFollow()
    {
        m_app->addLine("jump by chance");
        m_app->addLine("do nothing");
        m_app->addLine("end the game");
        m_app->clickRow("lines", 0);
        m_app->choose("jump", "3. End the game");

        auto& list = m_app->find<QListView>("lines");
        const auto middleOf = [&](int row) {
            return list.viewport()->mapTo(&m_app->window(), list.visualRect(list.model()->index(row, 0)).center());
        };
        QTest::mousePress(m_app->window().windowHandle(), Qt::LeftButton, {}, middleOf(2));
        QTest::mouseMove(m_app->window().windowHandle(), middleOf(0));
        QTest::mouseRelease(m_app->window().windowHandle(), Qt::LeftButton, {}, middleOf(0));

        const Program program = map().side(map().start).program;
        QCOMPARE(program, (Program{{op::EndGame()}, {op::RandomJump{50, LineId(0)}}, {op::Nothing()}}));

        m_app->click("copy-lines");
        use("select", {{0.5, 0.1}});
        m_app->clickPlan({0.5, 0.9}, Qt::ControlModifier);
        m_app->click("paste-lines");
        QCOMPARE(map().side(at(0, 0, North)).program, program);
        QCOMPARE(map().side(at(0, 0, South)).program, program);
    }

    void aProblemLeadsToItsPlaceAndItsFixCanBeUndone()
    {
        m_app->addLine("end the game");
        m_app->tick("when.touched");
        use("draw", {{2.5, 2.5}});
        QCOMPARE(m_app->problems().size(), 2);
        const Adventure faulty = m_app->adventure();

        m_app->turnTo("inspector", "Map");
        m_app->clickRow("problems", int(m_app->problems().indexOf(QRegularExpression(".*line 1.*"))));
        QCOMPARE(m_app->label("selected"), "Sector 1, east");
        QCOMPARE(m_app->rowsOf("lines").size(), 1);

        m_app->click("fix");
        QCOMPARE(m_app->problems().size(), 1);
        m_app->click("undo");
        QCOMPARE(m_app->adventure(), faulty);
    }

    void referencesLeadFromADoorToItsLever()
    {
        m_app->drag({0.5, 0.5}, {2.5, 0.5});
        m_app->chooseFromMenu("recipes", "recipe-timed-gate");
        m_app->clickPlan({1.95, 0.5});
        m_app->clickPlan({0.5, 0.1});

        use("select", {{1.9, 0.5}});
        m_app->press(Qt::Key_F, Qt::ControlModifier);
        QCOMPARE(m_app->rowsOf("references").size(), 3);
        m_app->clickRow("references", 2);
        QCOMPARE(m_app->label("selected"), "Sector 1, north");

        m_app->click("undo");
        QVERIFY(!isFitted(map().side(at(1, 0, East))) && !isFitted(map().side(at(0, 0))));
    }

    void kindsAreMadeInTheLibraryAndPlacedOnThePlan()
    {
        m_app->click("library");
        m_app->click("add-kind");
        m_app->type("Ruby");
        m_app->turnTo("library-tabs", "Monsters");
        m_app->click("add-kind");
        m_app->type("Imp");
        m_app->choose("loot.add", "Ruby");
        m_app->click("stop");

        use("item", {{0.8, 0.8}});
        use("monster", {{0.1, 0.5}});
        m_app->click("tool-ornament");
        m_app->choose("tool-choice", "Niche");
        m_app->clickPlan({0.5, 0.1});
        m_app->turnTo("inspector", "Things");
        m_app->click("shelve-item");

        QCOMPARE(m_app->rowsOf("things"),
                 (QStringList{"Imp (facing: west)", "Ruby (south-east corner)", "Ruby (niche: north)"}));
        QCOMPARE(m_app->adventure().monsterKinds.first().loot, QList{ItemId(0)});
    }

    void aMeadowAHouseAndAChestArePaintedAndPlaced()
    {
        m_app->click("tool-paint");
        m_app->drag({0.5, 0.5}, {3.5, 0.5});
        QVERIFY(m_app->map().sector(m_app->at(3, 0).sector).isOutdoors());

        m_app->choose("tool-choice", "Timbered house");
        m_app->drag({2.5, 0.5}, {3.5, 0.5});
        QVERIFY(wallLookOf(m_app->map(), m_app->map().side(m_app->at(1, 0, Direction::East)).primary) ==
                Look::Timbered);

        m_app->choose("tool-choice", "Wall: Fence");
        m_app->clickPlan({0.5, 0.1});
        QVERIFY(wallLookOf(m_app->map(), m_app->map().side(m_app->at(0, 0)).primary) == Look::Fence);

        m_app->click("tool-furniture");
        m_app->clickPlan({3.5, 0.1});
        QVERIFY(isShutChest(m_app->map(), m_app->at(3, 0)));
    }

    void anAuthorsPictureShowsInThePreview()
    {
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(m_home->file("red.png")));

        m_app->click("library");
        m_app->turnTo("library-tabs", "Pictures");
        m_app->click("add-pictures");
        m_app->chooseFile(test::written(m_home->file("fake.png"), "no picture"));
        QVERIFY(m_app->banner().contains("fake.png: This is not a picture"));
        m_app->click("add-pictures");
        m_app->chooseFile(m_home->file("red.png"));
        m_app->click("stop");

        const auto isRedAhead = [&] {
            const QImage preview = m_app->find("preview").grab().toImage();
            const QColor colour = preview.pixelColor(preview.rect().center());
            return colour.red() > 150 && colour.green() < 30;
        };
        m_app->choose("primary", "red.png");
        m_app->hover({0.9, 0.5});
        QTRY_VERIFY(isRedAhead());
        m_app->hover({0.1, 0.5});
        QVERIFY(!isRedAhead());

        m_app->find<PlanView>().setFocus();
        m_app->press(Qt::Key_P);
        QCOMPARE(m_app->find<PlayView>().world().party, at(0, 0, West));
    }

    void aWayToAnotherMapIsPickedThere()
    {
        m_app->chooseFromMenu("maps", "add-map");
        m_app->click("tool-draw");
        m_app->drag({0.5, 0.5}, {0.5, 1.5});
        m_app->choose("map", "MAP1.MAP");

        m_app->addLine("another map");
        m_app->choose("file", "MAP2.MAP");
        m_app->tick("sector.pick");
        m_app->clickPlan({0.5, 1.9});

        QCOMPARE(m_app->find<QComboBox>("map").currentText(), "MAP1.MAP");
        QCOMPARE(map().side(map().start).program.first().multiaction, Multiaction(op::GoToMap{"MAP2.MAP", 2, South}));
        QCOMPARE(m_app->problems(), QStringList());
    }

    void aMapGoesOutToSkeldalAndComesBack()
    {
        m_app->press(Qt::Key_E, Qt::ControlModifier);
        const Map sample = map();

        m_app->chooseFromMenu("export", "export-map");
        m_app->chooseFile(m_home->file("CELLAR.MAP"));
        QTRY_VERIFY(m_app->statusBar().contains("Saved as"));
        m_app->click("new");
        m_app->open(m_home->file("CELLAR.MAP"));
        QCOMPARE(map().sectors, sample.sectors);

        m_app->open(test::written(m_home->file("CUT.MAP"), test::contentOf(m_home->file("CELLAR.MAP")).left(700)));
        QVERIFY2(m_app->banner().contains("0x8001"), qPrintable(m_app->banner()));
        QCOMPARE(map().sectors, sample.sectors);
    }

    void aPlanIsExportedWithItsOptions()
    {
        m_app->chooseFromMenu("export", "export-png");
        m_app->choose("audience", "Players' map");
        QTest::keyClick(&m_app->find("grid"), Qt::Key_Return);
        m_app->chooseFile(m_home->file("plan.png"));

        QTRY_VERIFY(m_app->statusBar().contains("Saved as"));
        QVERIFY(QImage(m_home->file("plan.png")).width() >= 70);
    }

    void aVirtualTableGetsTheSecretRoomsOnlyWhileTheyAreAskedFor()
    {
        m_app->openDungeon(*m_home, test::keep(true));

        const auto heightOfExport = [this](const QString& name, bool asksForSecrets) {
            m_app->chooseFromMenu("export", "export-dd2vtt");
            if (asksForSecrets)
                QTest::keyClick(&m_app->find("secret-rooms"), Qt::Key_Space);
            QTest::keyClick(&m_app->find("grid"), Qt::Key_Return);
            m_app->chooseFile(m_home->file(name));

            if (!QTest::qWaitFor([&] { return m_app->statusBar().contains(name); }))
                return 0;
            return QJsonDocument::fromJson(test::contentOf(m_home->file(name)))["resolution"]["map_size"]["y"].toInt();
        };

        QCOMPARE(heightOfExport("all.dd2vtt", true), 5 + 2);
        QCOMPARE(heightOfExport("open.dd2vtt", false), 3 + 2);
    }

    void randomGesturesUndoToTheSameBytes()
    {
        const QList<Qt::Key> keys{Qt::Key_B, Qt::Key_F, Qt::Key_F, Qt::Key_X, Qt::Key_W, Qt::Key_O,
                                  Qt::Key_S, Qt::Key_L, Qt::Key_N, Qt::Key_D, Qt::Key_H, Qt::Key_J,
                                  Qt::Key_K, Qt::Key_R, Qt::Key_E, Qt::Key_I, Qt::Key_M, Qt::Key_A,
                                  Qt::Key_G, Qt::Key_T, Qt::Key_V, Qt::Key_V, Qt::Key_Z};
        Random random(4);
        const auto point = [&] { return QPointF{random.between(-20, 30) / 10.0, random.between(-20, 30) / 10.0}; };

        QList<QByteArray> history{m_app->content()};
        for (int gesture = 0; gesture < 150; ++gesture) {
            m_app->press(keys[random.below(int(keys.size()))]);
            if (m_app->content() == history.last()) {
                const QPointF from = point();
                m_app->drag(from, random.below(2) == 0 ? from : point());
                m_app->press(Qt::Key_Escape);
            }
            if (const QByteArray bytes = m_app->content(); bytes != history.last())
                history << bytes;
        }

        QVERIFY(history.size() > 50);
        for (history.removeLast(); !history.isEmpty(); history.removeLast()) {
            m_app->press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(m_app->content(), history.last());
        }
    }

    void randomEditsUndoAndRedoToTheSameBytes()
    {
        for (quint64 seed = 0; seed < 10; ++seed) {
            Random random(seed);
            EditingContext editing;

            QList<QByteArray> history{editing.document().snapshot()()};
            while (history.size() < 25) {
                editing.tryEditAdventure({Text::verbatim("edit")},
                                         [&](Adventure& adventure) { return test::editAtRandom(adventure, random); });
                if (const QByteArray bytes = editing.document().snapshot()(); bytes != history.last())
                    history << bytes;
            }

            for (qsizetype step = history.size() - 2; step >= 0; --step) {
                editing.document().undo();
                QCOMPARE(editing.document().snapshot()(), history[step]);
            }
            for (qsizetype step = 1; step < history.size(); ++step) {
                editing.document().redo();
                QCOMPARE(editing.document().snapshot()(), history[step]);
            }
        }
    }
};

KOSTKA_TEST(TestDungeonAuthoring);

} // namespace kostka::dungeon

#include "tst_DungeonAuthoring.moc"
