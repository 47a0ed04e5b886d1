#include "libgame/dungeon/edit/Maps.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

namespace kostka::dungeon {

class TestDungeonSectors : public QObject, private Corridor
{
    Q_OBJECT

    void levitate()
    {
        for (HeroKind& hero : adventure.heroes)
            addStats(hero.stats, statsWith({{Stat::Conditions, int(Condition::Levitating)}}));
    }

    /// A plate that tells each change with a "click".
    void plate(int sector)
    {
        shape(sector, SectorType::PlateUp, at(text("click").value));
        map().edit(SectorId(sector)).actionCode = ActionCode::ShowText;
    }

    /// A second map, reached by a touch of sector 1's east side, and left by a touch of its own start.
    void addAttic()
    {
        const MapId attic = addMap(adventure);
        const Place start = adventure.map(attic).start;
        line(at(1, East), op::GoToMap{adventure.map(attic).file.toLower(), start.sector.value, start.direction});
        adventure.edit(attic).edit(start).program.append({op::GoToMap{map().file, 3, West}});
    }

private slots:
    void init() { rebuild(); }

    void stairsAddTheirDirectionAndATeleportSetsIt()
    {
        shape(2, SectorType::Stairs, at(5, South));
        shape(4, SectorType::Teleport, at(8, South));

        play("forward");
        QCOMPARE(world().party, at(5, West));
        play("forward");
        QCOMPARE(world().party, at(8, South));
    }

    void aFallCostsAThirdToFiveSixths()
    {
        shape(2, SectorType::Pit, at(6));

        std::set<int> left;
        for (quint64 seed = 0; seed < 200; ++seed) {
            restart(Random(seed));
            game().perform(BasicMove::Forward);
            left.insert(health(bob));
        }
        QCOMPARE(world().party.sector, SectorId(6));
        QCOMPARE(*left.begin(), 5);
        QCOMPARE(*left.rbegin(), 20);
    }

    void theLevitatingFallOnlyWhenItEnds()
    {
        shape(2, SectorType::Pit);
        adventure.heroes.removeLast();
        own({.name = "Boots",
             .statChanges = statsWith({{Stat::Conditions, int(Condition::Levitating)}}),
             .slot = Slot::Feet});

        QCOMPARE(play("forward, wait 20"), 2);
        QVERIFY(world().alive);
        play("unequip boots, wait 8");
        QVERIFY(!world().alive);
    }

    void lavaAndADeadlyPillarKill()
    {
        for (const SectorType type : {SectorType::Lava, SectorType::DeadlyPillar}) {
            shape(2, type);
            restart();
            play("forward");
            QVERIFY(!world().alive);
            VERIFY_REFUSED(attempt("back"), "over");
        }
    }

    void lavaOnlyWoundsTheLevitating()
    {
        shape(2, SectorType::Lava);
        levitate();

        QCOMPARE(play("forward, forward, wait 50"), 3);
        QCOMPARE(health(ann), 45);
    }

    void waterDrainsStaminaAndThenDrowns()
    {
        shape(2, SectorType::Water);

        play("forward, wait 15");
        QVERIFY(world().hero(ann).stamina == 0 && health(ann) == 60);
        VERIFY_REFUSED(attempt("rest"), "no place");
        play("wait 8");
        QCOMPARE(health(ann), 48);
        play("wait 100");
        QVERIFY(!world().alive);
    }

    void aBoatFollowsThePartyOverWater()
    {
        shape(2, SectorType::Boat);
        shape(3, SectorType::Water);
        shape(4, SectorType::Water);

        QCOMPARE(play("forward, forward, forward, wait 100, forward"), 5);
        QVERIFY(typeOf(2) == SectorType::Water && typeOf(3) == SectorType::Water && typeOf(4) == SectorType::Boat);
        QCOMPARE(health(bob), 30);
    }

    void acidTakesHealthSteadily()
    {
        shape(2, SectorType::Acid);

        play("forward");
        QCOMPARE(health(ann), 57);
        play("wait 16, forward, wait 100");
        QCOMPARE(health(ann), 51);
    }

    void aWhirlpoolSpinsTheParty()
    {
        shape(2, SectorType::Whirlpool);

        play("forward, wait 7");
        QCOMPARE(world().party, at(2, South));
        play("wait 8");
        QCOMPARE(world().party, at(2, West));
    }

    void harmlessSectorsAreOnlyFloor()
    {
        shape(2, SectorType::Pillar);
        shape(3, SectorType::ArrowWest);
        shape(4, SectorType::WayOut);
        shape(5, SectorType::FluteEast);
        own({.name = "Flute", .itemClass = ItemClass::Special});

        QCOMPARE(play("forward, forward, forward, forward, use flute"), 5);
        QVERIFY(health(ann) == 60 && !game().isBusy());
        QCOMPARE(take<event::SoundPlayed>().last().cue, event::SoundCue::Flute);
    }

    void anItemHoldsAPlateDown()
    {
        plate(2);
        own({.name = "Stone"});

        play("forward, drop stone, forward");
        QVERIFY(typeOf(2) == SectorType::PlateDown && log() == "click");
        play("back, take, back");
        QVERIFY(typeOf(2) == SectorType::PlateUp && log().count("click") == 2);
    }

    void aMonsterHoldsAPlateDownUntilATeleportKillsIt()
    {
        plate(6);
        post(6);
        shape(2, SectorType::Teleport, at(6, East));
        QCOMPARE(typeOf(6), SectorType::PlateDown);

        QCOMPARE(play("forward, forward"), 7);
        QVERIFY(world().here().monsters.isEmpty() && typeOf(6) == SectorType::PlateUp);
    }

