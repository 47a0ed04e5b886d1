#include "editors/battle/scenario/ScenarioField.h"
#include "libgame/battle/BattleFile.h"
#include "libgame/battle/RandomArmies.h"
#include "libgame/battle/ScenarioEdits.h"
#include "tests/support/App.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QTabWidget>

namespace kostka::battle {

class TestBattleScenarioEditor : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::App> m_app;

    const Battle& battle() { return m_app->state<Battle>(); }
    const Scenario& scenario() { return battle().scenario(); }
    const Position& position() { return battle().position(); }
    ScenarioField& field() { return m_app->find<ScenarioField>(); }
    QPoint centreOf(Hex hex) { return field().fieldGeometry().centreOf(hex).toPoint(); }

    void drag(const std::vector<Hex>& hexes, Qt::MouseButton button = Qt::LeftButton)
    {
        QWindow* window = m_app->window().windowHandle();
        const auto inWindow = [&](Hex hex) { return field().mapTo(&m_app->window(), centreOf(hex)); };

        QTest::mousePress(window, button, {}, inWindow(hexes.front()));
        for (const Hex hex : hexes)
            QTest::mouseMove(window, inWindow(hex));
        QTest::mouseRelease(window, button, {}, inWindow(hexes.back()));
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
        m_app->click("edit-scenario");
    }

    void cleanup() { m_app.reset(); }

    void anArmyIsMadeByHandAndThenPlayed()
    {
        m_app->click("remove-stack");
        m_app->click("add-stack");
        m_app->choose("type", "Katyushas");
        m_app->fill("count", "2999");
        QCOMPARE(m_app->find<QComboBox>("row").findText("4"), -1);
        m_app->choose("row", "12");
        QCOMPARE(scenario().stacks.last(), (Deployment{Faction::Soviet, UnitTypeId(2), 29, 11}));

        drag({{0, 11}, {1, 10}, {3, 5}});
        QCOMPARE(scenario().stacks.last().row, 5);
        QVERIFY(field().battle().position().stackAt({0, 5}));

        m_app->click("to-battle");
        m_app->choose("german", "Person");
        m_app->click("hold");
        QCOMPARE(position().stack(position().stackAt({0, 5}).value()).count, 29);
    }

    void aNewStackIsLikeTheChosenOne()
    {
        m_app->click("remove-stack");
        m_app->clickRow("stacks", 2);
        const Deployment chosen = scenario().stacks.at(1);

        m_app->click("add-stack");
        QCOMPARE(scenario().stacks.last(),
                 (Deployment{chosen.side, chosen.type, chosen.count, scenario().stacks.last().row}));
    }

    void aStrokeOfObstaclesIsOneStepOfUndo()
    {
        const Scenario before = scenario();
        m_app->clickRow("obstacles", 8);
        drag({{2, 0}, {3, 0}, {4, 0}});
        QCOMPARE(scenario().obstacles.size(), before.obstacles.size() + 3);
        QCOMPARE(scenario().obstacles.last(), (Obstacle{{4, 0}, "pine", 220}));

        m_app->click("undo");
        QCOMPARE(scenario(), before);
        m_app->click("redo");

        drag({{3, 0}});
        m_app->fill("overhang", "35");
        QCOMPARE(scenario().obstacles[obstacleAt(scenario(), {3, 0}).value()].overhang, 35);

        drag({{2, 0}, {3, 0}, {4, 0}}, Qt::RightButton);
        QCOMPARE(scenario(), before);
    }

    void theKeyboardPaintsAndErases()
    {
        m_app->press(Qt::Key_Left);
        m_app->press(Qt::Key_Return);
        QCOMPARE(scenario().obstacles.last().at, (Hex{6, 6}));
        QCOMPARE(field().accessibleName(), "Column 7, row 7: Ruin");

        m_app->press(Qt::Key_Delete);
        QCOMPARE(scenario(), defaultScenario());
    }

    void anObstacleThatCutsTheFieldIsRefused()
    {
        drag({{0, 11}, {2, 11}, {1, 10}, {2, 10}});

        QCOMPARE(m_app->statusBar(), "Blocked hexes cut the field in two.");
        QVERIFY(!obstacleAt(scenario(), {2, 10}));
    }

    void randomArmiesFollowTheOdds()
    {
        const auto worthOf = [this](Faction side) {
            double worth = 0;
            for (const Stack& stack : position().stacks)
                worth += stack.side == side ? stack.count * priceOf(stack.figures) : 0;
            return worth;
        };

        m_app->pickFromMenu("random-armies", 1);
        QVERIFY(worthOf(Faction::Soviet) > worthOf(Faction::German));
        m_app->pickFromMenu("random-armies", 2);
        QVERIFY(worthOf(Faction::Soviet) < worthOf(Faction::German));
        m_app->press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(std::abs(worthOf(Faction::Soviet) / worthOf(Faction::German) - 1) < 0.1);
    }

    void swappingSidesGivesThePersonTheOtherArmy()
    {
        m_app->click("swap-sides");
        QVERIFY(m_app->find<QListWidget>("stacks").item(0)->text().startsWith("Germans"));
        QTest::qWait(30);
        QVERIFY(battle().reports().isEmpty());

        m_app->click("to-battle");
        QCOMPARE(m_app->find<QComboBox>("german").currentText(), "Person");
        QCOMPARE(m_app->find<QComboBox>("soviet").currentText(), "Computer: strong");
    }

