#include "libgame/dungeon/play/monsters/Specproc.h"
#include "libgame/dungeon/play/monsters/Traps.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Lair.h"

namespace kostka::dungeon {

class TestDungeonSpecprocs : public QObject, private Lair
{
    Q_OBJECT

    using Routine = MonsterSpecproc;

    static MonsterKind with(Routine routine, MonsterKind kind)
    {
        kind.specproc = int(routine);
        return kind;
    }

    bool isShut(Place door) { return world().map().side(door).flags.testFlag(SideFlag::BlocksParty); }

    /// A lever at l, or a plate there, which sends an empty action to the north side of t.
    void drawTrap(bool isPlate = false)
    {
        draw({"P..m..t.kl  x"});
        put(hunter(500, Routine::Lures), 'm');
        if (isPlate) {
            shape(sector('l').value, SectorType::PlateUp, side('t', North));
        } else {
            QVERIFY(placeLever(map(), side('l', North)));
            map().edit(side('l', North)).action.target = side('t', North);
        }
    }

    void followTo(char name, int ticksBetweenSteps)
    {
        for (int step = 0; step < 10 && party() != name && !world().isOver(); ++step) {
            game().wait(ticksBetweenSteps);
            play("forward");
        }
    }

    std::set<SectorId> hitByLever() { return monsters::sectorsHitBy(map(), {sector('l'), North}); }

private slots:
    void theEditorOffersExactlyTheRegistry()
    {
        std::set<int> offered;
        for (const Option& option : monsterSpecprocOptions())
            QVERIFY(offered.insert(int(option.value)).second);

        std::set<int> registered;
        for (const auto& [number, routine] : monsters::specprocs())
            registered.insert(int(number));
        QCOMPARE(offered, registered);
        QCOMPARE(int(Routine::HoldsGround), 9);
    }

    void theTwoSimplestBeepAndTurnRight()
    {
        draw({"a b P"});
        put(with(Routine::Test, walker()), 'a');
        put(with(Routine::TurnsRight, walker()), 'b', North);

        play("wait 6");
        QCOMPARE(take<event::SoundPlayed>().size(), 3);
        QCOMPARE(monster(2).place, side('b', West));
    }

    void oneOpensDoorsAndShutsThemBehindIt()
    {
        draw({"abcde P"});
        QVERIFY(placeDoor(map(), side('b', East)));
        QVERIFY(placeDoor(map(), side('d', East)));
        map().edit(side('d', East)).action = {};
        put(with(Routine::OpensDoors, walker()), 'a', East);

        QCOMPARE(trail(16), "bcdc");
        QVERIFY(isShut(side('b', East)) && isShut(side('c', West)));
    }

    void anotherDoesSoOnlyOnceItHasFought()
    {
        draw({"Pab"});
        QVERIFY(placeDoor(map(), side('a', East)));
        MonsterKind kind = hunter(40, Routine::OpensDoorsLater);
        kind.behaviour = Behaviour::Walks;
        kind.readinessToFlee = 100;
        put(kind, 'a', East);

        play("wait 30");
        QVERIFY(isShut(side('a', East)));
        play("attack");
        fightOn(move::Pass());
        QVERIFY(trail(80).contains(u'b') || where() == 'b');
    }

    void oneKeepsItsDistance()
    {
        draw({"Pabcdefg"});
        put(hunter(500, Routine::KeepsDistance), 'b');

        QCOMPARE(trail(20), "c");
        play("forward,wait 20");
        QCOMPARE(where(), 'd');
        QVERIFY(!world().fight);
    }

    void oneBacksAwayWhenHurtAndShoots()
    {
        draw({"Pabc"});
        put(hunter(500, Routine::BacksAway), 'a');

        play("attack");
        fightOn(move::Pass(), 3);
        QCOMPARE(where(), 'b');
        QVERIFY(wounds() >= 3);
    }

    void onePicksAmongFiveSpells()
    {
        draw({"P.m"});
        for (int number = 1; number <= 7; ++number)
            write(ScriptKind::Spell, QString("Hex%1").arg(number), "target enemy\ndamage 1");
        MonsterKind kind = hunter(500, Routine::FiveSpells);
        kind.spells = {ScriptId(2)};
        kind.fightDistance = 2;
        put(kind, 'm');

        play("wait 1");
        fightOn(move::Pass(), 40);
        for (int number = 1; number <= 7; ++number)
            QCOMPARE(log().contains(QString("casts Hex%1").arg(number)), number >= 2 && number <= 6);
    }

