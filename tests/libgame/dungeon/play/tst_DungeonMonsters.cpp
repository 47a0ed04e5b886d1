#include "tests/support/Registry.h"
#include "tests/support/dungeon/Lair.h"

namespace kostka::dungeon {

class TestDungeonMonsters : public QObject, private Lair
{
    Q_OBJECT

    /// The party's lever, to its north, sends whoever stands in one sector to another.
    void sendByLever(char from, char to)
    {
        map().start.direction = North;
        line(side('P', North), op::SendMonster{sector(from), sector(to)});
    }

    /// A step forward makes a noise in the sector ahead.
    void layAlarm() { map().edit(side('P', East)).flags |= SideFlag::Alarm; }

    std::set<QString> trailsOverSeeds(int ticks)
    {
        std::set<QString> trails;
        for (quint64 seed = 0; seed < 24; ++seed) {
            restart(Random(seed));
            trails.insert(trail(ticks));
        }
        return trails;
    }

private slots:
    void aWandererTakesCornersAndTurnsBackAtDeadEnds()
    {
        draw({"abc P", "  d"});
        put(walker(), 'a', East);
        QCOMPARE(trail(14), "bcdcbab");
    }

    void itMayTurnOnlyWhereTheCountOfExitsChanges()
    {
        // From b to e every square has three exits.
        draw({"abcdef P", " ghij"});
        put(walker(), 'b', East);
        QCOMPARE(trailsOverSeeds(8), std::set<QString>{"cdef"});

        draw({"  e", "abcd P", "  f"});
        put(walker(), 'b', East);
        QCOMPARE(trailsOverSeeds(4), (std::set<QString>{"cd", "ce", "cf"}));
    }

    void speedSetsThePace()
    {
        draw({"abcdef P"});
        MonsterKind slow = walker();
        slow.speed = 4;
        put(slow, 'a', East);
        QCOMPARE(trail(24), "bcd");
    }

    void arrowsAreFollowedWhereTheWayIsFree()
    {
        draw({"abcd P", " e"});
        ground('b').type = SectorType::ArrowSouth;
        ground('e').type = SectorType::ArrowEast;
        put(walker(), 'a', East);
        QCOMPARE(trailsOverSeeds(8), std::set<QString>{"bebe"});
    }

    void barredSidesNoGoAreasAndDeadlyFloorsAreShunned()
    {
        using enum SectorType;
        const auto trailWith = [&](const std::function<void()>& change) {
            draw({"abcd P"});
            put(walker(), 'a', East);
            change();
            return trail(8);
        };

        QCOMPARE(trailWith([] {}), "bcdc");
        QCOMPARE(trailWith([&] { map().edit(side('b', East)).flags |= SideFlag::BlocksMonsters; }), "baba");
        QCOMPARE(trailWith([&] { ground('c').flags |= SectorFlag::NoPathSearch; }), "baba");
        for (const SectorType type : {Pit, Lava, Water, Acid, DeadlyPillar})
            QCOMPARE(trailWith([&] { ground('c').type = type; }), "baba");
    }

    void aHearerTurnsToWhereTheNoiseArrivedFrom()
    {
        // The source lies west of it, but the corridor brings the noise in from the east.
        draw({"Ps me", " .  .", " ...."});
        layAlarm();
        put(walker(Behaviour::Hears), 'm', North);
        put(walker({}), 'm', North);

        play("forward");
        QCOMPARE(monster(1).place.direction, East);
        QCOMPARE(where(1), 'e');
        QCOMPARE(monster(2).place, side('m', North));
    }

    void noiseHasNoRangeLimitButStopsAtSoundproofSides()
    {
        draw({"Ps" + QString(200, u'.') + "mn"});
        layAlarm();
        map().edit(side('m', East)).flags |= SideFlag::BlocksNoise;
        put(walker(Behaviour::Hears), 'm', North);
        put(walker(Behaviour::Hears), 'n', North);
        restart({}, {.tracing = true});

        play("forward");
        QCOMPARE(monster(1).place.direction, West);
        QCOMPARE(monster(2).place.direction, North);
        QCOMPARE(take<event::Noise>().first().reached.back(), std::vector{sector('m')});
    }

