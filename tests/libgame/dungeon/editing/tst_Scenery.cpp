#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/Painting.h"
#include "libgame/dungeon/edit/Recipes.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Corridor.h"

#include <QTemporaryDir>

namespace kostka::dungeon {

/// Furniture, and the painting of meadows and houses.
class TestScenery : public QObject, private Corridor
{
    Q_OBJECT

    static constexpr Place wall{SectorId(1), North};

    ItemId fillChest()
    {
        const ItemId gem = addItemKind(adventure, {.name = "Gem"});
        placeFurniture(map(), wall, Look::Chest);
        shelveItem(map(), wall, gem);
        return gem;
    }

    void paint(const char* scenery, const QRect& area)
    {
        std::vector<Cell> cells;
        for (int i = 0; i < area.width() * area.height(); ++i)
            cells.push_back({area.x() + i % area.width(), area.y() + i / area.width()});
        QVERIFY(paintCells(map(), cells, *sceneryNamed(scenery)));
    }

    Place sideOf(int x, int y, Direction direction) { return {map().sectorAt({x, y}).value(), direction}; }
    std::optional<Look> lookOf(Place place) { return wallLookOf(map(), map().side(place).primary); }

private slots:
    void init()
    {
        rebuild();
        map().start = wall;
    }

    void aChestGivesNothingUntilItIsOpened()
    {
        const ItemId gem = fillChest();
        QVERIFY(withinReach(world()).isEmpty());
        QVERIFY(!attempt("take"));

        play("touch, take");
        QCOMPARE(countCarried(world(), gem), 1);

        play("wait 10, touch, wait 10");
        QVERIFY(canReach(world(), ItemPlace::Niche));
        QVERIFY(world().map().side(wall).flags.testFlags(blocksAll));
    }

    void aLockedChestOpensOnlyToItsKey()
    {
        const ItemId gem = fillChest();
        QVERIFY(recipes().front().build(adventure, MapId(0), std::array{wall, wall}));

        play("touch");
        QVERIFY(isShutChest(world().map(), wall));
        QVERIFY(log().contains("The chest is locked."));

        play("take");
        QVERIFY(game().perform(touchingMove(world())));
        play("take");
        QCOMPARE(countCarried(world(), gem), 1);
    }

    void anExportToSkeldalSaysThatLidsAndTheSkyAreLost()
    {
        fillChest();
        map().sky = Sky::Night;

        const QTemporaryDir folder;
        const QString losses = joined(exportSkeldal(adventure, folder.filePath("OUT.MAP")).value(), " ").toString();
        QVERIFY(losses.contains("Chests became niches"));
        QVERIFY(losses.contains("no sky"));
    }

    void aSignIsReadBesideAPassageAndBlocksNobody()
    {
        map().start = at(1, East);
        QVERIFY(!placeFurniture(map(), at(1, East), Look::Table));
        QVERIFY(placeSign(map(), at(1, East), "To the mill"));

        QCOMPARE(play("touch, forward"), 2);
        QVERIFY(log().contains("To the mill"));
    }

    void otherFurnitureKeepsTheItemsButNotTheLid()
    {
        const ItemId gem = fillChest();
        QVERIFY(placeFurniture(map(), wall, Look::Table));
        QVERIFY(map().side(wall).action == Action());
        QVERIFY(withinReach(world()) == QList<Reachable>({{gem, ItemPlace::Niche}}));

        QVERIFY(placeFurniture(map(), at(2, North), Look::Shelves));
        QVERIFY(placeFurniture(map(), at(2, North), Look::Bed));
        QVERIFY(!nicheAt(map(), at(2, North)));
    }

    void aHouseInAMeadowIsOneRoomWithFrontsAllRound()
    {
        paint("meadow", {0, 2, 5, 5});
        const Map meadow = map();
        QVERIFY(map().sector(sideOf(0, 2, West).sector).isOutdoors());
        QVERIFY(lookOf(sideOf(0, 2, West)) == Look::Trees);

        paint("timbered-house", {1, 3, 3, 1});
        paint("timbered-house", {1, 4, 3, 2});
        QVERIFY(std::ranges::all_of(allDirections,
                                    [&](Direction each) { return map().exitOf(sideOf(2, 4, each)).has_value(); }));
        for (const Place outside : {sideOf(0, 4, East), sideOf(4, 5, West), sideOf(1, 2, South), sideOf(3, 6, North)}) {
            QVERIFY(!map().exitOf(outside));
            QVERIFY(lookOf(outside) == Look::Timbered);
        }
        QVERIFY(lookOf(sideOf(1, 4, West)) == Look::Panels);

        paint("path", {0, 2, 1, 5});
        QVERIFY(lookOf(sideOf(0, 4, East)) == Look::Timbered);

        paint("meadow", {1, 3, 3, 3});
        for (const SectorId id : meadow.sectorsInUse())
            QVERIFY(map().sector(id).exits == meadow.sector(id).exits);
    }

    void aMeadowPaintedBesideAHouseLeavesItClosed()
    {
        paint("timbered-house", {1, 3, 2, 2});
        paint("meadow", {0, 5, 4, 2});
        QVERIFY(!map().exitOf(sideOf(1, 5, North)));
        QVERIFY(lookOf(sideOf(1, 5, North)) == Look::Timbered);
        QVERIFY(lookOf(sideOf(1, 4, South)) == Look::Panels);
    }

    void aStoneCorridorWithBeamsIsNoHouse()
    {
        paint("dungeon", {1, 3, 2, 1});
        map().edit(sideOf(1, 3, South).sector).ceiling = listPicture(map(), domain::ceilingPicture, "beams");
        paint("meadow", {0, 4, 4, 2});
        QVERIFY(map().exitOf(sideOf(1, 3, South)));
    }

    void erasingInAMeadowLeavesTreesAndAFenceHasTwoSides()
    {
        paint("meadow", {0, 2, 5, 5});
        eraseSectors(map(), std::array{sideOf(2, 4, North).sector});
        QVERIFY(lookOf(sideOf(1, 4, East)) == Look::Trees);

        QVERIFY(paintWall(map(), sideOf(0, 2, East), Look::Fence));
        QVERIFY(!map().exitOf(sideOf(1, 2, West)));
        QVERIFY(lookOf(sideOf(1, 2, West)) == Look::Fence);
    }
};

KOSTKA_TEST(TestScenery);

} // namespace kostka::dungeon

#include "tst_Scenery.moc"
