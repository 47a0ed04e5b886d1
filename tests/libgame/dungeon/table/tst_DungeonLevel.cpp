#include "libgame/combat/TableFile.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/table/level/BattleMapFile.h"
#include "libgame/dungeon/table/level/DungeonLevel.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Keep.h"
#include "tests/support/dungeon/PlanSketch.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <set>

namespace kostka::dungeon {

/// A layer of a dungeon as a battle map.
class TestDungeonLevel : public QObject
{
    Q_OBJECT

    using enum Direction;
    using enum combat::PortalKind;
    using enum combat::MarkKind;

    static combat::BattleMap groundOf(const Adventure& adventure)
    {
        return DungeonLevel(adventure, entranceOf(adventure).value()).ground();
    }

    /// Floor meets rock only at a wall, and no sector is in two rooms.
    static void checkLevels(const Adventure& adventure)
    {
        for (const Location& entrance : entrancesOfLevels(adventure)) {
            const DungeonLevel level(adventure, entrance);
            QVERIFY(level.ground().validate());

            std::set<std::pair<double, double>> walls;
            for (const QLineF& wall : level.ground().walls)
                QVERIFY(wall.length() == 1 && walls.emplace(wall.center().x(), wall.center().y()).second);

            int inRooms = 0;
            for (const SectorId id : level.layout().sectors()) {
                const QPoint square = level.layout().squareOf(id).value();
                inRooms += int(level.roomAt(square).has_value());
                for (const Direction direction : allDirections) {
                    const QPointF middle = QPointF(square + squareBeside(square, direction) + QPoint(1, 1)) / 2;
                    QVERIFY(level.layout().at(squareBeside(square, direction)) != nowhere ||
                            walls.contains({middle.x(), middle.y()}));
                }
            }
            for (const combat::MapRoom& room : level.ground().rooms) {
                for (const QRect& part : room.floor)
                    inRooms -= part.width();
            }
            QCOMPARE(inRooms, 0);

            for (const PlacedMonster& monster : level.map().monsters) {
                const auto square = level.layout().squareOf(monster.place.sector);
                QVERIFY(!square || level.roomAt(*square));
            }
        }
    }

private slots:
    void aKeepHasItsWallsDoorsMarksAndRooms()
    {
        const combat::BattleMap map = groundOf(test::keep(true));
        QCOMPARE(map.size, QSize(8, 7));
        QCOMPARE(map.entrance, QPoint(1, 1));
        QCOMPARE(map.walls.size(), 26);
        QVERIFY(map.doors == (QList<combat::MapPortal>{{{5, 2, 5, 3}, Door}, {{1, 4, 2, 4}, SecretDoor}}));
        QVERIFY(map.marks == (QList<combat::MapMark>{{{3, 2}, Trap, true}}));

        QStringList rooms;
        for (const combat::MapRoom& room : map.rooms)
            rooms << room.number + u'|' + room.name + u'|' + room.notes;
        QCOMPARE(rooms, (QStringList{"1|The steward lies|The steward lies.\n\nTo be found here: Iron key.", "2|Goblin|",
                                     "||Sector 7 is a pressure plate.", "||"}));
    }

    void gatesAndWindowsAreGratingsAndAFalseDoorHasAWallBehindIt()
    {
        test::PlanSketch sketch;
        sketch.draw({"###"});
        sketch.build(0, 0, East, sketch.door(Look::Gate));
        sketch.build(1, 0, East, test::PlanSketch::wallWith(blocksAll | SideFlag::SeeThrough));
        sketch.side(2, 0, East) = sketch.door();

        const combat::BattleMap map = groundOf(sketch.adventure);
        QVERIFY(map.doors == (QList<combat::MapPortal>{
                                 {{2, 1, 2, 2}, Grating}, {{3, 1, 3, 2}, Grating}, {{3.85, 1, 3.85, 2}, Door}}));
        QVERIFY(map.walls.contains(QLineF(4, 1, 4, 2)));
    }

    void theSectorThatIsAskedForIsOnTheMapEvenIfItIsCoveredOrFarOff()
    {
        test::PlanSketch sketch;
        sketch.draw({"##"});
        sketch.draw({"##"}, 1);
        sketch.add({5000, 0});
        const SectorId covered = sketch.id(0, 0, 1);
        for (const int x : {0, 1})
            sketch.sector(x, 0, 1).cell.layer = 0;

        QCOMPARE(LevelLayout(sketch.map(), sketch.id(0, 0)).sectors(), (std::vector{sketch.id(0, 0), sketch.id(1, 0)}));
        QCOMPARE(LevelLayout(sketch.map(), covered).sectors(), (std::vector{covered, sketch.id(1, 0, 1)}));
        QCOMPARE(LevelLayout(sketch.map(), sketch.id(5000, 0)).sectors(), std::vector{sketch.id(5000, 0)});
        checkLevels(sketch.adventure);
    }

    void ourOwnDungeonsAreClosed()
    {
        checkLevels(ownAdventure());
        checkLevels(generateAdventure(300, Random(4)).value());
    }

    void realDungeonsAreClosed()
    {
        QDirIterator files(test::sharedFile("dungeon/samples"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
        if (!files.hasNext())
            QSKIP("The generators' files are not here.");
        while (files.hasNext())
            checkLevels(openDungeon(files.next()).value().adventure);
    }

    void importedRoomsKeepTheirNumbers()
    {
        const auto numbersIn = [](const char* file) {
            QStringList numbers;
            const combat::BattleMap map = openBattleMap(test::dataFile(file)).value();
            for (const combat::MapRoom& room : map.rooms)
                numbers << room.number + u' ' + room.name;
            return numbers.join(u'|');
        };
        QVERIFY(numbersIn("generators/donjon.json").startsWith("1 2 x Rat|2 Empty| |"));
        QVERIFY(numbersIn("generators/watabou.json").startsWith("2 |3 |4 |5 |1 A cracked bell| |"));
    }

    void aFileOfAnyKindGivesItsMapOrSaysWhyNot()
    {
        const QTemporaryDir folder;
        const auto opened = [&](const char* name, const QByteArray& bytes) {
            return openBattleMap(test::written(folder.filePath(name), bytes));
        };
        const combat::BattleMap map = groundOf(test::keep(true));

        QCOMPARE(opened("a", combat::writeTable({.fight = {.map = map}})).value().walls, map.walls);
        QCOMPARE(opened("b", R"({"resolution": {"pixels_per_grid": 9, "map_size": {"x": 4, "y": 3}}})").value().size,
                 QSize(4, 3));
        VERIFY_REFUSED(opened("c", combat::writeTable({})), "no map");
        VERIFY_REFUSED(opened("d.dd2vtt", "{}"), "map_size");
        VERIFY_REFUSED(openBattleMap(folder.filePath("absent")), "absent");
    }
};

KOSTKA_TEST(TestDungeonLevel);

} // namespace kostka::dungeon

#include "tst_DungeonLevel.moc"
