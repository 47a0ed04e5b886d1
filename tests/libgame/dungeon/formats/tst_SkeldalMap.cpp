#include "libgame/core/Limits.h"
#include "libgame/dungeon/analysis/Summary.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/Places.h"
#include "tests/support/dungeon/SkeldalBytes.h"
#include "tests/support/dungeon/SkeldalRecords.h"

namespace kostka::dungeon {

using namespace test;

/// Reads files that are built byte by byte, and writes them again.
class TestSkeldalMap : public QObject
{
    Q_OBJECT

    using enum Direction;

    RawMap m_raw;

    static Result<Imported> read(const QByteArray& file) { return readSkeldal({"TOWER.MAP", file}); }
    static QByteArray exported(const Map& map) { return writeSkeldal({.maps = {map}}).map; }

    Map map() const { return read(m_raw.file()).value().adventure.maps.first(); }

    /// Import, save, reopen and export.
    bool comesBack() const
    {
        const Adventure reopened = readAdventure(writeAdventure(read(m_raw.file()).value().adventure)).value();
        return writeSkeldal(reopened).map == m_raw.file();
    }

private slots:
    void init() { m_raw = RawMap::corridor(3); }

    void theTowerCanBeWalkedAndItsDoorsWork()
    {
        const auto imported = readSkeldal({"TOWER.MAP", RawMap::tower().file(), "1 Vrz!\r\n-1\r\n"});
        Playthrough game = Playthrough::begin(imported.value().adventure).value();
        const auto play = [&](std::initializer_list<BasicMove> commands) {
            for (const BasicMove command : commands) {
                game.perform(command);
                game.wait(12);
            }
            return game.world().party.sector.value;
        };

        using enum BasicMove;
        QCOMPARE(play({Forward, Touch, Forward}), 1);
        QCOMPARE(play({TurnLeft, Touch, TurnRight, Forward, Forward}), 2);
        QCOMPARE(game.world().map().side(at(1, North)).secondaryAnimation.frame, 3);
        QCOMPARE(play({Touch, Forward, Forward}), 3);
        QCOMPARE(game.world().messages.value(0).toString(), "Vrz!");
        QCOMPARE(play({Back, Back}), 1);
        QCOMPARE(play({TurnLeft, Touch, TurnRight, Forward}), 1);
    }

    void theTowersOdditiesAreReadPastAndKept()
    {
        m_raw = RawMap::tower();
        QVERIFY(isSkeldalMap(m_raw.file()) && !isSkeldalMap("<BLOCK> "));

        const Map tower = map();
        QCOMPARE(tower.name, "Bílá věž");
        QCOMPARE(tower.file, "TOWER.MAP");
        QCOMPARE(tower.environment, Environment::Normal);
        QVERIFY(tower.hasOwnMonsterKinds && tower.niches.isEmpty() && !tower.has(SectorId(4)));
        QCOMPARE(tower.monsterKinds.value(0).name, "Stráž");
        QCOMPARE(tower.wallPictures.size(), 4);
        QCOMPARE(tower.wallPictures[1], (WallPicture{"dvere1.pcx", "dvere1.pcx", "dvere1.pcx"}));
        QCOMPARE(tower.side(at(1, North)).action, (Action{ActionCode::Toggle, at(1, East), blocksAll}));
        QCOMPARE(summarise({.maps = {tower}}).links, 4);
        QVERIFY(comesBack());
    }

    void anEditChangesOnlyItsOwnBytes()
    {
        m_raw = RawMap::tower();
        Map tower = map();
        tower.edit(at(1, North)).action.target.direction = South;
        tower.monsterKinds.first().health = 300;
        tower.fog[1] = 9;

        m_raw.setSide(1, 0, 3, le8(0x7e));
        m_raw.blocks[0x8011].replace(314, 2, le16(300));
        m_raw.blocks[0x800A][56] = 9;
        QCOMPARE(exported(tower), m_raw.file());
    }

