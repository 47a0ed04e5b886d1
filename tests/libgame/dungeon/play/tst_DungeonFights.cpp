#include "libgame/dungeon/play/SavedGame.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Lair.h"

namespace kostka::dungeon {

class TestDungeonFights : public QObject, private Lair
{
    Q_OBJECT

    struct Outcome
    {
        int wins = 0;   ///< in percent
        int rounds = 0; ///< these two are means
        int wounds = 0;
    };

    static MonsterKind brute(int health, int defence, int leastAttack, int mostAttack)
    {
        MonsterKind kind = newMonsterKind();
        kind.health = health;
        kind.stats[size_t(Stat::MostDefence)] = defence;
        kind.stats[size_t(Stat::LeastAttack)] = leastAttack;
        kind.stats[size_t(Stat::MostAttack)] = mostAttack;
        kind.experience = 0;
        return kind;
    }

    /// The default party does nothing but attack, in an open room.
    Outcome simulate(const MonsterKind& kind, int count)
    {
        const int fights =
            qEnvironmentVariableIsSet("KOSTKA_FIGHTS") ? qEnvironmentVariableIntValue("KOSTKA_FIGHTS") : 5;

        draw({".b.", ".Pa", ".c."});
        for (int i = 0; i < count; ++i)
            put(kind, "abc"[i]);

        Outcome sum;
        for (int seed = 0; seed < fights; ++seed) {
            restart(Random(quint64(seed)));
            game().wait();
            sum.rounds += fightOn(move::Attack());
            sum.wins += world().alive ? 100 : 0;
            sum.wounds += wounds();
        }

        const auto mean = [fights](int total) { return (total + fights / 2) / fights; };
        qInfo("%d of health %d: %d %% won, %d rounds, %d wounds", count, kind.health, mean(sum.wins), mean(sum.rounds),
              mean(sum.wounds));
        return {mean(sum.wins), mean(sum.rounds), mean(sum.wounds)};
    }

    /// Any figures at all, as an imported file may have.
    static MonsterKind oddKind(Random& random)
    {
        const auto figure = [&] {
            return std::array{0, 0, 1, 3, 9, -1, INT16_MIN, INT16_MAX}[size_t(random.below(8))];
        };

        MonsterKind kind{.health = figure(), .speed = figure(), .sight = figure(), .fightDistance = figure()};
        for (int& stat : kind.stats)
            stat = random.below(4) == 0 ? figure() : 0;
        kind.readinessToFlee = random.below(2) == 0 ? 0 : random.below(256);
        kind.behaviour = QFlags<Behaviour>::fromInt(random.below(256));
        kind.traits = QFlags<Trait>::fromInt(random.below(256));
        kind.specproc = random.below(15);
        kind.spells = {ScriptId(random.below(4))};
        kind.loot = {ItemId(figure())};
        kind.money = kind.killBonus = figure();
        kind.experience = random.below(2) * INT_MAX;
        return kind;
    }

    void drawBedlam(Random& random)
    {
        draw({"a.bt", "cPd.", "e.fx"});
        shape(sector('t').value, SectorType::Teleport, side('e', North));
        shape(sector('x').value, SectorType::Pit, random.below(2) == 0 ? Place() : side('a', North));
        shape(sector('b').value, SectorType::PlateUp, side('P', North));
        line(side('P', North), op::Wound{.least = 1, .most = 2}, Trigger::ActionReceived);
        QVERIFY(placeDoor(map(), side('c', South)));

        write(ScriptKind::Spell, "Gust", "target ahead\npush back\neffect \"Cold\" damages 2 each round for 3 rounds");
        write(ScriptKind::Spell, "Skin", "target party\neffect \"Skin\" raises defence by 2 for 2 rounds\nheal 1");
        for (HeroKind& hero : adventure.heroes)
            hero.spells = {ScriptId(1), ScriptId(2)};
        for (const char name : {'a', 'b', 'c', 'd', 'd', 'f'})
            put(oddKind(random), name, Direction(random.below(4)));
    }