    void aSentMonsterFindsItsWayRoundNoGoAreas()
    {
        draw({"axz P", "b f", "cde"});
        ground('x').flags |= SectorFlag::NoPathSearch;
        put(walker({}), 'a');
        sendByLever('a', 'z');

        play("touch");
        QCOMPARE(where(), 'b');
        QCOMPARE(trail(40), "cdefz");
        QVERIFY(!game().isBusy());
    }

    void itGoesRoundOneThatBarsTheWay()
    {
        for (const QStringList& rows : {QStringList{"ax...z P", "..."}, {"axz P", ". .", ". .", ". .", ". .", "..."}}) {
            draw(rows);
            put(walker({}), 'a');
            put(walker(Behaviour::Big), 'x');
            sendByLever('a', 'z');

            play("touch,wait 60");
            QCOMPARE(where(), 'z');
        }
    }

    void itGivesUpWhereThereIsNoWay()
    {
        draw({"a z P"});
        put(walker({}), 'a');
        sendByLever('a', 'z');

        play("touch,wait 60");
        QCOMPARE(monster().goal, nowhere);
    }

    void searchesFollowTheMapAsItChanges()
    {
        draw({"abz P"});
        QVERIFY(placeDoor(map(), side('b', East)));
        put(walker({}), 'a');
        sendByLever('a', 'z');
        line(side('P', North), op::SendAction{{ActionCode::Open, side('b', East), blocksAll}, 5});

        // Two games that take turns must not see each other's door.
        Playthrough other = game();
        play("touch,wait 12");
        other.perform(BasicMove::Touch);
        other.wait(4);
        QCOMPARE(other.world().find(MonsterId(1))->place.sector, sector('a'));
        play("wait 10");
        QCOMPARE(where(), 'z');
    }

    void itTakesTeleportsAndWeighsPlates()
    {
        draw({"at bz Pq"});
        shape(sector('t').value, SectorType::Teleport, side('b', East));
        ground('z').type = SectorType::PlateUp;
        put(walker({}), 'a');
        sendByLever('a', 'z');

        play("touch");
        QCOMPARE(where(), 'b');
        QCOMPARE(trail(10), "z");
        QCOMPARE(typeOf(sector('z').value), SectorType::PlateDown);
    }

    void aGuardLooksIntoANoiseAndGoesHome()
    {
        draw({"Ps..............ah"});
        layAlarm();
        put(walker({Behaviour::Hears, Behaviour::Guards}), 'h', South);

        play("forward,wait 12");
        QVERIFY(where() != 'h');
        play("wait 60");
        QCOMPARE(monster().place, side('h', South));
        QVERIFY(!game().isBusy());
    }

    void twoFitOnASquareButABigOneStandsAlone()
    {
        const auto entersBeside = [&](const QList<MonsterKind>& standing, QFlags<Trait> traits = {}) {
            draw({"ab P"});
            MonsterKind kind = walker();
            kind.traits = traits;
            put(kind, 'a', East);
            for (const MonsterKind& each : standing)
                put(each, 'b');
            return !trail(4).isEmpty();
        };

        QVERIFY(entersBeside({walker({})}));
        QVERIFY(!entersBeside({walker({}), walker({})}));
        QVERIFY(!entersBeside({walker(Behaviour::Big)}));
        QVERIFY(entersBeside({walker(Behaviour::Big)}, Trait::Bodiless));
    }

    void aHunterSeesAheadAlongClearLinesWithinItsRange()
    {
        const auto attacks = [&](const QStringList& rows, Direction facing) {
            draw(rows);
            put(hunter(), 'm', facing);
            play("wait 30");
            return world().fight.has_value();
        };

        QVERIFY(attacks({"P....m"}, West));
        QVERIFY(attacks({"P...", "...m"}, West));
        QVERIFY(attacks({"Pm"}, East));
        QVERIFY(!attacks({"P.....m"}, West));
        QVERIFY(!attacks({"P..m"}, East));
        QVERIFY(!attacks({"P..", "  .", "  m"}, North));
    }