    void blocksAreFoundByLengthAndWrittenInTheGamesOrder()
    {
        m_raw = RawMap::tower();
        m_raw.afterTheEnd.clear();
        m_raw.blocks[0x8100] = "palette";
        RawBlocks blocks = blocksOf(m_raw.file());
        std::reverse(blocks.begin(), blocks.end() - 2);

        const QByteArray shuffled = fileOf(blocks).replace(16, 4, le32(0xdeadbeef));
        QCOMPARE(exported(read(shuffled).value().adventure.maps.first()), m_raw.file());
    }

    void settingsMayHaveAnyLength()
    {
        const QByteArray name(30, 'n');
        const QByteArray settings =
            recordOf(105,
                     {{13, "EAST.PCX"}, {52, le32(1) + le32(2) + le32(3) + le32(2) + le32(3)}, {72, name + "\2\1\1"}}) +
            QByteArray(54, '\x5a');

        for (const int length : {159, 116, 105, 104, 80}) {
            m_raw.blocks[0x800A] = settings.first(length);
            QCOMPARE(map().backdrops[1], "EAST.PCX");
            QCOMPARE(map().fog, (std::array{1, 2, 3}));
            QCOMPARE(map().start, at(2, West));
            QCOMPARE(map().name, name.left(length - 72));
            QCOMPARE(map().environment, length > 102 ? Environment::Frost : Environment::Normal);
            QCOMPARE(map().shadesAutomatically, length > 104);
            QCOMPARE(map().spare.isEmpty(), length == 105);
            QVERIFY(comesBack());
        }

        Map shaded = map();
        shaded.shadesAutomatically = true;
        QCOMPARE(payloadOf(exported(shaded), 0x800A), padded(settings.first(80), 104) + '\1');

        m_raw.blocks.erase(0x800A);
        QCOMPARE(map().start, Place());
        QVERIFY(comesBack());
    }

