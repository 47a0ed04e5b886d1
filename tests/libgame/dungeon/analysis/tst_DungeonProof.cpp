#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/solver/DeadEnds.h"
#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"
#include "tests/support/dungeon/BruteForce.h"
#include "tests/support/dungeon/Corridor.h"
#include "tests/support/dungeon/RandomPuzzle.h"
#include "tests/support/dungeon/Site.h"
#include "tests/support/dungeon/Walkthroughs.h"

namespace kostka::dungeon {

class TestDungeonProof : public QObject, private Corridor
{
    Q_OBJECT

    using Verdict = solver::Verdict;

    static bool finishes(const Adventure& dungeon)
    {
        const solver::Solution solution = solver::solve(dungeon).value();
        return solution.verdict == Verdict::Finishable &&
               test::afterCommands(dungeon, solution.walkthrough.commands).world().finished;
    }

    static QString told(const QList<solver::Finding>& findings)
    {
        QStringList lines;
        for (const auto& [where, words] : findings)
            lines << QString("%1: %2").arg(where.sector.value).arg(words.toString());
        return lines.join(u' ');
    }

    QString whyNot() const
    {
        const solver::Solution solution = solver::solve(adventure).value();
        return solution.verdict == Verdict::Unfinishable ? told(solution.obstacles) : solution.summary.toString();
    }

    QString mistakes() const
    {
        const solver::DeadEnds deadEnds = solver::findDeadEnds(adventure, solver::solve(adventure).value());
        QList<solver::Finding> found;
        for (const solver::DeadEnd& deadEnd : deadEnds.found)
            found << deadEnd.mistake();
        return deadEnds.isComplete ? told(found) : deadEnds.summary.toString();
    }

    Site site() { return {adventure, MapId(), {}}; }

    void speak(int sector, const QString& source)
    {
        adventure.scripts << Script{ScriptId(1), ScriptKind::Dialogue, "Hermit", source};
        post(sector, 1);
    }

private slots:
    void init()
    {
        rebuild();
        line(at(8, East), op::EndGame());
    }

    void theWalkthroughOfACorridorHasNoMoveTooMany()
    {
        placeDoor(map(), at(3, East));
        placeLever(map(), at(2, South));
        line(at(2, South), op::ChangeFlag{5});

        QCOMPARE(solver::solve(adventure)->walkthrough.commands.join(u','),
                 "forward,forward,touch,wait 6,forward,forward,forward,forward,forward,touch");
    }

    void ourAdventureCanBeFinished() { QVERIFY(finishes(ownAdventure())); }

    void takingAKeyFromOurAdventureNamesItsDoor()
    {
        adventure = ownAdventure();
        const SectorId door = map().sectorAt({10, 10}).value();
        for (Niche& niche : map().niches)
            niche.items.removeIf([&](ItemId item) { return adventure.itemKind(item)->name == "Iron key"; });

        QVERIFY2(whyNot().startsWith(
                     QString("%1: This door needs “Iron key”, which is nowhere to be found.").arg(door.value)),
                 qPrintable(whyNot()));
        QVERIFY(solver::solve(adventure)->cutOff.contains(Location{MapId(2), adventure.maps[2].start.sector}));
    }

    void takingAWireFromOurAdventureNamesItsGate()
    {
        adventure = ownAdventure();
        map().edit({map().sectorAt({6, 12}).value(), West}).action = {};
        QCOMPARE(whyNot(), QString("%1: Nothing opens this door.").arg(map().sectorAt({8, 12})->value));
    }

    void aKeyOrALeverBehindItsDoorIsOutOfReach()
    {
        const ItemKind key{.name = "Key", .keyNumber = 4};
        site().lock(at(3, East), key, "Locked.");
        lay(6, key);
        QCOMPARE(whyNot(), "3: This door needs “Key”, which is out of reach.");

        init();
        site().bar(at(3, East));
        site().lever(at(5, North), at(3, East));
        QCOMPARE(whyNot(), "3: What opens this door is out of reach: sector 5, north.");
    }

