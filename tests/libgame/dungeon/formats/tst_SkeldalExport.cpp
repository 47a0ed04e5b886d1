#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "libgame/dungeon/generate/Generator.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/Corridor.h"
#include "tests/support/dungeon/SkeldalBytes.h"

#include <QTemporaryDir>
#include <QtEndian>

namespace kostka::dungeon {

/// What the original game makes of the files.
class TestSkeldalExport : public QObject, private Corridor
{
    Q_OBJECT

    static constexpr int kindSize = 376;

    std::optional<QTemporaryDir> m_folder;

    QString exported()
    {
        QString losses;
        const Losses all = exportSkeldal(adventure, m_folder->filePath("OUT.MAP")).value();
        for (const Text& loss : all)
            losses += loss.toString();
        return losses;
    }

    QByteArray fileCalled(const QString& name) const { return test::contentOf(m_folder->filePath(name)); }
    Adventure reimported() const { return importSkeldal(m_folder->filePath("OUT.MAP")).value().adventure; }

    /// The names of the placed monsters, as the game finds them in the bytes. One that it drops, or stops at, is "?".
    QStringList monstersInGame() const
    {
        const QByteArray file = fileCalled("OUT.MAP");
        const QByteArray own = test::payloadOf(file, 0x8011);
        const QByteArray kinds = own.isEmpty() ? fileCalled("ENEMY.DAT").sliced(8) : own;
        const QByteArray placed = test::payloadOf(file, 0x800F);

        QStringList names;
        for (qsizetype i = 0; i < placed.size(); i += 4) {
            const int id = qFromLittleEndian<quint16>(placed.constData() + i + 2) & 0xfff;
            names << "?";
            for (qsizetype start = 0; start < kinds.size() && id < kinds.size() / kindSize; start += kindSize) {
                const char* kind = kinds.constData() + start;
                if (qFromLittleEndian<qint16>(kind + 316) == id && qFromLittleEndian<qint16>(kind + 318) >= 1)
                    names.last() = QString::fromLatin1(kind);
            }
        }
        return names;
    }

    QStringList monstersInKostka()
    {
        QStringList names;
        for (const PlacedMonster& monster : std::as_const(map().monsters))
            names << adventure.monsterKind(map(), monster.kind)->name;
        return names;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        rebuild();
    }

    void anImportedPlateHasAnEmptyMask()
    {
        test::RawMap raw = test::RawMap::corridor(4);
        raw.setSector(2, 3, test::le8(13) + test::le8(7) + test::le8(1));
        raw.setSector(2, 14, test::le16(3));
        raw.setSide(3, 1, 8, test::le32(0x21e));
        test::written(m_folder->filePath("OUT.MAP"), raw.file());

        startOver(reimported());
        play("forward");
        QVERIFY(!world().map().side(at(3, East)).flags.testFlag(SideFlag::PrimaryVisible));
        QCOMPARE(play("forward, forward"), 3);

        exported();
        QCOMPARE(test::blocksOf(fileCalled("OUT.MAP")), test::blocksOf(raw.file()));
    }

    void aPlateWiredToADoorWorksThereToo()
    {
        QVERIFY(placeDoor(map(), at(3, East)));
        shape(2, SectorType::PlateUp);
        QVERIFY(wireFloor(map(), SectorId(2), at(3, East)));
        tell(at(2, North), "unasked", Trigger::ActionReceived);
        line(at(8), op::SendAction{{ActionCode::None, at(2, East)}});
        lay(1, {.name = "Stone"});
        exported();

        startOver(reimported());
        QVERIFY(!map().sector(SectorId(2)).plateMask);
        QCOMPARE(map().sector(SectorId(2)).target, at(2, South));
        QCOMPARE(play("take, forward, wait 9, forward, wait 9, forward"), 3);
        QCOMPARE(play("back, drop stone, forward, wait 9, forward"), 4);
        QVERIFY(!log().contains("unasked"));
    }

    void theWineCellarOfOurAdventureOpensThereToo()
    {
        adventure = ownAdventure();
        const std::vector<SectorId> ids = map().sectorsInUse();
        const SectorId plate = *std::ranges::find_if(ids, [&](SectorId id) { return map().sector(id).isPlate(); });
        const Place gate = map().sector(plate).target;
        exported();

        startOver(reimported());
        restart({}, {.start = Place{plate}, .peaceful = true});
        QVERIFY(world().map().side(gate).flags.testFlag(SideFlag::BlocksParty));
        play("wait 9");
        QVERIFY(!world().map().side(gate).flags.testFlag(SideFlag::BlocksParty));
    }

    void theGameLoadsEveryMonsterOfAGeneratedDungeon()
    {
        for (const quint64 seed : {2, 3, 21}) {
            m_folder.emplace();
            adventure = generateAdventure(40, Random(seed)).value();
            exported();
            QVERIFY(!map().monsters.isEmpty());
            QCOMPARE(monstersInGame(), monstersInKostka());
            QCOMPARE(reimported().monsterKinds.first().id, MonsterKindId(0));
        }
    }

    void monstersAreFoundInAFileOfKindsThatStays()
    {
        for (const char* name : {"Rat", "Bat", "Cat"})
            placeMonster(map(), at(3 + int(map().monsters.size())), addMonsterKind(adventure, {.name = name}));
        exported();
        QCOMPARE(monstersInGame(), (QStringList{"Rat", "Bat", "Cat"}));

        adventure.monsterKinds.removeAt(1);
        map().monsters.removeAt(1);
        QVERIFY(exported().contains("ENEMY.DAT holds more"));
        QCOMPARE(monstersInGame(), (QStringList{"Rat", "Cat"}));
    }

    void aMapWithKindsOfItsOwnTakesTheOthersAlong()
    {
        map().monsterKinds = {{.id = MonsterKindId(0), .name = "Own"}};
        placeMonster(map(), at(3), MonsterKindId(0));
        addMonsterKind(adventure, {.name = "Unused"});
        placeMonster(map(), at(4), addMonsterKind(adventure, {.name = "Shared", .speed = 0}));
        exported();
        QCOMPARE(monstersInGame(), (QStringList{"Own", "Shared"}));
    }

    void aTestForAnItemFromAfarIsNamedAsALoss()
    {
        line(at(5), op::IfItem{.item = own({.name = "Idol"}), .anywhere = true}, Trigger::ActionReceived);
        QVERIFY(exported().contains("a line in sector 5"));
    }

    void theCommentsAmongTheTextsAreWrittenBack()
    {
        const QByteArray texts = "; Music\r\n0 A.MUS\r\n; Hall\r\n;; draft\r\n1 Hello\r\n-1\r\n";
        exported();
        test::written(m_folder->filePath("OUT.TXT"), texts);
        adventure = reimported();
        m_folder.emplace();
        exported();
        QCOMPARE(fileCalled("OUT.TXT"), texts);
    }
};

KOSTKA_TEST(TestSkeldalExport);

} // namespace kostka::dungeon

#include "tst_SkeldalExport.moc"