    void oneGoesForTheWeakest()
    {
        draw({"Pm"});
        put(hunter(500, Routine::PicksWeakest), 'm');

        play("wait 1");
        fightOn(move::Pass(), 8);
        QVERIFY(wounds() >= 8);
        QCOMPARE(24 - health(zora), wounds());
    }

    void aShoutBringsHelp()
    {
        draw({"Pm...", "    .", "  h.."});
        MonsterKind helper = hunter();
        helper.behaviour |= Behaviour::Hears;
        put(hunter(500, Routine::Shouts), 'm');
        put(helper, 'h');

        play("wait 1");
        fightOn(move::Pass(), 6);
        QVERIFY(log().contains("Orc shouts for help."));
        QCOMPARE(where(2), 'm');
    }

    void oneHoldsItsGround()
    {
        draw({"Pam."});
        put(hunter(500, Routine::HoldsGround), 'm');
        adventure.heroes[0].spells << write(ScriptKind::Spell, "Gust", "target enemy\npush back");

        play("cast Gust,wait 30");
        QCOMPARE(where(), 'm');
        QVERIFY(!world().fight);
        play("forward");
        QVERIFY(world().fight);
    }

    void oneGuardsItsRoomAndNeverLeavesIt()
    {
        draw({"Pxyabc", "   def"});
        MonsterKind kind = hunter(500, Routine::GuardsRoom);
        kind.behaviour |= Behaviour::Walks;
        put(kind, 'f');

        const QString round = trail(100);
        QVERIFY(round.size() > 20 && !round.contains(u'y'));
        QVERIFY(!world().fight);

        adventure.monsterKinds[0].behaviour = Behaviour::Hunts;
        map().monsters[0].place.direction = East;
        restart();
        play("forward,forward,wait 20");
        QVERIFY(!world().fight);
        play("forward,wait 20");
        QVERIFY(world().fight);

        play("back,back");
        fightOn(move::Pass(), 2);
        QVERIFY(!world().fight);
    }

    void oneLuresThePartyOntoATrap_data()
    {
        QTest::addColumn<bool>("isPlate");
        QTest::addColumn<int>("ticksBetweenSteps");
        QTest::newRow("lever") << false << 6;
        QTest::newRow("lever, at a run") << false << 0;
        QTest::newRow("plate") << true << 6;
    }

    void oneLuresThePartyOntoATrap()
    {
        QFETCH(bool, isPlate);
        QFETCH(int, ticksBetweenSteps);
        drawTrap(isPlate);
        line(side('t', North), op::Wound{.everyone = true, .least = 5, .most = 5}, Trigger::ActionReceived);

        // It stays in sight until the party follows.
        QVERIFY(trail(60).size() <= 1);
        followTo('t', ticksBetweenSteps);
        QCOMPARE(log(), "Orc springs a trap!");
        QCOMPARE(wounds(), 20);

        play("wait 20");
        QVERIFY(world().fight);
    }

    void aPitOpensAtOnce()
    {
        drawTrap();
        ground('x').type = SectorType::Pit;
        line(side('t', North), op::SwapSectors{sector('t'), sector('x')}, Trigger::ActionReceived);

        followTo('t', 6);
        QVERIFY(!world().alive);
    }

    void withNoTrapItSimplyFights()
    {
        drawTrap();
        play("wait 20");
        QVERIFY(world().fight);
    }

    void projectilesAndClosingGatesAreTrapsToo()
    {
        drawTrap();
        QVERIFY(hitByLever().empty());

        QVERIFY(placeDoor(map(), side('m', West)));
        line(side('l', North), op::SendAction{{ActionCode::Toggle, side('m', West), blocksAll}});
        QVERIFY(hitByLever().empty());
        map().edit(side('m', West)).flags |= SideFlag::PrimaryForward;
        QCOMPARE(hitByLever(), std::set{sector('m')});

        // The wires run in a ring.
        line(side('t', North), op::SendAction{{.target = side('t', North)}}, Trigger::ActionReceived);
        line(side('t', North), op::FireProjectile(), Trigger::ActionReceived);
        QCOMPARE(hitByLever(), (std::set{sector('m'), sector('t')}));
    }
};

KOSTKA_TEST(TestDungeonSpecprocs);

} // namespace kostka::dungeon

#include "tst_DungeonSpecprocs.moc"
