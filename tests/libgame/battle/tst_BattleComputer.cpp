#include "libgame/battle/RandomArmies.h"
#include "libgame/battle/engine/SearchEngine.h"
#include "libgame/battle/engine/SearchState.h"
#include "libgame/battle/players/Pairing.h"
#include "libgame/battle/players/SimplePlayers.h"
#include "tests/support/Registry.h"

#include <rapidcheck.h>

namespace kostka::battle {

class TestBattleComputer : public QObject
{
    Q_OBJECT

    static constexpr std::array levels{Level::Easy, Level::Classic, Level::Greedy, Level::Strong, Level::Best};
    static constexpr Budget shortThought{.nodes = 2'000};

    static Stack stackOf(Faction side, Hex at, int count, const Figures& figures)
    {
        return {side, at, count, figures.hitPoints, figures};
    }

    static Decision stayPut(const Position& position, Random) { return {{position.activeStack().at}}; }

    static Move moveOf(Level level, const Position& position)
    {
        return BattleComputer().decide(position, level, Random(1), shortThought).move;
    }

    /// Asks the rules about every hex and every target.
    static std::vector<Move> plainMoves(const Position& position)
    {
        std::vector<Move> moves;
        for (const Hex hex : position.reachOf(position.active).toList()) {
            moves.push_back({hex});
            for (int target = 0; target < std::ssize(position.stacks); ++target) {
                if (const Move attack{hex, StackId{target}}; position.checkMove(attack))
                    moves.push_back(attack);
            }
        }
        return moves;
    }

    /// A battle some way in, so that stacks stand close together, wounded or fallen.
    static Position middleGame(Random& random)
    {
        Position position = randomScenario(Random(random.next())).startingPosition();
        for (int turns = random.below(40); turns > 0; --turns) {
            const Position next = position.after(easyMove(position, Random(random.next())));
            if (next.outcome())
                break;
            position = next;
        }
        return position;
    }

    static void assertSame(const engine::SearchRules& rules, const engine::SearchState& state, const Position& position)
    {
        RC_ASSERT(rules.isOver(state) == position.outcome().has_value());
        RC_ASSERT(rules.lead(state, Faction::Soviet) ==
                  position.strength(Faction::Soviet) - position.strength(Faction::German));
        if (position.outcome())
            return;

        RC_ASSERT(state.quietRounds == position.quietRounds);
        RC_ASSERT(state.cells[state.active] == engine::cellOf(position.activeStack().at));
        for (const int living : state.alive) {
            const Stack& stack = position.stack(position.stackAt(rules.toMove({state.cells[living]}).to).value());
            RC_ASSERT(state.hitPoints[living] == stack.totalHitPoints());
            RC_ASSERT(state.counts[living] == stack.count);
        }
    }

private slots:
    void theFastMoveGeneratorAgreesWithThePlainRules()
    {
        QVERIFY(rc::check([](quint64 seed) {
            Random random(seed);
            Position position = middleGame(random);
            const engine::SearchRules rules(position);
            engine::SearchState state = rules.start();

            for (int turn = 0; turn < 4 && !position.outcome(); ++turn) {
                const std::vector<engine::SearchMove> actions = rules.actions(state);
                std::vector<Move> moves;
                for (const engine::SearchMove action : actions)
                    moves.push_back(rules.toMove(action));
                RC_ASSERT(std::ranges::is_permutation(moves, plainMoves(position)));

                // Attacks come first, and would be rare among all the moves.
                const int chosen = random.below(turn % 2 == 0 ? std::min(3, int(moves.size())) : int(moves.size()));
                state = rules.after(state, actions[chosen]);
                position = position.after(moves[chosen]);
                assertSame(rules, state, position);
            }
        }));
    }

    void everyLevelMovesLegallyOnAnyBudget()
    {
        const std::stop_source stopped;
        stopped.request_stop();

        BattleComputer computer;
        QVERIFY(rc::check([&](quint64 seed) {
            Random random(seed);
            const Position position = middleGame(random);
            const Budget budget{.nodes = 1 + random.below(300), .threads = 1 + random.below(2)};
            const std::stop_token stop = random.below(4) == 0 ? stopped.get_token() : std::stop_token();

            for (const Level level : levels)
                RC_ASSERT(position.checkMove(computer.decide(position, level, random, budget, stop).move).has_value());
        }));
    }

    void aBudgetOfNodesMakesASearchRepeatable()
    {
        Random random(7);
        const Position position = middleGame(random);
        const Decision one = BattleComputer().decide(position, Level::Best, random, shortThought);
        const Decision other = BattleComputer().decide(position, Level::Best, random, shortThought);

        QCOMPARE(one.move, other.move);
        QCOMPARE(one.nodes, other.nodes);
        QVERIFY(one.depth > 1);
    }

    /// A refactoring must leave the count alone. A change of the search or its weights records the new one.
    void aFixedSearchVisitsTheRecordedNodes()
    {
#if defined(__FMA__) || defined(__ARM_FEATURE_FMA)
        QSKIP("Fused multiplication and addition round the evaluation differently.");
#endif
        constexpr int depth = 10;
        const Position position{.stacks = {stackOf(Faction::Soviet, {4, 3}, 20, {8, 6, 15, 4}),
                                           stackOf(Faction::German, {10, 4}, 12, {12, 8, 20, 5}),
                                           stackOf(Faction::Soviet, {1, 7}, 8, {9, 3, 10, 2, true}),
                                           stackOf(Faction::German, {13, 9}, 10, {7, 4, 10, 2, true}),
                                           stackOf(Faction::Soviet, {5, 9}, 6, {14, 10, 30, 6}),
                                           stackOf(Faction::German, {9, 8}, 25, {6, 5, 10, 3})}};

        const engine::SearchResult finding =
            engine::SearchEngine().think(engine::SearchRules(position), Random(1), {.nodes = 1'000'000}, {}, depth);
        QCOMPARE(finding.depth, depth);
        QCOMPARE(finding.nodes, 15'611);
    }

    void greedyTakesTheMostStrengthFromTheNearestSide()
    {
        // The blow of 40 kills four units of strength 7, or two of strength 31.
        const Position position{.stacks = {stackOf(Faction::Soviet, {5, 4}, 10, {10, 5, 10, 4}),
                                           stackOf(Faction::German, {6, 4}, 20, {1, 5, 10, 3}),
                                           stackOf(Faction::German, {2, 4}, 20, {10, 5, 20, 2})}};
        QCOMPARE(moveOf(Level::Greedy, position), (Move{{3, 4}, StackId{2}}));
    }

    void bestWaitsForTheFirstBlowWhereGreedyWalksIntoIt()
    {
        // Whoever strikes first destroys the other.
        const Figures deadly{50, 1, 10, 4};
        const Position position{
            .stacks = {stackOf(Faction::Soviet, {1, 4}, 10, deadly), stackOf(Faction::German, {9, 4}, 10, deadly)}};
        const MoveChooser greedy = computerPlayer(Level::Greedy, {});

        QCOMPARE(playOut(position, greedy, greedy, Random(1)), (BattleOutcome{Faction::German}));
        QCOMPARE(playOut(position, computerPlayer(Level::Best, shortThought), greedy, Random(1)),
                 (BattleOutcome{Faction::Soviet}));
    }

    void aWonFightIsFinishedNotWaitedOut()
    {
        const Position position{.stacks = {stackOf(Faction::Soviet, {0, 0}, 50, {10, 10, 20, 3}),
                                           stackOf(Faction::German, {14, 11}, 5, {5, 5, 10, 2})}};
        for (const Level level : levels)
            QCOMPARE(playOut(position, computerPlayer(level, shortThought), stayPut, Random(1)),
                     (BattleOutcome{Faction::Soviet}));
    }

    void nobodyStandsStillUnderFire()
    {
        const Position position{.stacks = {stackOf(Faction::Soviet, {0, 5}, 30, {8, 8, 15, 3}),
                                           stackOf(Faction::German, {14, 5}, 10, {6, 4, 10, 1, true})}};
        const Hex guns = position.stack(StackId{1}).at;

        for (const Level level : {Level::Greedy, Level::Strong, Level::Best}) {
            QCOMPARE(moveOf(level, position).to.distanceTo(guns), 11);
            QCOMPARE(
                playOut(position, computerPlayer(level, shortThought), computerPlayer(Level::Greedy, {}), Random(1)),
                (BattleOutcome{Faction::Soviet}));
        }
    }

    void aWallIsWalkedRound()
    {
        Position position{.stacks = {stackOf(Faction::Soviet, {6, 1}, 50, {10, 10, 20, 4}),
                                     stackOf(Faction::German, {8, 1}, 5, {5, 5, 10, 1})}};
        for (int row = 0; row < 11; ++row)
            position.blocked.insert({7, row});

        for (const Level level : levels)
            QCOMPARE(playOut(position, computerPlayer(level, shortThought), stayPut, Random(1)),
                     (BattleOutcome{Faction::Soviet}));
    }

    void aFriendInTheOnlyGapFreezesNobody()
    {
        Position position{.stacks = {stackOf(Faction::Soviet, {0, 0}, 50, {10, 10, 20, 3}),
                                     stackOf(Faction::Soviet, {7, 11}, 1, {1, 1, 1, 1}),
                                     stackOf(Faction::German, {14, 0}, 10, {5, 5, 10, 1, true})}};
        for (int row = 0; row < 11; ++row)
            position.blocked.insert({7, row});

        const Hex gap{7, 11};
        for (const Level level : {Level::Greedy, Level::Strong, Level::Best})
            QVERIFY(moveOf(level, position).to.distanceTo(gap) < Hex().distanceTo(gap));
    }

    void nobodyRunsFromAnEnemyThatItCannotOutrun()
    {
        const Position position{.stacks = {stackOf(Faction::German, {8, 5}, 30, {8, 8, 15, 20}),
                                           stackOf(Faction::Soviet, {7, 5}, 10, {6, 6, 15, 2})},
                                .active = StackId{1}};
        for (const Level level : {Level::Greedy, Level::Strong, Level::Best})
            QCOMPARE(moveOf(level, position).target, StackId{0});
    }

    void searchBeatsTheOriginalsPlayer()
    {
        const MoveChooser best = computerPlayer(Level::Best, {.nodes = 500});
        const MoveChooser classic = computerPlayer(Level::Classic, {});

        Match match;
        for (Random random(1942); match.pairs() < 10;) {
            const Pairing pairing = playPairing(randomScenario(Random(random.next())), best, classic, random);
            match.addPair(pairing.asSoviet, pairing.asGerman);
        }
        QVERIFY2(match.score() >= 0.7, qPrintable(QString::number(match.score())));
    }
};

KOSTKA_TEST(TestBattleComputer);

} // namespace kostka::battle

#include "tst_BattleComputer.moc"