    void oneKeyDoesNotOpenTwoLocks()
    {
        const ItemKind key{.name = "Key", .keyNumber = 4};
        site().lock(at(3, East), key, "Locked.");
        site().lock(at(5, East), key, "Locked.");
        const ItemId item = lay(1, key);
        QCOMPARE(whyNot(), "5: This door can be worked, but never so that the party gets through.");

        placeItem(map(), at(4), item);
        QVERIFY(finishes(adventure));
    }

    void aTimedGateIsPassedOnlyInTime()
    {
        // The touch and four steps take five ticks, but the gate needs seven to rise.
        site().timedGate(at(5, East), at(1, North), 7);
        QVERIFY(whyNot().startsWith("5: "));

        init();
        site().timedGate(at(5, East), at(1, North), 8);
        QVERIFY(finishes(adventure));
    }

    void aStoneIsThrownOntoAPlateAcrossAPit()
    {
        map().start = at(4, East);
        shape(3, SectorType::Pit);
        shape(1, SectorType::PlateUp);
        placeDoor(map(), at(6, East));
        wireFloor(map(), SectorId(1), at(6, East));
        shape(1, SectorType::Normal);
        QVERIFY(whyNot().startsWith("6: "));

        drawSector(map(), {-1, 0});
        shape(9, SectorType::PlateUp);
        wireFloor(map(), SectorId(9), at(6, East));
        lay(5, {.name = "Stone"});
        QVERIFY(finishes(adventure));
    }

    void aCursedThingIsLeftBehind()
    {
        const ItemId idol = own({.name = "Idol"});
        site().doorIf(at(4, East), op::IfItem{.item = idol, .inverted = true}, "Not with that.");
        QVERIFY(finishes(adventure));
    }

    void aLockIsPickedWithLuck()
    {
        site().bar(at(4, East));
        site().add(at(4, East), {{op::KeyLock{7, 60}}, openingLine(at(4, East))});
        const ItemId pick = own({.name = "Pick", .keyNumber = -1});
        adventure.heroes.first().equipment << pick << pick;
        QVERIFY(finishes(adventure));

        map().edit(at(4, East)).program.first() = {op::KeyLock{7, 200}};
        QCOMPARE(solver::solve(adventure)->verdict, Verdict::Undecided);
    }

    void aWrongAnswerIsADeadEnd()
    {
        map().start = at(2, West);
        site().doorIf(at(4, East), op::IfFlag{3}, "No.");
        speak(1, "if sulks\n    stop\nparagraph asking\n"
                 "answer \"Nice day.\" once\n    go to asking\n"
                 "answer \"Fool.\"\n    set sulks to yes\n"
                 "answer \"Please.\"\n    set flag 3\n");

        QVERIFY(finishes(adventure));
        QCOMPARE(mistakes(), "2: Answer: “Fool.”");
    }

    void aPitThatLeavesTheKeyBehindIsADeadEnd()
    {
        const ItemKind key{.name = "Key", .keyNumber = 4};
        site().lock(at(6, East), key, "Locked.");
        lay(1, key);
        QCOMPARE(mistakes(), "");

        shape(4, SectorType::Pit, at(5));
        QCOMPARE(mistakes(), "3: Jump into the pit.");

        const solver::DeadEnd deadEnd = solver::findDeadEnds(adventure, *solver::solve(adventure)).found.first();
        const World after = test::afterCommands(adventure, deadEnd.way.commands).world();
        QVERIFY(after.alive && after.pack.isEmpty() && after.party.sector == SectorId(5));
    }

    void aPitIsOneDeadEndFromEverySide()
    {
        adventure = {.maps = {newMap()}};
        const Site hall(adventure, MapId(), {"S..", ".p.", "..E", "", "w"});
        map().start = hall.at('S', South);
        hall.add(hall.at('E', South), {{op::EndGame()}});

        Sector& pit = map().edit(hall.at('p'));
        pit.type = SectorType::Pit;
        pit.target = hall.at('w', South);
        QCOMPARE(mistakes().count("Jump into the pit."), 1);
    }

