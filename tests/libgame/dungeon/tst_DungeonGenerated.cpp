#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/analysis/Summary.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/generate/Layout.h"
#include "libgame/dungeon/solver/DeadEnds.h"
#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"
#include "tests/support/dungeon/Walkthroughs.h"

#include <QCryptographicHash>

namespace kostka::dungeon {

class TestDungeonGenerated : public QObject
{
    Q_OBJECT

    static std::vector<Place> sidesWhere(const Map& map, const std::function<bool(const Side&)>& holds)
    {
        std::vector<Place> places;
        for (const SectorId id : map.sectorsInUse()) {
            for (const Direction direction : allDirections) {
                if (holds(map.side({id, direction})))
                    places.push_back({id, direction});
            }
        }
        return places;
    }

    static const op::KeyLock* lockOf(const Side& side)
    {
        for (const Line& line : side.program) {
            if (const auto* lock = std::get_if<op::KeyLock>(&line.multiaction))
                return lock;
        }
        return nullptr;
    }

    static bool isWiredLever(const Side& side) { return side.action.code == ActionCode::Open; }

    static bool blames(const Adventure& adventure, Place door)
    {
        const solver::Solution solution = solver::solve(adventure).value();
        return solution.verdict == solver::Verdict::Unfinishable &&
               solution.obstacles.first().location == Location{MapId(), door.sector, door.direction};
    }

private slots:
    void everyOneIsSoundAndCanBeFinished()
    {
        for (int seed = 0; seed < test::roundsOfTest(12, 200); ++seed) {
            const int sectors = leastGeneratedSectors + seed * seed * 37 % 900;
            const Adventure adventure = generateAdventure(sectors, Random(quint64(seed))).value();
            const QByteArray which = "seed " + QByteArray::number(seed);

            const int made = summarise(adventure).sectors;
            QVERIFY2(made <= sectors && made >= sectors - 3 - sectors / 20, which + ": " + QByteArray::number(made));
            for (const Problem& problem : findProblems(adventure))
                QFAIL(which + ": " + problem.text.toString().toUtf8());

            const solver::Solution solution = solver::solve(adventure).value();
            QVERIFY2(test::afterCommands(adventure, solution.walkthrough.commands).world().finished, which);
            QVERIFY2(solution.cutOff.isEmpty(), which);
        }
    }

    void itHasAllThatADungeonNeeds()
    {
        const Adventure adventure = generateAdventure(800, Random(1)).value();
        const Map& map = adventure.maps.first();

        QVERIFY(summarise(adventure).layers >= 2);
        QVERIFY(summarise(adventure).monsters >= 10);
        QVERIFY(sidesWhere(map, lockOf).size() >= 3);
        QVERIFY(!sidesWhere(map, isWiredLever).empty());
        QVERIFY(!sidesWhere(map, &Side::isSecret).empty());

        // Without loops, a room has one way in.
        Random random(1);
        const auto layout = generation::Layout::make(800, random);
        QVERIFY(std::ranges::count_if(layout.doorways, [](const auto& each) {
                    return each.passage != generation::DoorwayKind::Closet;
                }) >= std::ssize(layout.rooms));
        QCOMPARE(readAdventure(writeAdventure(adventure)).value(), adventure);

        const solver::DeadEnds deadEnds = solver::findDeadEnds(adventure, *solver::solve(adventure));
        QVERIFY(deadEnds.isComplete && deadEnds.found.isEmpty());
    }

    void aSeedAlwaysGivesTheSameDungeon()
    {
        const auto digest = [](quint64 seed) {
            Adventure adventure = generateAdventure(300, Random(seed)).value();
            adventure.translations = {};
            const QByteArray file = writeAdventure(adventure);
            return QCryptographicHash::hash(file, QCryptographicHash::Sha1).toHex().left(12);
        };
        QCOMPARE(digest(7), "241e6705596f");
        QVERIFY(digest(8) != digest(7));
        VERIFY_REFUSED(generateAdventure(limits::sectors + 1, Random()), "65535 sectors");
    }

    void takingAwayAnyKeyOrWireNamesItsDoor()
    {
        const Adventure whole = generateAdventure(600, Random(2)).value();
        const Map& map = whole.maps.first();
        const auto doors = sidesWhere(map, lockOf);
        const auto levers = sidesWhere(map, isWiredLever);
        QVERIFY(!doors.empty() && !levers.empty());

        for (const Place door : doors) {
            Adventure keyless = whole;
            for (Pile& pile : keyless.maps.first().piles) {
                pile.items.removeIf([&](const PlacedItem& item) {
                    return whole.itemKind(item.kind)->keyNumber == lockOf(map.side(door))->keyNumber;
                });
            }
            QVERIFY(blames(keyless, door));
        }

        for (const Place lever : levers) {
            Adventure unwired = whole;
            unwired.maps.first().edit(lever).action = {};
            QVERIFY(blames(unwired, map.side(lever).action.target));
        }
    }
};

KOSTKA_TEST(TestDungeonGenerated);

} // namespace kostka::dungeon

#include "tst_DungeonGenerated.moc"