    static PartyMove anyMove(Random& random)
    {
        const std::array<PartyMove, 7> moves{BasicMove(random.below(7)),
                                             move::ChangeRank(),
                                             move::Attack(),
                                             move::Attack(),
                                             move::Pass(),
                                             move::Wait{3},
                                             move::Cast{ScriptId(random.between(1, 2))}};
        return moves[size_t(random.below(int(moves.size())))];
    }

private slots:
    void turnsGoRoundTheRingByMobility()
    {
        draw({"Pm"});
        adventure.heroes.resize(2);
        adventure.heroes[0].stats[size_t(Stat::Mobility)] = 20;
        adventure.heroes[1].stats[size_t(Stat::Mobility)] = 40;
        put(hunter(), 'm');

        play("wait 1");
        QCOMPARE(actingHero(world()), jitka);
        play("turn-left,turn-left,wait 100");
        QCOMPARE(actingHero(world()), jitka);
        play("pass");
        QCOMPARE(actingHero(world()), radim);

        // A monster takes two ticks, and strikes in the second.
        play("pass");
        QCOMPARE(world().fight->acting(), Someone(MonsterId(1)));
        QCOMPARE(wounds(), 0);
        play("wait 1");
        QCOMPARE(wounds(), 1);
        QCOMPARE(world().fight->ring.round, 2);
    }

    void anAttackTurnsThePartyToItsEnemy()
    {
        draw({"mP"});
        put(hunter(), 'm');

        play("wait 1,attack");
        QCOMPARE(world().party.direction, West);
        QVERIFY(monster().health < 500);
    }

    void damageIsAttackLessDefencePlusMagicLessResistance()
    {
        using enum Stat;
        draw({"Pm"});
        adventure.heroes = {{"Ann",
                             {},
                             statsWith({{MostHealth, 9},
                                        {Strength, 18},
                                        {LeastAttack, 10},
                                        {MostAttack, 10},
                                        {ExtraDamage, 1},
                                        {LeastMagicAttack, 8},
                                        {MostMagicAttack, 8},
                                        {AttackElement, 1}})}};
        MonsterKind kind = hunter(100);
        kind.stats = statsWith({{LeastDefence, 3}, {MostDefence, 3}, {WaterResistance, 50}});
        put(kind, 'm');

        play("attack");
        QCOMPARE(monster().health, 100 - (10 + 2 - 3 + 1 + 4));
    }

    void theSlainLeaveLootAndExperience()
    {
        draw({"Pm"});
        MonsterKind kind = hunter(1);
        kind.loot = {addItemKind(adventure, {.name = "Key"})};
        kind.money = 7;
        kind.experience = 20;
        kind.killBonus = 5;
        put(kind, 'm');

        play("wait 1,attack,forward,take");
        QVERIFY(!world().fight);
        QCOMPARE(world().hero(radim).experience, 25);
        QCOMPARE(world().money, 7);
        QCOMPARE(world().pack, QList{ItemId(0)});
    }

    void bowsThrownThingsAndShootersReachAlongARow()
    {
        draw({"P..m"});
        own({.name = "Bow", .itemClass = ItemClass::Ranged, .slot = Slot::BothHands});
        own({.name = "Stone", .statChanges = statsWith({{Stat::LeastAttack, 50}, {Stat::MostAttack, 50}})});
        MonsterKind kind = hunter();
        kind.behaviour |= Behaviour::Shoots;
        put(kind, 'm');

        VERIFY_REFUSED(attempt("attack by Zora on #1"), "out of reach");
        play("attack by Radim");
        const int afterArrow = monster().health;
        QVERIFY(afterArrow < 500);

        play("throw Stone,wait 10");
        QVERIFY(monster().health <= afterArrow - 50);
        fightOn(move::Pass(), 3);
        QCOMPARE(where(), 'm');
        QVERIFY(wounds() >= 3);
    }

    void monstersSurroundTheParty()
    {
        draw({".n...", "wPexy", ".s..."});
        for (const char name : {'e', 'e', 'x', 'x'})
            put(hunter(), name);

        play("wait 1");
        fightOn(move::Pass(), 4);
        QCOMPARE((std::set{where(1), where(2), where(3), where(4)}), (std::set{'n', 'e', 's', 'w'}));
    }

    void inACorridorOnlySomeSlipThroughTheParty()
    {
        for (const bool slips : {false, true}) {
            draw({"wPe"});
            MonsterKind kind = hunter();
            kind.traits.setFlag(Trait::EntersPartySquare, slips);
            put(kind, 'e');
            put(kind, 'e');

            play("wait 1");
            fightOn(move::Pass(), 2);
            QCOMPARE(where(1) == 'w' || where(2) == 'w', slips);
        }
    }

    void thoseNearbyJoinInAndTheRestWaitForTheRound()
    {
        draw({"Pmn", "  o    abcdefg"});
        put(hunter(), 'm');
        put(hunter(), 'o', South);
        put(walker(), 'a', East);

        play("wait 100");
        QVERIFY(world().fight->combatantOf(MonsterId(2)));
        QCOMPARE(where(3), 'a');
        fightOn(move::Pass(), 1);
        QCOMPARE(where(3), 'c');
    }

