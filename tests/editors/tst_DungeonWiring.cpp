#include "editors/dungeon/plan/PlanView.h"
#include "editors/dungeon/render/plan/PlanModel.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

namespace kostka::dungeon {

/// Wires, links between maps, and names, in the window.
class TestDungeonWiring : public QObject, private Corridor
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::DungeonApp> m_app;

    void open() { m_app->openDungeon(*m_home, adventure); }
    QString source() { return m_app->adventure().scripts.at(0).source; }
    void write(const QString& source)
    {
        adventure.scripts << Script{ScriptId(1), ScriptKind::Dialogue, "Hermit", source};
    }

    /// The sectors to which the plan draws a wire from this one.
    std::set<int> drawnFrom(int sector)
    {
        std::set<int> targets;
        const SideReader sides(m_app->map());
        for (const Link& link : surveySector(m_app->map(), sides, SectorId(sector)).second.links)
            targets.insert(link.target.value);
        return targets;
    }

private slots:
    void init()
    {
        rebuild();
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void aPlateIsWiredToADartOrAPitAndTheWireIsDrawn()
    {
        shape(2, SectorType::PlateUp);
        shape(3, SectorType::PlateUp);
        shape(5, SectorType::Pit);
        line(at(8, East), op::FireProjectile{addItemKind(adventure, {.name = "Dart"})});
        open();
        m_app->click("tool-wire");
        m_app->drag({1.5, 0.5}, {7.9, 0.5});
        m_app->drag({2.5, 0.5}, {4.5, 0.4});
        QCOMPARE(drawnFrom(2), std::set{8});
        QCOMPARE(drawnFrom(3), std::set{5});

        adventure = m_app->adventure();
        play("forward");
        QCOMPARE(world().here().flying.size(), 1);
        play("forward");
        QCOMPARE(typeOf(5), SectorType::Normal);
    }

    void twoClicksLinkTwoMapsAndOneUndoUnlinksThem()
    {
        open();
        m_app->click("tool-link-maps");
        m_app->clickPlan({0.5, 0.1});
        QCOMPARE(m_app->adventure().maps.size(), 2);

        // The plan now shows the new map, and the list offers the first.
        const Adventure before = m_app->adventure();
        m_app->clickPlan({0.9, 0.5});
        m_app->clickPlan({1.5, 0.9});
        adventure = m_app->adventure();
        play("turn-left, touch, turn-right, touch");
        QVERIFY(world().mapId() == MapId() && world().party == at(2, North));

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_app->adventure(), before);
    }

    void scriptsFollowAnItemThatIsRenamed()
    {
        adventure.itemKinds = {{.name = "Apple"}, {.name = "Pear"}};
        write("give \"Apple\"\ntake \"Pear\"");
        open();
        m_app->click("library");
        m_app->fill("name", "Pear tart");
        QCOMPARE(source(), "give \"Pear tart\"\ntake \"Pear\"");

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_app->adventure().itemKinds == adventure.itemKinds && m_app->adventure().scripts == adventure.scripts);
    }

    void aFlagIsNamedInItsLineAndRenamedInTheLibrary()
    {
        write("set flag \"bell\"");
        open();
        m_app->click("tool-select");
        m_app->clickPlan({0.5, 0.1});
        m_app->addLine("change a game flag");
        m_app->fill("flag.name", "bell");
        QCOMPARE(m_app->rowsOf("lines"), QStringList{"When touched: set game flag “bell”"});

        m_app->click("library");
        m_app->turnTo("library-tabs", "Game Flags");
        m_app->fill("name", "rung");
        QCOMPARE(source(), "set flag \"rung\"");
    }

    void aPlaceIsRenamedInTheInspector()
    {
        map().edit(SectorId(2)).name = "Hall";
        write("teleport to \"Hall\"");
        open();
        m_app->click("tool-select");
        m_app->clickPlan({1.5, 0.1});
        m_app->turnTo("inspector", "Sector");
        m_app->fill("name", "Porch");
        QCOMPARE(source(), "teleport to \"Porch\"");
    }

    void aCompanionAndAGameWideMessageAreMadeInTheWindow()
    {
        write("recruit \"Ida\"");
        line(at(1, North), op::StartDialogue{1});
        open();
        m_app->click("tool-select");
        m_app->clickPlan({0.5, 0.1});
        m_app->addLine("game-wide");
        m_app->choose("number.list", "A new message");
        m_app->fill("number.words", "Dong.");
        m_app->click("library");
        m_app->turnTo("library-tabs", "Companions");
        m_app->click("add-kind");
        m_app->fill("name", "Ida");

        adventure = m_app->adventure();
        play("turn-left, touch");
        QCOMPARE(log(), "Dong. Ida joins the party.");
    }

    void thePaletteMarksWhatIsNotPlayed()
    {
        open();
        m_app->click("tool-select");
        m_app->clickPlan({0.5, 0.1});
        m_app->turnTo("inspector", "Multiactions");
        QCOMPARE(m_app->rowsOf("palette-list").filter("only in Skeldal"),
                 QStringList{"Play a video (only in Skeldal)"});
    }
};

KOSTKA_TEST(TestDungeonWiring);

} // namespace kostka::dungeon

#include "tst_DungeonWiring.moc"
