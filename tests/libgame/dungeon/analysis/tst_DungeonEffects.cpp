#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/analysis/References.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/model/NamedNumbers.h"
#include "libgame/dungeon/solver/GameReach.h"
#include "libgame/dungeon/solver/Solver.h"
#include "libgame/dungeon/table/Rooms.h"
#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"
#include "tests/support/dungeon/BruteForce.h"
#include "tests/support/dungeon/Corridor.h"
#include "tests/support/dungeon/RandomPuzzle.h"

namespace kostka::dungeon {

class TestDungeonEffects : public QObject, private Corridor
{
    Q_OBJECT

    static op::RunSpecproc teleportingEveryoneTo(int sector) { return {int(SideSpecproc::TeleportEveryone), sector}; }

    QStringList problemKeys() const
    {
        QStringList keys;
        for (const Problem& problem : findProblems(adventure))
            keys << problem.key;
        return keys;
    }

    /// Lines that move the party, borrow programs and raise events, which the puzzles have none of.
    static void addRandomLines(Map& puzzle, Random& random)
    {
        const auto anySide = [&] { return at(random.between(1, 6), Direction(random.below(4))); };
        for (int left = 2; left > 0; --left) {
            const Place owner = anySide();
            const Place other = anySide();
            const Line teleport{op::TeleportParty{anySide()}, Trigger::SpecprocSucceeded};

            switch (random.below(4)) {
            case 0: puzzle.edit(owner).program << Line{op::TeleportParty{other}, Trigger::Bumped}; break;
            case 1: puzzle.edit(owner).program << Line{teleportingEveryoneTo(other.sector.value)}; break;
            case 2: puzzle.edit(owner).program << Line{op::ShareProgram{other}}; break;
            default:
                puzzle.edit(other).program << Line{op::RunSpecproc{int(SideSpecproc::Test)}};
                puzzle.edit(owner).program << Line{op::ShareProgram{other}} << teleport;
            }
        }
    }

private slots:

    void init()
    {
        rebuild();
        placeWall(map(), at(4, East));
        line(at(8, East), op::EndGame());
    }

    void aTeleportingLineAndTheSpecprocAreTreatedAlike()
    {
        for (const Multiaction& teleport :
             {Multiaction(op::TeleportParty{at(6)}), Multiaction(teleportingEveryoneTo(6))}) {
            init();
            QCOMPARE(problemKeys(), {"unreachable"});

            line(at(1, North), teleport);
            QCOMPARE(problemKeys(), QStringList());
            QCOMPARE(solver::solve(adventure)->verdict, solver::Verdict::Finishable);
            QCOMPARE(wayOnFrom(adventure, MapId(), SectorId(1)), (Location{MapId(), SectorId(6)}));
            QCOMPARE(findReferences(adventure, MapId(), SectorId(6)).size(), 1);

            // Erasing the sector clears the target.
            eraseSectors(map(), std::array{SectorId(6)});
            QCOMPARE(only<effect::MovesParty>(effectsOf(map().side(at(1, North)).program)).at(0).to, nowhere);
            QVERIFY(problemKeys().contains("no-target"));
        }
    }

    void aBorrowedLineRaisesItsEventOnTheBorrower()
    {
        line(at(1, North), op::ShareProgram{at(7, North)});
        line(at(7, North), op::ShareProgram{at(7, South)});
        line(at(1, North), op::TeleportParty{at(6)}, Trigger::SpecprocSucceeded);
        QCOMPARE(problemKeys(), {"unreachable"});

        line(at(7, South), op::RunSpecproc{int(SideSpecproc::Test)});
        QCOMPARE(problemKeys(), QStringList());
        QCOMPARE(solver::solve(adventure)->verdict, solver::Verdict::Finishable);
    }

    void aLineThatNeverRunsLeadsNowhere()
    {
        line(at(1, North), op::Nothing());
        line(at(1, North), op::TeleportParty{at(6)});
        QCOMPARE(problemKeys(), QStringList());

        map().edit(at(1, North)).program.first().stops = true;
        QCOMPARE(problemKeys(), {"unreachable"});
    }

    void theCheckerTakesLocksToOpenAndTheSolverDoesNot()
    {
        line(at(1, North), op::KeyLock{7, -1});
        line(at(1, North), op::TeleportParty{at(6)});

        QCOMPARE(problemKeys(), {"no-key"});
        QCOMPARE(solver::solve(adventure)->cutOff.size(), 4);
    }

    void reachRulesOutNothingThatBruteForceFinds()
    {
        const int rounds = test::roundsOfTest(16, 150);
        int compared = 0;
        int ruledOut = 0;

        for (int seed = 0; seed < rounds; ++seed) {
            Random random{quint64(seed)};
            Adventure puzzle = test::RandomPuzzle::make(random).adventure;
            addRandomLines(puzzle.maps.first(), random);

            const Playthrough first = Playthrough::begin(puzzle, Random(), {.peaceful = true}).value();
            const auto truth = test::BruteForce::of(first, test::BruteForce::Drops::OnPlates, 3'000);
            if (!truth)
                continue;
            ++compared;

            const analysis::AdventureLookup lookup(puzzle);
            const solver::Relevance relevance(first, solver::WeightSources::All, {});
            const QByteArray which = "seed " + QByteArray::number(seed);
            for (const analysis::OptimisticReach& reach : {analysis::OptimisticReach(analysis::premisesFor(lookup)),
                                                           solver::reachFrom(first.world(), relevance)}) {
                QVERIFY2(reach.mayFinish() || !truth->canFinish, which);
                for (const SectorId id : puzzle.maps.first().sectorsInUse()) {
                    QVERIFY2(reach.mayStandIn(MapId(), id) || !truth->stoodIn.contains(id), which);
                    ruledOut += reach.mayStandIn(MapId(), id) ? 0 : 1;
                }
            }
        }
        qInfo("compared: %d, sectors ruled out: %d", compared, ruledOut);
        QVERIFY(compared >= rounds / 2 && ruledOut > 0);
    }
};

KOSTKA_TEST(TestDungeonEffects);

} // namespace kostka::dungeon

#include "tst_DungeonEffects.moc"