    void aMonsterFleesOnlyIfAllowed()
    {
        for (const int readiness : {0, 100}) {
            draw({"Pm.....z."});
            MonsterKind kind = hunter(60);
            kind.readinessToFlee = readiness;
            put(kind, 'm');

            play("wait 1");
            fightOn(move::Attack());
            QCOMPARE(lives(), readiness > 0);
            QCOMPARE(where() == 'z', readiness > 0);
        }
    }

    void aCorneredOneFightsOn()
    {
        draw({"Pm"});
        MonsterKind kind = hunter(60);
        kind.readinessToFlee = 100;
        put(kind, 'm');

        play("wait 1");
        fightOn(move::Attack());
        QVERIFY(!lives() && wounds() >= 3);
    }

    void thePartyCanRunAway()
    {
        draw({QString(40, u'.') + "Pm"});
        put(hunter(), 'm');

        play("wait 1");
        QVERIFY(fightOn(BasicMove::Back) < 8);
        QVERIFY(world().alive && lives());
    }

    void aStalemateIsBrokenOff()
    {
        draw({"Pm"});
        put({.health = INT16_MAX, .behaviour = Behaviour::Hunts}, 'm');

        play("wait 1");
        QCOMPARE(fightOn(move::Pass()), 9);
        play("attack");
        QCOMPARE(fightOn(move::Attack()), 100);
    }

    void harderMonstersCostMore()
    {
        const Outcome one = simulate(brute(12, 2, 1, 6), 1);
        QVERIFY(one.wins == 100 && one.wounds <= 5);
        const Outcome three = simulate(brute(12, 2, 1, 6), 3);
        QVERIFY(three.wins == 100 && three.wounds > 5 && three.wounds < 30);

        QCOMPARE(simulate(brute(35, 3, 3, 10), 1).wins, 100);
        QCOMPARE(simulate(brute(35, 3, 3, 10), 2).wins, 100);
        QVERIFY(simulate(brute(90, 4, 5, 14), 1).wounds > 30);
        QVERIFY(simulate(brute(140, 4, 6, 16), 1).wins < 100);
    }

    void fightsEndWhateverTheFigures()
    {
        for (quint64 seed = 0; seed < 25; ++seed) {
            Random random(seed);
            drawBedlam(random);
            restart(random);

            for (int move = 0; move < 40 && !world().isOver(); ++move) {
                QVERIFY(performOrPass(game(), anyMove(random)));
                QVERIFY2(world().validate(), qPrintable(QString::number(seed)));
                QVERIFY(!world().fight || world().fight->ring.round <= 100);
            }

            // A fight that is broken off may be followed by another, which counts its rounds anew.
            const auto goesOnFrom = [&](int round) {
                return world().fight && !world().isOver() && world().fight->ring.round >= round;
            };
            for (int round = 0, moves = 0; goesOnFrom(round); ++moves) {
                round = world().fight->ring.round;
                QVERIFY2(moves <= 400 && performOrPass(game(), move::Attack()), qPrintable(QString::number(seed)));
            }
        }
    }

    void aSeedRepeatsAndSavingChangesNothing()
    {
        for (quint64 seed = 100; seed < 102; ++seed) {
            Random random(seed);
            drawBedlam(random);
            restart(random);
            Playthrough twin = Playthrough::begin(adventure, random).value();

            for (int step = 0; step < 20 && !world().isOver(); ++step) {
                const PartyMove move = anyMove(random);
                twin = readSavedGame(writeSavedGame(twin.world())).value();
                QVERIFY(performOrPass(game(), move) && performOrPass(twin, move));
                QVERIFY(twin.world() == world());
            }
        }
    }

    void aSavedFightMustFitItsWorld()
    {
        draw({"Pm"});
        put(hunter(), 'm');
        play("wait 1");

        World orphaned = world();
        orphaned.here().monsters.clear();
        VERIFY_REFUSED(Playthrough::resume(orphaned), "fight does not fit");

        World stalled = world();
        stalled.fight->ring.acting.reset();
        VERIFY_REFUSED(Playthrough::resume(stalled), "fight does not fit");

        World homeless = world();
        homeless.edit(MonsterId(1)).home.sector = SectorId(99);
        VERIFY_REFUSED(Playthrough::resume(homeless), "Monster 1");
    }
};

KOSTKA_TEST(TestDungeonFights);

} // namespace kostka::dungeon

#include "tst_DungeonFights.moc"