    void sightFollowsExitsAndEndsAtAShutDoor()
    {
        draw({"Pa            bm"});
        redirectExit(map(), side('a', East), sector('b'));
        redirectExit(map(), side('b', West), sector('a'));
        QVERIFY(placeDoor(map(), side('P', East)));
        put(hunter(), 'm');

        QCOMPARE(trail(20), "");
        play("touch");
        QCOMPARE(trail(20), "ba");
    }

    void onlySomeSenseTheInvisible()
    {
        draw({"a.P.b"});
        for (HeroKind& hero : adventure.heroes)
            hero.stats[size_t(Stat::Conditions)] = int(Condition::Invisible);
        MonsterKind keen = hunter();
        keen.traits = Trait::SensesInvisible;
        put(hunter(), 'a', East);
        put(keen, 'b');

        play("wait 1");
        QCOMPARE(monster(1).lastSeen, nowhere);
        QCOMPARE(monster(2).lastSeen, sector('P'));
    }

    void aCollectorLeavesItsFindsWhereItDies()
    {
        draw({"Pab"});
        lay(sector('a').value, {.name = "Ring"});
        MonsterKind kind = walker(Behaviour::Collects);
        kind.health = 1;
        put(kind, 'b');
        sendByLever('b', 'a');

        play("touch,wait 4,turn-right");
        QCOMPARE(floorOf(sector('a').value), "");
        play("attack");
        QCOMPARE(floorOf(sector('a').value), "Ring");
    }

    void someComeBackToLifeAtHome()
    {
        draw({"Pa"});
        MonsterKind kind = walker({});
        kind.health = 1;
        kind.traits = Trait::Revives;
        put(kind, 'a');

        play("attack,forward,wait 300");
        QVERIFY(world().here().monsters.isEmpty());
        play("back,wait 1");
        QCOMPARE(where(2), 'a');
    }

    void theBodilessBarNoWay()
    {
        draw({"Pab"});
        MonsterKind ghost = walker({});
        ghost.traits = Trait::Bodiless;
        put(ghost, 'a');
        put(walker({}), 'b');

        play("forward,forward");
        QCOMPARE(party(), 'a');
        QCOMPARE(log(), "Rat is in the way.");
    }

    void aTalkerTalksUntilItsScriptStartsAFight()
    {
        draw({"Pa"});
        MonsterKind kind = walker({});
        kind.dialogue =
            write(ScriptKind::Dialogue, "Toll", "say \"Pay.\"\nanswer \"Yes.\"\nanswer \"No.\"\n    start a fight")
                .value;
        put(kind, 'a');

        VERIFY_REFUSED(attempt("attack on #1"), "no enemy");
        play("forward");
        QVERIFY(world().isTalking());
        play("answer 1,attack,wait 20");
        QVERIFY(!world().fight);
        play("forward,answer 2");
        QVERIFY(world().fight);
    }

    void inPeaceEnemiesStandStillAndFallWhenMet()
    {
        draw({"Pab"});
        MonsterKind kind = newMonsterKind();
        kind.loot = {addItemKind(adventure, {.name = "Key"})};
        put(kind, 'b');
        restart({}, {.peaceful = true});

        QVERIFY(!game().isBusy());
        play("wait 50,forward,wait 50,forward");
        QCOMPARE(party(), 'b');
        QCOMPARE(floorOf(sector('b').value), "Key");
        QCOMPARE(wounds(), 0);
    }

    void nobodyRestsNearAnEnemy()
    {
        draw({"P..m"});
        put(hunter(), 'm', East);
        VERIFY_REFUSED(attempt("rest"), "enemies near");
    }
};

KOSTKA_TEST(TestDungeonMonsters);

} // namespace kostka::dungeon

#include "tst_DungeonMonsters.moc"