    void aUnitTypeIsAddedAndChangedWithinItsLimits()
    {
        m_app->turnTo("scenario-parts", 1);
        m_app->pickFromMenu("add-type", 0);
        m_app->fill("name", "<b>Sailors");
        m_app->choose("picture", "Snipers");
        m_app->fill("figures.attack", "51");
        m_app->fill("figures.range", "x28");
        QTest::mouseClick(&m_app->find("figures.ranged"), Qt::LeftButton, {}, {8, 8});

        QCOMPARE(scenario().unitTypes.last(), (UnitType{"<b>Sailors", "soviet-snipers", {5, 5, 14, 28, true}}));
        m_app->click("remove-type");
        QCOMPARE(scenario(), defaultScenario());
    }

    void aUsersPictureIsShrunkShownAndKeptInTheFile()
    {
        QImage green(900, 600, QImage::Format_RGB32);
        green.fill(Qt::green);
        QVERIFY(green.save(m_home->file("unit.bmp")));
        m_app->turnTo("scenario-parts", 1);

        m_app->click("own-picture");
        m_app->chooseFile(test::written(m_home->file("drawing.png"), "<svg xmlns='http://www.w3.org/2000/svg'/>"));
        QVERIFY(m_app->banner().contains("drawing.png: This is not a PNG"));

        m_app->click("own-picture");
        m_app->chooseFile(m_home->file("unit.bmp"));
        QVERIFY(QFile::remove(m_home->file("unit.bmp")));
        m_app->saveAs(m_home->file("mine.kbattle"));
        m_app->click("new");
        m_app->open(m_home->file("mine.kbattle"));

        QCOMPARE(QImage::fromData(scenario().unitTypes[0].ownPicture).width(), 256);
        QCOMPARE(field().grab().toImage().pixelColor(centreOf({0, 1}) - QPoint(0, 10)), QColor(Qt::green));

        m_app->choose("picture", "Guards");
        QVERIFY(scenario().unitTypes[0].ownPicture.isEmpty());
    }

    void ourNamesStayTranslatableWhenOtherFieldsChange()
    {
        Settings().setLanguage("pl");
        m_app.emplace();
        m_app->click("edit-scenario");

        m_app->turnTo("scenario-parts", 1);
        m_app->fill("figures.attack", "7");
        m_app->turnTo("scenario-parts", 2);
        m_app->choose("leading_side", "Niemcy");
        QCOMPARE(m_app->find("name").property("text"), "Fabryka traktorów");

        QCOMPARE(scenario().unitTypes[0].name, "Cavalry");
        QCOMPARE(scenario().name, "The Tractor Works");
        QCOMPARE(scenario().leadingSide, Faction::German);
        QVERIFY(m_app->window().minimumSizeHint().height() <= 680);
    }

    void aTypeThatIsAddedBringsItsTranslationsAndATypedNameHasNone()
    {
        Settings().setLanguage("cs");
        m_app.emplace();
        m_app->click("edit-scenario");
        m_app->turnTo("scenario-parts", 1);

        m_app->fill("name", "Mortars");
        QCOMPARE(scenario().nameOf(scenario().unitTypes[0]).toString(), "Mortars");
        QVERIFY(!scenario().translations.in("cs").contains("Cavalry"));

        m_app->pickFromMenu("add-type", 5);
        QCOMPARE(scenario().unitTypes.last().name, "Snipers");
        QCOMPARE(scenario().translations.in("pl").value("Snipers"), "Snajperzy");
    }

    void ourScenariosAreSavedBackUnchanged()
    {
        const QFileInfoList files = QDir(KOSTKA_SOURCE_DIR "/resources/scenarios").entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            m_app->open(file.filePath());
            m_app->turnTo("scenario-parts", 1);
            m_app->saveAs(m_home->file(file.fileName()));
            QCOMPARE(test::contentOf(m_home->file(file.fileName())), test::contentOf(file.filePath()));
        }
    }

    void undoBringsBackTheBattleThatAnEditEnded()
    {
        m_app->open(test::dataFile("version-1/battle.kbattle"));
        const Battle fought = battle();
        m_app->click("edit-scenario");
        drag({{2, 0}});
        QVERIFY(battle().reports().isEmpty());

        m_app->click("undo");
        QCOMPARE(battle(), fought);
        QVERIFY(m_app->find("field").isVisible());
    }

    void theBalanceIsEstimatedAnewAfterAChange()
    {
        const Scenario duel{.unitTypes = {{"Scouts", {}, {50, 1, 10, 28}}},
                            .stacks = {{Faction::Soviet, {}, 5, 4}, {Faction::German, {}, 5, 4}}};
        m_app->open(test::written(m_home->file("duel.kbattle"), writeBattle(Battle(duel))));
        QTRY_COMPARE(m_app->label("balance"), "The Soviets are stronger");

        m_app->turnTo("scenario-parts", 2);
        m_app->choose("leading_side", "Germans");
        QTRY_COMPARE(m_app->label("balance"), "The Germans are stronger");
        QVERIFY(m_app->label("balance-figures").startsWith("Soviets: 0 to"));
    }
};

KOSTKA_TEST(TestBattleScenarioEditor);

} // namespace kostka::battle

#include "tst_BattleScenarioEditor.moc"