    void monstersFallAndAreTeleportedToo()
    {
        post(8);
        line(at(1, East), op::ShareProgram{at(2)});
        line(at(2), op::SendAction{{ActionCode::None, at(8)}});
        line(at(8), op::RunSpecproc{2, 4}, Trigger::ActionReceived);
        shape(4, SectorType::Pit, at(5));
        shape(5, SectorType::Teleport, at(6, South));

        play("touch");
        QCOMPARE(world().here().monsters.first().place, at(6, South));

        shape(4, SectorType::Pit);
        restart();
        play("touch");
        QVERIFY(world().here().monsters.isEmpty());

        shape(4, SectorType::Teleport, at(1));
        restart();
        play("touch");
        QVERIFY(!world().alive);
    }

    void itemsFallAreTeleportedAndSink()
    {
        own({.name = "Stone"});
        const auto whereItEnds = [&](SectorType type, Place target) {
            shape(5, type, target);
            restart();
            play("throw stone, wait 20");
            return world().map().piles.value(0).corner.sector.value;
        };

        QCOMPARE(whereItEnds(SectorType::Normal, {}), 5);
        QCOMPARE(whereItEnds(SectorType::Pit, at(7)), 7);
        QCOMPARE(whereItEnds(SectorType::Teleport, at(8)), 8);
        QCOMPARE(whereItEnds(SectorType::Pit, {}), 0);
        QCOMPARE(whereItEnds(SectorType::Water, {}), 0);
    }

    void anAlarmMakesNoiseBeyondItself()
    {
        map().edit(at(1, East)).flags |= SideFlag::Alarm;

        play("forward, back");
        const QList<event::Noise> noises = take<event::Noise>();
        QVERIFY(noises.size() == 1 && noises.first().source == SectorId(2));
    }

    void anIllusionIsAWallOnTheAutomapUntilItIsWalkedThrough()
    {
        map().edit(at(2, East)).flags |= SideFlag::Illusion | SideFlag::Secret | SideFlag::PrimaryVisible;

        play("forward");
        QVERIFY(!world().here().automap.knows(SectorId(3)) && !isExposedIllusion(world(), at(2, East)));

        World lit = world();
        lit.litUntil = lit.tick + 1;
        QVERIFY(isExposedIllusion(lit, at(2, East)));

        QCOMPARE(play("forward"), 3);
        QVERIFY(!world().map().side(at(2, East)).isSecret());
    }

    void theAutomapGrowsWithWhatIsSeen()
    {
        map().edit(SectorId(8)).flags |= SectorFlag::Mapped;
        map().edit(at(2, North)).flags |= SideFlag::OffAutomap;

        const Automap first = world().here().automap;
        QVERIFY(first.hasVisited(SectorId(1)) && !first.hasVisited(SectorId(2)));
        QVERIFY(first.knows(SectorId(5)) && !first.knows(SectorId(6)) && first.knows(SectorId(8)));
        QVERIFY(first.knows(at(2, South)) && !first.knows(at(2, North)) && !first.knows(SectorId(999)));

        play("forward");
        QVERIFY(world().here().automap.knows(SectorId(6)));
    }

    void aMapKeepsItsStateAndItsTimeStandsStill()
    {
        line(at(1, East), op::SendAction{{.code = ActionCode::ShowText, .text = text("late")}, 10});
        tell(at(5), "welcome", Trigger::MapEntered);
        own({.name = "Stone"});
        addAttic();

        play("drop stone, touch, wait 100");
        QVERIFY(world().mapId() == MapId(1) && log() == "welcome");

        play("touch, wait 8");
        QVERIFY(world().mapId() == MapId(0) && world().party == at(3, West));
        QVERIFY(floorOf(1) == "Stone" && log() == "welcome welcome");
        play("wait 1");
        QVERIFY(log().endsWith("late"));
    }

    void leavingAMapReleasesThePlateUnderfoot()
    {
        plate(1);
        addAttic();

        play("touch");
        QCOMPARE(log(), "click click");
    }

    void aWayToAMissingMapSaysSo()
    {
        line(at(1, East), op::GoToMap{"FOREST.MAP", 1}, Trigger::Passed);

        QCOMPARE(play("forward"), 2);
        QVERIFY(log().contains("FOREST.MAP"));
    }

    void mapsThatHandThePartyOnForEverAreStopped()
    {
        map().file = "A.MAP";
        line(at(1), op::GoToMap{"A.MAP", 2}, Trigger::MapEntered);

        QVERIFY(log().contains("endless script"));
    }

    void playCanBeginAnywhere()
    {
        addAttic();

        restart({}, {.start = at(4, South)});
        QCOMPARE(world().party, at(4, South));
        restart({}, {.map = MapId(1)});
        QCOMPARE(world().mapId(), MapId(1));
        VERIFY_REFUSED(Playthrough::begin(adventure, {}, {.map = MapId(2)}), "no start");
    }

    void whatDoesNotMoveIsNotTouched()
    {
        QVERIFY(placeDoor(map(), at(3, East)));

        play("wait 1");
        QVERIFY(!game().isBusy());
        QVERIFY(&world().map().sector(SectorId(3)) == &std::as_const(adventure).map({}).sector(SectorId(3)));
    }
};

KOSTKA_TEST(TestDungeonSectors);

} // namespace kostka::dungeon

#include "tst_DungeonSectors.moc"