    void aSearchThatIsCutShortClaimsNothing()
    {
        adventure = ownAdventure();
        const solver::Solution solution = solver::solve(adventure, {.budget = {.nodes = 5}}).value();
        QCOMPARE(solution.verdict, Verdict::Undecided);
        QVERIFY(solution.walkthrough.moves.isEmpty() && solution.obstacles.isEmpty());

        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(solver::solve(adventure, {.stop = stop.get_token()})->verdict, Verdict::Undecided);

        init();
        site().bar(at(3, East));
        site().lever(at(1, North), at(3, East));
        const solver::DeadEnds deadEnds =
            solver::findDeadEnds(adventure, *solver::solve(adventure), {.budget = {.nodes = 1}});
        QVERIFY(!deadEnds.isComplete && deadEnds.summary.toString().contains("proves nothing"));
    }

    void aDungeonWithNoEndingOrStartSaysSo()
    {
        rebuild();
        QVERIFY(solver::solve(adventure)->summary.toString().contains("no ending"));
        map().start = {};
        VERIFY_REFUSED(solver::solve(adventure), "no start");
    }

    void onSmallRandomMapsItAgreesWithBruteForce_data()
    {
        QTest::addColumn<bool>("hasStory");
        QTest::newRow("mechanisms") << false;
        QTest::newRow("shops, chests, hooks and scripts") << true;
    }

    void onSmallRandomMapsItAgreesWithBruteForce()
    {
        QFETCH(bool, hasStory);
        using Drops = test::BruteForce::Drops;
        constexpr size_t mostStates = 20'000;
        const int rounds = test::roundsOfTest(12, hasStory ? 30 : 150);

        std::map<QString, int> tally;
        for (int seed = 0; seed < rounds; ++seed) {
            const test::RandomPuzzle puzzle =
                (hasStory ? test::RandomPuzzle::makeWithStory : test::RandomPuzzle::make)(Random(quint64(seed)));
            const Playthrough first = test::afterCommands(puzzle.adventure, {});
            const auto truth = test::BruteForce::of(first, Drops::Anywhere, mostStates);
            const solver::Solution solution = solver::solve(puzzle.adventure).value();
            const QByteArray which = "seed " + QByteArray::number(seed);

            ++tally[truth ? (truth->canFinish ? "finishable" : "unfinishable") : "too large"];
            QVERIFY2(!truth || solution.verdict == (truth->canFinish ? Verdict::Finishable : Verdict::Unfinishable),
                     which);
            if (solution.verdict != Verdict::Finishable)
                continue;
            QVERIFY2(test::afterCommands(puzzle.adventure, solution.walkthrough.commands).world().finished, which);

            const solver::DeadEnds deadEnds = solver::findDeadEnds(puzzle.adventure, solution);
            QVERIFY2(deadEnds.isComplete, which);
            for (const solver::DeadEnd& deadEnd : deadEnds.found) {
                const Playthrough stuck = test::afterCommands(puzzle.adventure, deadEnd.way.commands);
                QVERIFY2(
                    !test::BruteForce::of(stuck, Drops::Anywhere, mostStates).value_or(test::BruteForce()).canFinish,
                    which);
            }

            if (const auto all = test::BruteForce::of(first, Drops::OnPlates, mostStates); all && !puzzle.hasTimer) {
                ++tally[all->hasDeadEnd ? "with dead ends" : "without"];
                QVERIFY2(all->hasDeadEnd == !deadEnds.found.isEmpty(), which);
            }
        }

        for (const auto& [kind, count] : tally)
            qInfo("%s: %d", qPrintable(kind), count);
        QVERIFY(tally["finishable"] >= rounds / 6 && tally["unfinishable"] >= rounds / 6 &&
                tally["too large"] <= rounds / 10);
    }
};

KOSTKA_TEST(TestDungeonProof);

} // namespace kostka::dungeon

#include "tst_DungeonProof.moc"
