#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/table/SeenMap.h"
#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/HiddenThings.h"
#include "tests/support/dungeon/PartyAtTable.h"
#include "tests/support/dungeon/PlanSketch.h"

#include <QTemporaryDir>

namespace kostka::dungeon {

class TestSeenMap : public QObject
{
    Q_OBJECT

    using enum Direction;

    static Adventure sample(const QString& name) { return openDungeon(test::dataFile(name)).value().adventure; }

    static SeenMap printed(const Adventure& adventure, MapId id = {})
    {
        return SeenMap::of(adventure.map(id), Knowledge::withoutSecrets(adventure, id));
    }

    static qsizetype squares(const Adventure& adventure, MapId id = {})
    {
        return std::ssize(printed(adventure, id).map.sectorsInUse());
    }

private slots:
    void hiddenThingsChangeNothingOnPaperOrAtTheTable()
    {
        for (int seed = 0; seed < test::roundsOfTest(30, 300); ++seed) {
            Random random(test::seedOfTest() + quint64(seed));
            const Adventure open = test::dungeonWithoutSecrets(random);
            const Adventure full = test::withHiddenThings(open, random);

            for (const MapId id : {MapId(0), MapId(1)})
                QVERIFY2(printed(full, id) == printed(open, id), qPrintable(QString::number(seed)));

            test::PartyAtTable one(open);
            test::PartyAtTable other(full);
            for (int i = 0; i < 12; ++i) {
                const auto step = Direction(random.below(4));
                QCOMPARE(other.step(step).has_value(), one.step(step).has_value());
                QVERIFY2(other.playersView() == one.playersView(), qPrintable(QString::number(seed)));
            }
        }
    }

    void aRoomThatOnlyAHiddenTeleportLeadsToIsLeftOut()
    {
        QCOMPARE(squares(sample("players/teleport.kdungeon")), 1);
        QVERIFY(printed(sample("players/teleport.kdungeon")) == printed(sample("players/specproc.kdungeon")));
    }

    void theShimmerOfAnImportedTeleportIsNoTorch()
    {
        test::PlanSketch sketch;
        sketch.draw({"##"});
        const SeenMap plain = printed(sketch.adventure);

        sketch.map().wallPictures.append({"FLICKER.PCX"});
        Side& wall = sketch.side(1, 0, East);
        wall.secondary = PictureId(int(sketch.map().wallPictures.size()));
        wall.secondaryAnimation.last = 5;
        wall.flags |= SideFlag::SecondaryVisible | SideFlag::SecondaryEndless;
        QVERIFY(printed(sketch.adventure) != plain);

        sketch.sector(1, 0).type = SectorType::Teleport;
        QVERIFY(printed(sketch.adventure) == plain);
    }

    void aSpareSectorIsLeftOut()
    {
        const Adventure village = sample("players/village.kdungeon");
        QCOMPARE(squares(village, MapId(0)), std::ssize(village.map(MapId(0)).sectorsInUse()));
        QCOMPARE(squares(village, MapId(1)), std::ssize(village.map(MapId(1)).sectorsInUse()) - 1);
    }

    void aGeneratorsSecretDoorIsSolidRockFromBothSides()
    {
        const QByteArray plan = test::contentOf(test::dataFile("generators/secret-niche.tsv"));
        QTemporaryDir folder;
        const QString rock = test::written(folder.filePath("rock.tsv"), QByteArray(plan).replace("DSR", ""));

        QVERIFY(printed(sample("generators/secret-niche.tsv")) == printed(openDungeon(rock).value().adventure));
    }

    void whatLiesBehindDoorsWindowsAndStairsIsShown()
    {
        test::PlanSketch sketch;
        sketch.draw({"####"});
        sketch.draw({"##"}, -1);
        sketch.build(0, 0, East, sketch.door());
        sketch.build(2, 0, East, test::PlanSketch::wallWith(blocksAll | SideFlag::SeeThrough));
        QCOMPARE(squares(sketch.adventure), 4);

        sketch.sector(1, 0).type = SectorType::Stairs;
        sketch.sector(1, 0).target = {sketch.id(1, 0, -1)};
        QCOMPARE(squares(sketch.adventure), 6);

        // A door that is a wall from behind can still be seen and opened.
        sketch.side(1, 0, West) = Side();
        QCOMPARE(squares(sketch.adventure), 6);
    }

    void aWayFromAnotherMapCountsIfItCanBeWalkedBack()
    {
        test::PlanSketch upper;
        upper.draw({"##"});
        upper.map().file = "UPPER.MAP";
        upper.side(1, 0, East).program = {{op::GoToMap{"cellar.map", 2}}};

        test::PlanSketch cellar;
        cellar.draw({"# ###"});
        cellar.map().file = "CELLAR.MAP";
        QCOMPARE(squares({.maps = {upper.map(), cellar.map()}}, MapId(1)), 1);

        cellar.side(3, 0, North).program = {{op::GoToMap{"upper.map", 2}}};
        QCOMPARE(squares({.maps = {upper.map(), cellar.map()}}, MapId(1)), 3);
    }

    void aSmallGeneratedDungeonLacksOnlyItsClosets()
    {
        const Adventure adventure = generateAdventure(140, Random(2)).value();
        const Map& map = adventure.maps.first();
        const std::vector<SectorId> known = Knowledge::withoutSecrets(adventure, MapId()).sectors;

        QVERIFY(known.size() < map.sectorsInUse().size());
        for (const SectorId id : map.sectorsInUse())
            QCOMPARE(std::ranges::count(known, id) == 0, map.sector(id).note.contains("behind a secret door"));
    }
};

KOSTKA_TEST(TestSeenMap);

} // namespace kostka::dungeon

#include "tst_SeenMap.moc"
