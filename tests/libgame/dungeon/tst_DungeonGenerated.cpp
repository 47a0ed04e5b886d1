#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/analysis/Summary.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/generate/GeneratorData.h"
#include "libgame/dungeon/generate/Layout.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/solver/DeadEnds.h"
#include "libgame/dungeon/wording/AdventureTexts.h"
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

    static bool isWiredLever(const Side& side) { return side.isLever() && side.action.code == ActionCode::Open; }

    static std::vector<SectorId> sectorsWhere(const Map& map, const std::function<bool(const Sector&)>& holds)
    {
        std::vector<SectorId> ids = map.sectorsInUse();
        std::erase_if(ids, [&](SectorId id) { return !holds(map.sector(id)); });
        return ids;
    }

    static bool raisesGate(const Sector& sector) { return sector.isPlate() && sector.actionCode == ActionCode::Open; }

    static int healthOfMonsters(const Adventure& adventure)
    {
        int health = 0;
        for (const PlacedMonster& monster : adventure.maps.first().monsters)
            health += adventure.monsterKind(adventure.maps.first(), monster.kind)->health;
        return health;
    }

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
            const GeneratorOptions options{generatorData().themes[seed % 4].key,
                                           generatorData().difficulties[seed % 3].key};
            const Adventure adventure = generateAdventure(sectors, Random(quint64(seed)), options).value();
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
        QVERIFY(!sectorsWhere(map, raisesGate).empty());
        QVERIFY(!sectorsWhere(map, [](const Sector& each) { return each.type == SectorType::Pit; }).empty());
        QVERIFY(!sectorsWhere(map, &Sector::isTeleport).empty());
        QVERIFY(std::ranges::count_if(map.niches, [&](const Niche& each) { return isShutChest(map, each.side); }) >=
                10);
        QVERIFY(map.niches.size() >= 40);
        QVERIFY(adventure.shops.first().wares.size() >= 10);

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

    void theExitNeedsTheKeyThatTheBossHas()
    {
        Adventure adventure = generateAdventure(60, Random(1), {"crypt"}).value();
        MonsterKind& boss = *std::ranges::find(adventure.monsterKinds, "Lich", &MonsterKind::name);
        QCOMPARE(adventure.maps.first().monsters.last().kind, boss.id);

        boss.loot.clear();
        QCOMPARE(solver::solve(adventure)->verdict, solver::Verdict::Unfinishable);
    }

    void aTrapFiresOnce()
    {
        const Adventure adventure = generateAdventure(500, Random(1), {.difficulty = "hard"}).value();
        const Map& map = adventure.maps.first();
        const auto traps = sectorsWhere(map, [](const Sector& each) { return each.isPlate() && !raisesGate(each); });
        QVERIFY(!traps.empty());

        const Place wall = map.sector(traps.front()).target;
        const Place before{map.exitOf({wall.sector, opposite(wall.direction)}).value(), wall.direction};
        Playthrough game = Playthrough::begin(adventure, Random(), {.start = before, .peaceful = true}).value();
        const auto healthAfterStepping = [&] {
            for (const PartyMove& move : {PartyMove(BasicMove::Forward), {move::Wait{5}}, {BasicMove::Back}})
                game.perform(move);

            int health = 0;
            for (const Hero& hero : game.world().heroes)
                health += hero.health;
            return health;
        };

        int full = 0;
        for (const Hero& hero : game.world().heroes)
            full += hero.health;
        const int wounded = healthAfterStepping();
        QVERIFY(wounded < full);
        QCOMPARE(healthAfterStepping(), wounded);
    }

    void eachThemeHasItsOwnMonstersOnTheSameFloorPlan()
    {
        QSet<QString> names;
        std::set<std::vector<Cell>> plans;
        for (const DungeonTheme& theme : generatorData().themes) {
            for (const QString& name : theme.monsters + theme.bosses)
                QVERIFY2(std::ranges::count(starters().monsterKinds, name, &MonsterKind::name) == 1, qPrintable(name));

            const Adventure adventure = generateAdventure(200, Random(3), {theme.key}).value();
            for (const MonsterKind& kind : adventure.monsterKinds)
                QVERIFY((theme.monsters + theme.bosses).contains(kind.name));

            std::vector<Cell> plan;
            adventure.maps.first().forEachSector(
                [&](SectorId /*id*/, const Sector& each) { plan.push_back(each.cell); });
            plans.insert(plan);
            names << adventure.maps.first().name;
        }

        QCOMPARE(names.size(), 4);
        QCOMPARE(plans.size(), 1U);
        VERIFY_REFUSED(generateAdventure(40, Random(), {"swamp"}), "crypt, caves, warren, temple");
    }

    void aHigherDifficultyHasStrongerMonsters()
    {
        int before = 0;
        for (const DungeonDifficulty& difficulty : generatorData().difficulties) {
            const int health = healthOfMonsters(generateAdventure(500, Random(3), {"warren", difficulty.key}).value());
            QVERIFY(health > std::exchange(before, health));
        }
        VERIFY_REFUSED(generateAdventure(40, Random(), {.difficulty = "cruel"}), "easy, normal, hard");
    }

    void everyTextOfTheGeneratorIsTranslated()
    {
        QStringList texts = textsIn(generatorData());
        texts.sort();
        texts.removeDuplicates();
        for (const char* language : {"cs", "pl", "nl"})
            QCOMPARE(generatorData().translations.in(language).keys(), texts);
    }

    void aSeedAlwaysGivesTheSameDungeon()
    {
        const auto digest = [](quint64 seed) {
            const Adventure adventure = generateAdventure(300, Random(seed)).value();
            const Map& map = adventure.maps.first();

            QString contents;
            map.forEachSector([&](SectorId /*id*/, const Sector& each) {
                contents += QString("%1,%2 ").arg(each.cell.x).arg(each.cell.y);
            });
            for (const PlacedMonster& each : map.monsters)
                contents += adventure.monsterKind(map, each.kind)->name + QString::number(each.place.sector.value);
            for (const Niche& niche : map.niches) {
                for (const ItemId item : niche.items)
                    contents += adventure.itemKind(item)->name + QString::number(niche.side.sector.value);
            }
            return QCryptographicHash::hash(contents.toUtf8(), QCryptographicHash::Sha1).toHex().left(12);
        };
        QCOMPARE(digest(7), "6a19b6bc606c");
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
            if (!map.exitOf(door))
                continue;

            Adventure keyless = whole;
            for (Niche& niche : keyless.maps.first().niches) {
                niche.items.removeIf(
                    [&](ItemId item) { return whole.itemKind(item)->keyNumber == lockOf(map.side(door))->keyNumber; });
            }
            QVERIFY(blames(keyless, door));
        }

        for (const Place lever : levers) {
            Adventure unwired = whole;
            unwired.maps.first().edit(lever).action = {};
            QVERIFY(blames(unwired, map.side(lever).action.target));
        }

        for (const SectorId plate : sectorsWhere(map, raisesGate)) {
            Adventure unwired = whole;
            unwired.maps.first().edit(plate).type = SectorType::Normal;
            QVERIFY(blames(unwired, map.sector(plate).target));
        }
    }
};

KOSTKA_TEST(TestDungeonGenerated);

} // namespace kostka::dungeon

#include "tst_DungeonGenerated.moc"
