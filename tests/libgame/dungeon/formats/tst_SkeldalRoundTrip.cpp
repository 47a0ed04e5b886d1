#include "libgame/core/Random.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "tests/fuzz/SkeldalTarget.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/SkeldalBytes.h"
#include "tests/support/dungeon/SkeldalRecords.h"

#include <QTemporaryDir>

#include <rapidcheck.h>

namespace kostka::dungeon {

using namespace test;

/// Makes maps and bytes at random, within what the format can hold.
class SkeldalDice
{
public:
    explicit SkeldalDice(quint64 seed)
        : m_random(seed)
    {}

    int below(qsizetype limit) { return m_random.below(int(limit)); }

    /// Small numbers are the ones that mean something.
    QByteArray bytes(int size)
    {
        QByteArray bytes;
        while (bytes.size() < size)
            bytes += char(below(3) == 0 ? below(256) : below(2));
        return bytes;
    }

    Adventure adventure()
    {
        Adventure adventure = blankAdventure();
        adventure.itemKinds = {{.name = words(32), .description = words(32), .weight = signedShort()}};
        adventure.monsterKinds = {{.id = MonsterKindId(below(4096)), .name = words(30), .money = below(65'536)}};

        Map& map = adventure.maps.first();
        map.name = words(30);
        map.environment = Environment(below(5));
        const int layer = below(200) - 100;
        for (int i = below(12); i > 0; --i)
            drawSector(map, {below(4) - 2, below(4) - 2, layer + below(2)});

        for (const SectorId id : map.sectorsInUse()) {
            const Place here{id, Direction(below(4))};
            map.edit(id).type = SectorType(1 + below(255));
            map.edit(id).target = place();
            map.edit(here) = side(map.exitOf(here).has_value());
            map.texts.append({TextId(id.value), QStringList{words(40), words(40)}.join(u'\n')});
            map.piles.append({here, {{ItemId(below(32'767)), copiesOfAnItem(3, 32'767)}}});
            map.niches.append({here, below(500), below(320), below(500), below(320), copiesOfAnItem(9, 99)});
            map.monsters.append({MonsterKindId(below(4096)), here});
        }
        return adventure;
    }

private:
    int signedShort() { return below(65'536) - 32'768; }
    Place place() { return {SectorId(below(65'536)), Direction(below(4))}; }
    Action action() { return {ActionCode(below(13)), place(), SideFlags::fromInt(quint32(below(32)))}; }

    QList<ItemId> copiesOfAnItem(int countLimit, int idLimit)
    {
        const ItemId item(below(idLimit));
        return QList<ItemId>(below(countLimit), item);
    }

    QString words(int longest)
    {
        const QString letters = "aZ0;-ěščřžýáíéŮĽß░";
        QString words;
        for (int i = below(longest + 1); i > 0; --i)
            words += letters[below(letters.size())];
        return words;
    }

    Side side(bool hasExit)
    {
        const auto lowBits = quint32(below(1 << 24));
        SideFlags flags = SideFlags::fromInt(lowBits | quint32(below(8)) << 29);
        if (!hasExit)
            flags = flags.setFlag(SideFlag::SeeThrough, false) | blocksAll;

        Side side{PictureId(below(240)), PictureId(below(256)), flags, action()};
        side.primaryAnimation = {below(16), below(16)};
        side.secondaryX = 2 * below(256);
        for (int i = below(5); i > 0; --i)
            side.program.append({multiaction(), Triggers::fromInt(below(65'536)), below(2) == 0, below(2) == 0});
        return side;
    }

    Multiaction multiaction()
    {
        const LineId jump(below(9) - 2);
        const std::vector<Multiaction> some{op::SendAction{action(), below(256)},
                                            op::IfFlag{below(256), below(2) == 0, jump},
                                            op::IfItem{ItemId(below(32'767)), below(2) == 0, below(2) == 0, jump},
                                            op::CodeLock{words(1), words(8), below(16)},
                                            op::KeyLock{signedShort(), signedShort()},
                                            op::TeleportParty{place(), below(2) == 0},
                                            op::Unknown{45 + below(19), bytes(below(9))}};
        return some[size_t(below(qsizetype(some.size())))];
    }

    Random m_random;
};

class TestSkeldalRoundTrip : public QObject
{
    Q_OBJECT

    static Adventure throughSkeldal(const Adventure& adventure)
    {
        return readSkeldal(writeSkeldal(adventure)).value().adventure;
    }

    /// A map whose blocks are whole, and whose records are noise.
    static QByteArray noisyMap(SkeldalDice& dice)
    {
        const int sectors = 1 + dice.below(4);
        RawMap raw;
        raw.blocks = {{0x800A, dice.bytes(dice.below(170))},    {0x8001, dice.bytes(64 * sectors)},
                      {0x8002, dice.bytes(16 * sectors)},       {0x8009, dice.bytes(8 * sectors)},
                      {0x800F, dice.bytes(4 * dice.below(3))},  {0x8010, dice.bytes(32 * dice.below(3))},
                      {0x8011, dice.bytes(376 * dice.below(2))}};
        for (const quint32 type : {0x8003, 0x8004, 0x8006, 0x8012, 0x8013})
            raw.blocks[type] = dice.bytes(dice.below(12));

        QList<QByteArray> lines;
        for (int opcode = 0; opcode < 40; ++opcode) {
            const QByteArray head = le8(opcode + 64 * dice.below(4));
            lines.append(head + dice.bytes(2 + dice.below(dice.below(2) == 0 ? 32 : 300)));
        }
        raw.blocks[0x800D] = programBytes(1 + dice.below(3), lines) + le32(0);
        return raw.file();
    }

private slots:
    void anAuthoredMapComesBackEqual()
    {
        QCOMPARE(throughSkeldal(blankAdventure()), blankAdventure());
        QCOMPARE(throughSkeldal(sampleAdventure()).maps.first().sectors, sampleAdventure().maps.first().sectors);

        QVERIFY(rc::check([](quint64 seed) {
            const Adventure adventure = SkeldalDice(seed).adventure();
            RC_ASSERT(bool(throughSkeldal(adventure) == adventure));
        }));
    }

    void anyRecordsComeBackByteForByte()
    {
        QVERIFY(rc::check([](quint64 seed) {
            SkeldalDice dice(seed);
            const QByteArray file = noisyMap(dice);
            const Adventure imported = readSkeldal({.map = file}).value().adventure;
            const Adventure saved{.maps = imported.maps};
            RC_ASSERT(bool(readAdventure(writeAdventure(saved)).value() == saved));
            RC_ASSERT(skeldalFault(file).toStdString() == "");
        }));
    }

    void mutatedFilesAreRefusedOrComeBack()
    {
        const QByteArrayList seeds = skeldalSeeds() << RawMap::tower().file();
        for (const QByteArray& seed : seeds)
            QCOMPARE(skeldalFault(seed), "");

        QVERIFY(rc::check([&](quint64 seed) {
            SkeldalDice dice(seed);
            QByteArray file = seeds[dice.below(seeds.size())];
            for (int i = dice.below(8); i >= 0; --i)
                file[dice.below(file.size())] = char(dice.below(256));
            RC_ASSERT(skeldalFault(file).toStdString() == "");
        }));
    }

    void kamenickyThatLooksLikeUtf8ComesBack()
    {
        Adventure adventure = blankAdventure();
        adventure.maps.first().texts = {{TextId(1), "ßář"}};
        QCOMPARE(throughSkeldal(adventure), adventure);
    }

    void eachKindOfLossHasOneSentence()
    {
        Adventure adventure = blankAdventure();
        adventure.assets = {{"mine.png"}};
        adventure.itemKinds = {{.name = "Item 0", .isPlaceholder = true}, {.name = "Rope"}};

        Map& map = adventure.maps.first();
        map.name = QString(31, u'n');
        map.texts = {{TextId(1), "Łódź “ą” 龍|…"}, {TextId(2), "C\u030Cech"}};
        map.floorPictures << "a long name.pcx";
        map.edit(SectorId(1)).note = "Trap";
        map.edit(map.start) = {.primary = PictureId(300), .flags = {}, .secondaryX = 101};
        map.niches = {{.side = map.start, .items = QList<ItemId>(9)}};
        map.monsters = QList<PlacedMonster>(255, {MonsterKindId(), map.start});

        const QTemporaryDir folder;
        const Losses losses = exportSkeldal(adventure, folder.filePath("LOSSES.MAP")).value();
        const QStringList expected{"sector 1",   "“mine.png”",      "“stone”",     "“a long name.pcx”",
                                   "“Ł”",        "“nnnn",           "300",         "101",
                                   "made solid", "at most 8 items", "not all 255", "“Item 0”"};
        QCOMPARE(losses.size(), expected.size());
        for (qsizetype i = 0; i < losses.size(); ++i)
            QVERIFY2(losses[i].toString().contains(expected[i]), qPrintable(losses[i].toString()));

        const Map back = throughSkeldal(adventure).maps.first();
        QCOMPARE(back.name, QString(30, u'n'));
        QCOMPARE(back.texts, (QList<MapText>{{TextId(1), "Lódz \"a\" ?/..."}, {TextId(2), "Čech"}}));
        QCOMPARE(back.side(back.start), (Side{.primary = PictureId(255), .flags = blocksAll, .secondaryX = 100}));
        QCOMPARE(back.niches.first().items.size(), 8);
    }
};

KOSTKA_TEST(TestSkeldalRoundTrip);

} // namespace kostka::dungeon

#include "tst_SkeldalRoundTrip.moc"