    void sectorsAndSidesHaveEveryField()
    {
        m_raw.setSector(2, 0, QByteArray::fromHex("0708 a5 0d 03 02 0100 0200 0300 ffff 0900"));
        m_raw.setLayout(2, 0, le16(-5) + le16(300) + le16(-2) + le16(0x2801));
        m_raw.setSide(2, 3, 0, QByteArray::fromHex("0405 d3 82 3412 ff01 410000a3 27 13 0b 07"));

        const Sector sector = map().sector(SectorId(2));
        QCOMPARE(sector.cell, (Cell{-5, 300, -2}));
        QCOMPARE(sector.flags.toInt(), 0x2801);
        QCOMPARE((std::array{sector.floor.value, sector.ceiling.value, sector.floorMode, sector.ceilingMode}),
                 (std::array{7, 8, 5, 10}));
        QVERIFY(sector.type == SectorType::PlateUp && sector.actionCode == ActionCode::Toggle);
        QCOMPARE(sector.exits, (std::array{SectorId(1), SectorId(2), SectorId(3), SectorId(65'535)}));
        QCOMPARE(sector.target, at(9, South));

        using enum SideFlag;
        const Side side{.primary = PictureId(4),
                        .secondary = PictureId(5),
                        .flags = MapsBeyond | ActsOnPassing | Secret | OffAutomap,
                        .action = {ActionCode::TogglePrimary, at(0x1234, South), MapsBeyond | BlocksParty},
                        .primaryAnimation = {7, 2},
                        .secondaryAnimation = {3, 1},
                        .secondaryX = 510,
                        .secondaryY = 2,
                        .secondaryNearer = true,
                        .primaryStorey = Storey::Down,
                        .arch = 3,
                        .frameWidth = 11,
                        .hasNiche = true,
                        .takesItemsBeyond = true};
        QCOMPARE(sector.sides[3], side);
        QVERIFY(sector.spare.isEmpty() && comesBack());

        m_raw.setSector(2, 5, le8(0xc7));
        m_raw.setSide(2, 3, 15, le8(13));
        QCOMPARE(map().sector(SectorId(2)).target, at(9, West));
        QCOMPARE(map().side(at(2, West)).action.text, TextId(0x1234));
        QCOMPARE(map().side(at(2, West)).action.target.sector, nowhere);
        QVERIFY(comesBack());
    }

    void everyOtherAlternatingWallHoldsAnOffset()
    {
        m_raw.setLayout(3, 0, le16(-3));
        for (const auto& [sector, picture] : {std::pair(1, 8), {2, 5}, {3, 8}}) {
            m_raw.setSide(sector, 0, 0, le8(picture));
            m_raw.setSide(sector, 0, 8, le32(0x4021e) + le8(2));
        }
        for (const int sector : {1, 2, 3})
            QCOMPARE(map().side(at(sector, North)).primary, PictureId(5));
        QVERIFY(comesBack());

        Map moved = map();
        moved.edit(SectorId(2)).cell.y = 1;
        QCOMPARE(payloadOf(exported(moved), 0x8001)[2 * 64], 8);

        // Too small to hold the offset.
        m_raw.setSide(1, 0, 0, le8(2));
        QCOMPARE(map().side(at(1, North)).primary, PictureId(2));
        QVERIFY(comesBack());
    }

    void protectedMapsHaveTheirLayersShifted()
    {
        for (const auto& [stored, meant] : {std::pair(41, 1), {21, -19}, {20, 20}, {-20, -20}, {-39, 1}, {70, 30}}) {
            for (const int sector : {1, 2, 3})
                m_raw.setLayout(sector, 4, le16(stored));
            QCOMPARE(map().sector(SectorId(2)).cell.layer, meant);
            QVERIFY(comesBack());
        }
    }

    void onlyAuthoredSidesWithoutAnExitAreMadeSolid()
    {
        m_raw.setSide(1, 0, 8, le32(0x81));
        m_raw.setSide(2, 1, 3, le8(0x10));
        QVERIFY(comesBack());

        Map edited = map();
        edited.edit(SectorId(2)).exits[size_t(East)] = nowhere;
        m_raw.setSector(2, 8, le16(0));
        m_raw.setSide(2, 1, 8, le32(0x1f));
        QCOMPARE(exported(edited), m_raw.file());
    }

    void itemsLieInContainersAndNiches()
    {
        m_raw.blocks[0x800C] =
            le32(9) + le16(3) + le16(-1) + le16(-7) + le16(2) + le16(0) + le32(12) + le16(-4) + le16(0);
        const QByteArray niche =
            padded(le16(2) + le16(3) + le16(250) + le16(90) + le16(80) + le16(60) + le16(5) + le16(1), 32);
        m_raw.blocks[0x8010] = padded({}, 32) + niche;
        m_raw.blocks[0x800F] = le16(3) + le16(0x8000 | 0x1000 | 17);

        QCOMPARE(map().piles, (QList<Pile>{{at(2, East), {{ItemId(2), {ItemId(0), ItemId(6)}}, {ItemId(1)}}},
                                           {at(3, North), {PlacedItem{ItemId(3)}}}}));
        QCOMPARE(map().niches, (QList<Niche>{{at(2, West), 250, 90, 80, 60, {ItemId(4), ItemId(0)}}}));
        QCOMPARE(map().monsters, (QList<PlacedMonster>{{MonsterKindId(17), at(3, South)}}));
        QVERIFY(comesBack());

        Map edited = map();
        edited.niches.first().items.removeLast();
        QCOMPARE(payloadOf(exported(edited), 0x8010), padded(niche.first(14), 32));
    }

    void nameListsMayBeUneven()
    {
        m_raw.blocks[0x8003] = QByteArray("A.PCX\0\0C.PCX", 12);
        m_raw.blocks[0x8004] = padded("L.PCX", 6);
        m_raw.blocks[0x8008] = padded("ARCH_L.PCX", 11);
        m_raw.blocks[0x800B] = padded("ARCH_R.PCX", 11);

        QCOMPARE(map().wallPictures, (QList<WallPicture>{{"A.PCX", "L.PCX"}, {}, {"C.PCX"}}));
        QCOMPARE(map().leftArches + map().rightArches, (QStringList{"ARCH_L.PCX", "ARCH_R.PCX"}));
        QVERIFY(comesBack());
    }

    void theLargestMapOpensAndALargerOneDoesNot()
    {
        m_raw.blocks = {
            {0x8001, padded({}, 64 * 65'536)}, {0x8002, padded({}, 16 * 65'536)}, {0x8009, padded({}, 8 * 65'536)}};
        m_raw.setSector(limits::sectors, 3, le8(1));
        QVERIFY(map().has(SectorId(limits::sectors)));

        m_raw.blocks[0x8009] += padded({}, 8);
        VERIFY_REFUSED(read(m_raw.file()), "at most 65535 sectors");
    }

    void aFileThatIsCutOffAnywhereIsRefused()
    {
        const QByteArray file = m_raw.file();
        for (qsizetype size = 0; size < file.size(); ++size)
            VERIFY_REFUSED(read(file.first(size)), "offset ");

        VERIFY_REFUSED(read(file.first(200)), "TOWER.MAP, block 0x8001, offset 125: The block's length is 256");
        VERIFY_REFUSED(read(QByteArray(file).replace(12, 4, le32(0xffffffff))), "block 0x800A, offset 0: ");
        VERIFY_REFUSED(read(QByteArray(file).replace(126, 1, "b")), "offset 125: A block of a Skeldal file");
        VERIFY_REFUSED(read(fileOf(blocksOf(file) + blocksOf(file))),
                       "block 0x8009, offset 1022: The file has this block twice");
    }

    void aDamagedBlockIsNamedWithTheOffset_data()
    {
        QTest::addColumn<int>("type");
        QTest::addColumn<QByteArray>("payload");
        QTest::addColumn<QString>("message");

        // The sides begin at 145, the sectors at 421, the layout at 505, and a further block at 557.
        QTest::newRow("no sides") << 0x8001 << QByteArray() << "block 0x8001, offset 145: Every Skeldal map has";
        QTest::newRow("half a side") << 0x8001 << padded({}, 200) << "block 0x8001, offset 337: The record";
        QTest::newRow("few sectors") << 0x8002 << padded({}, 48)
                                     << "block 0x8002, offset 421: The number of sectors is 3";
        QTest::newRow("half a cell") << 0x8009 << padded({}, 33) << "block 0x8009, offset 537: The record";
        QTest::newRow("no such side") << 0x800D << programBytes(16, {})
                                      << "block 0x800D, offset 557: This belongs to sector 4";
        QTest::newRow("tiny line") << 0x800D << programBytes(5, {"ab"}) << "block 0x800D, offset 561: This multiaction";
        QTest::newRow("huge line") << 0x800D << le32(5) + le32(0xfffffff0) << "block 0x800D, offset 565: The record";
        QTest::newRow("open pile") << 0x800C << le32(5) + le16(1) << "block 0x800C, offset 563: The record";
        QTest::newRow("far pile") << 0x800C << le32(-1) + le16(0) << "block 0x800C, offset 557: This belongs";
        QTest::newRow("half a monster") << 0x800F << padded({}, 6) << "block 0x800F, offset 561: The record";
        QTest::newRow("half a niche") << 0x8010 << padded({}, 31) << "block 0x8010, offset 557: The record";
        QTest::newRow("half a kind") << 0x8011 << padded({}, 400) << "block 0x8011, offset 933: The record";
        QTest::newRow("endless names") << 0x8003 << padded({}, 2'000'000) << "over the limit of 1048576";
    }

    void aDamagedBlockIsNamedWithTheOffset()
    {
        QFETCH(int, type);
        QFETCH(QByteArray, payload);
        QFETCH(QString, message);

        m_raw.blocks[type] = payload;
        VERIFY_REFUSED(read(m_raw.file()), message);
    }
};

KOSTKA_TEST(TestSkeldalMap);

} // namespace kostka::dungeon

#include "tst_SkeldalMap.moc"
