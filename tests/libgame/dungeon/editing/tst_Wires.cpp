#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "libgame/dungeon/media/Furniture.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

#include <QTemporaryDir>

namespace kostka::dungeon {

/// Each sender with each receiver, and links between maps.
class TestWires : public QObject, private Corridor
{
    Q_OBJECT

    static void demand(const Result<>& built) { QVERIFY(built); }

    /// Builds it in sector 1 or 2, and returns where a wire starts, and the moves that make it send once.
    std::pair<Place, QString> buildSender(const QString& kind)
    {
        if (kind == "lever") {
            demand(placeLever(map(), at(1, North)));
            return {at(1, North), "turn-left, touch"};
        }
        if (kind == "niche") {
            demand(placeNiche(map(), at(1, North)));
            own({.name = "Gem"});
            return {at(1, North), "turn-left, put Gem"};
        }
        if (kind == "door") {
            demand(placeDoor(map(), at(1, East)));
            return {at(1, East), "touch"};
        }
        if (kind == "plate")
            shape(2, SectorType::PlateUp);
        return {kind == "plate" ? at(2, South) : at(1, East), "forward"};
    }

    /// Builds it in sector 6, and returns where a wire ends, and a test of whether it has been worked.
    std::pair<Place, std::function<bool()>> buildReceiver(const QString& kind)
    {
        if (kind == "door") {
            demand(placeDoor(map(), at(6, East)));
            return {at(6, East),
                    [this] { return !world().map().side(at(6, East)).flags.testFlag(SideFlag::BlocksParty); }};
        }
        if (kind == "chest") {
            demand(placeFurniture(map(), at(6, North), Look::Chest));
            return {at(6, North), [this] { return !isShutChest(world().map(), at(6, North)); }};
        }
        if (kind == "dart") {
            line(at(6, North), op::FireProjectile{addItemKind(adventure, {.name = "Dart"})});
            return {at(6, North), [this] { return floorOf(6) == "Dart"; }};
        }
        if (kind == "trapdoor") {
            shape(6, SectorType::Normal, {drawSector(map(), {5, 0, -1}).value()});
            return {at(6, South), [this] { return typeOf(6) == SectorType::Pit; }};
        }
        shape(6, kind == "pit" ? SectorType::Pit : SectorType::Teleport, at(8));
        return {at(6, South), [this] { return typeOf(6) == SectorType::Normal; }};
    }

private slots:
    void init() { rebuild(); }

    void anySenderWorksAnyReceiver_data()
    {
        QTest::addColumn<QString>("sender");
        QTest::addColumn<QString>("receiver");
        for (const char* sender : {"lever", "plate", "passage", "niche", "door"}) {
            for (const char* receiver : {"door", "chest", "dart", "pit", "trapdoor", "teleport"})
                QTest::addRow("%s to %s", sender, receiver) << sender << receiver;
        }
    }

    void anySenderWorksAnyReceiver()
    {
        QFETCH(QString, sender);
        QFETCH(QString, receiver);
        const auto [from, moves] = buildSender(sender);
        const auto [to, isWorked] = buildReceiver(receiver);
        QVERIFY(wire(map(), from, to));
        for (const Problem& problem : findProblems(adventure))
            QVERIFY2(problem.key != "no-target" && problem.severity != Severity::Error,
                     qPrintable(problem.text.toString()));

        play("wait 20");
        QVERIFY(!isWorked());
        play(moves + ", wait 30");
        QVERIFY(isWorked());
    }

    void aPlateWorksSeveralThings()
    {
        shape(2, SectorType::PlateUp);
        for (const int sector : {4, 5, 6})
            QVERIFY(placeDoor(map(), at(sector, East)) && wire(map(), at(2, North), at(sector, East)));
        play("forward, wait 12");
        for (const int sector : {4, 5, 6})
            QVERIFY(!world().map().side(at(sector, East)).flags.testFlag(SideFlag::BlocksParty));
    }

    void aLeverSwitchesAPassingTrapOffAndOn()
    {
        for (const Place side : bothSides(map(), at(1, East)))
            line(side, op::Wound{.everyone = true, .least = 1, .most = 1}, Trigger::Passed);
        QVERIFY(placeLever(map(), at(1, North)) && wire(map(), at(1, North), at(2, West)));

        play("turn-left, touch, turn-right, forward, back");
        QCOMPARE(health(ann), 60);
        play("turn-left, touch, turn-right, forward, back");
        QCOMPARE(health(ann), 58);
    }

    void aPitThatOpensDropsWhoeverStandsOnIt()
    {
        shape(1, SectorType::Normal, at(5));
        line(at(1, East), op::SendAction{{ActionCode::OpenPit, at(1)}});
        QCOMPARE(play("touch"), 5);
    }

    void fillingAPitCutsItsWires()
    {
        shape(4, SectorType::Pit);
        QVERIFY(placeLever(map(), at(1, North)) && wire(map(), at(1, North), at(4, South)));
        clearSide(map(), at(4, South));
        QCOMPARE(map().side(at(1, North)).action.code, ActionCode::TogglePit);
        const QTemporaryDir folder;
        const Losses losses = exportSkeldal(adventure, folder.filePath("OUT.MAP")).value();
        QVERIFY(joined(losses, " ").toString().contains("cannot open or close a pit"));

        setSectorType(map(), SectorId(4), SectorType::Normal);
        QCOMPARE(map().side(at(1, North)).action, Action());
    }

    void twoMapsAreLinkedBothWays()
    {
        const MapId cellar = addMap(adventure);
        QVERIFY(linkMaps(adventure, MapId(), at(1, North), cellar, at(1, West)));

        play("turn-left, touch");
        QVERIFY(world().mapId() == cellar && world().party == at(1, East));
        play("back");
        QVERIFY(world().mapId() == MapId() && world().party == at(1, South));
    }

    void aPassageLeadsToANewMap()
    {
        QCOMPARE(linkToNewMap(adventure, MapId(), at(2, East)), MapId(1));
        play("forward, forward");
        QVERIFY(world().mapId() == MapId(1) && world().party == at(1, East));
        play("back");
        QVERIFY(world().mapId() == MapId() && world().party == at(2, West));
    }

    void aLinkFromAPitIsRefused()
    {
        shape(3, SectorType::Pit);
        const Adventure before = adventure;
        QVERIFY(!linkToNewMap(adventure, MapId(), at(3)) && !linkMaps(adventure, MapId(), at(1), MapId(), at(2)));
        QCOMPARE(adventure, before);
    }
};

KOSTKA_TEST(TestWires);

} // namespace kostka::dungeon

#include "tst_Wires.moc"
