#include "libgame/battle/BattleFile.h"
#include "libgame/battle/players/ClassicPlayer.h"
#include "tests/support/Registry.h"

#include <rapidcheck.h>

namespace kostka::battle {

class TestBattle : public QObject
{
    Q_OBJECT

    static constexpr StackId first{0};
    static constexpr StackId second{1};

    /// Twelve Soviets on foot, and three German guns four hexes away.
    static Position duel()
    {
        return {.stacks = {{Faction::Soviet, {0, 2}, 12, 7, {6, 5, 10, 5}},
                           {Faction::German, {4, 2}, 3, 20, {9, 3, 20, 2, true}}}};
    }

    static Position afterHolding(Position position, int turns)
    {
        for (int turn = 0; turn < turns; ++turn)
            position = position.after({position.activeStack().at});
        return position;
    }

private slots:
    void oddRowsSitToTheRight()
    {
        QVERIFY((Hex{3, 2}.neighbours().contains(Hex{2, 1})));
        QVERIFY((!Hex{3, 2}.neighbours().contains(Hex{4, 1})));
        QVERIFY((Hex{3, 1}.neighbours().contains(Hex{4, 2})));
        QCOMPARE(Hex().neighbours().size(), 2);
    }

    void onAnEmptyFieldPathsAreAsLongAsDistances()
    {
        QVERIFY(rc::check([] {
            const Hex from = Hex::fromIndex(*rc::gen::inRange(0, Hex::count));
            const Hex to = Hex::fromIndex(*rc::gen::inRange(0, Hex::count));
            RC_ASSERT(Paths(from, {}).stepsTo(to).value() == from.distanceTo(to));
        }));

        // The centred hexagonal numbers.
        QCOMPARE(Paths({7, 6}, {}).within(2).size(), 19);
        QCOMPARE(Paths({7, 6}, {}).within(3).size(), 37);
    }

    void obstaclesAndStacksAreInTheWay()
    {
        Position position = duel();
        QVERIFY(position.checkMove({{3, 2}}));
        VERIFY_REFUSED(position.checkMove({{4, 2}}), "out of reach");
        VERIFY_REFUSED(position.checkMove({{5, 2}}), "out of reach");

        for (const Hex hex : Hex{0, 2}.neighbours())
            position.blocked.insert(hex);
        QCOMPARE(position.reachOf(first).size(), 1);
    }

    void damageFollowsTheFormulaAndCarriesOver()
    {
        const Position position = duel().after({{3, 2}, second});

        // 2 * 6 * 12 / 3 is 48: two units of 20, and 8 off the third.
        QCOMPARE(position.stack(second).count, 1);
        QCOMPARE(position.stack(second).topHitPoints, 12);
        QCOMPARE(position.stack(first).totalHitPoints(), duel().stack(first).totalHitPoints());

        // 2 * 9 * 1 / 5 is 3.6.
        QCOMPARE(position.stack(second).damageTo(position.stack(first)), 3);
        QCOMPARE((Stack{.count = 1}.damageTo({.figures = {.defence = 50}})), 1);
    }

    void meleeNeedsANeighbourAndShootersStandStill()
    {
        VERIFY_REFUSED(duel().checkMove({{2, 2}, second}), "not next to");
        VERIFY_REFUSED(duel().checkMove({{1, 2}, first}), "living enemy");

        const Position guns = afterHolding(duel(), 1);
        QVERIFY(guns.checkMove({{4, 2}, first}));
        VERIFY_REFUSED(guns.checkMove({{5, 2}, first}), "cannot move");
    }

    void stacksActByRangeAndSidesAlternate()
    {
        using enum Faction;
        const UnitTypeId slow(0);
        const UnitTypeId fast(1);
        const Scenario scenario{.unitTypes = {{.figures = {.range = 2}}, {.figures = {.range = 6}}},
                                .stacks = {{Soviet, slow, 1, 0},
                                           {Soviet, slow, 2, 1},
                                           {Soviet, fast, 3, 2},
                                           {German, slow, 4, 0},
                                           {German, slow, 5, 1}},
                                .leadingSide = German};

        QList<int> counts;
        for (const Stack& stack : scenario.startingPosition().stacks)
            counts << stack.count;
        QCOMPARE(counts, QList({3, 4, 1, 5, 2}));
    }

    void fifteenQuietRoundsEndTheBattleByStrength()
    {
        QVERIFY(!afterHolding(duel(), 29).outcome());
        QCOMPARE(afterHolding(duel(), 30).outcome(), (BattleOutcome{Faction::Soviet, Ending::QuietRounds}));

        // 12 * floor(sqrt(300)) and 3 * floor(sqrt(540)).
        QCOMPARE(duel().strength(Faction::Soviet), 204);
        QCOMPARE(duel().strength(Faction::German), 69);

        const Position shot = afterHolding(duel(), 29).after({{4, 2}, first});
        QVERIFY(!shot.outcome());
        QCOMPARE(shot.quietRounds, 0);
    }

    void equalStrengthDrawsAndDestructionWins()
    {
        Position even = duel();
        even.stacks[1] = {Faction::German, {9, 9}, 12, 1, even.stacks[0].figures};
        QCOMPARE(afterHolding(even, 30).outcome(), (BattleOutcome{std::nullopt, Ending::QuietRounds}));

        Position uneven = duel();
        uneven.stacks[1].count = 2;
        QCOMPARE(uneven.after({{3, 2}, second}).outcome(), (BattleOutcome{Faction::Soviet, Ending::Destruction}));
    }

    void aFieldCutInTwoIsRefused()
    {
        Scenario scenario = defaultScenario();
        QVERIFY(scenario.validate());

        scenario.obstacles.clear();
        for (int y = 0; y < Hex::rows; ++y)
            scenario.obstacles.append(Obstacle{.at = {7, y}});
        VERIFY_REFUSED(scenario.validate(), "in two");
    }

    void classicStrikesWhenThatWins()
    {
        const Decision decision = classicMove(duel(), Random(3));
        QCOMPARE(decision.move, (Move{{3, 2}, second}));
        QCOMPARE(decision.depth, 4);
    }

    void classicPlaysLegallyToAnEndThatSurvivesSaving()
    {
        for (quint64 seed = 0; seed < 4; ++seed) {
            Random random(seed);
            Battle battle(defaultScenario(), {Level::Classic, Level::Classic}, random);

            while (!battle.position().outcome()) {
                QVERIFY(battle.play(classicMove(battle.position(), Random(random.next()), {.nodes = 40}).move));
            }
            QCOMPARE(readBattle(writeBattle(battle)).value(), battle);
            VERIFY_REFUSED(battle.play({battle.position().activeStack().at}), "over");
        }
    }

    void aBadFileNamesTheFieldAndItsRange()
    {
        Scenario scenario = defaultScenario();
        scenario.unitTypes[1].figures.attack = 51;
        VERIFY_REFUSED(readBattle(writeBattle(Battle(scenario))),
                       "scenario.unit_types[1].figures.attack: Expected a whole number from 1 to 50");
    }
};

KOSTKA_TEST(TestBattle);

} // namespace kostka::battle

#include "tst_Battle.moc"
