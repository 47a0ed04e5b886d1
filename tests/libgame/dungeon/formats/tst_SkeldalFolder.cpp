#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/SkeldalBytes.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <QRegularExpression>

namespace kostka::dungeon {

using namespace test;

/// The files that lie beside a map.
class TestSkeldalFolder : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;

    QString path(const QString& name) const { return m_root->filePath("game/" + name); }
    QStringList names() const { return QDir(path({})).entryList(QDir::Files, QDir::Name); }
    Imported imported(const QString& name = "Tower.map") const { return importSkeldal(path(name)).value(); }

    QString exported(const Adventure& adventure, const QString& name = "OUT.MAP") const
    {
        return joined(exportSkeldal(adventure, path(name)).value());
    }

    static QString joined(const QList<Text>& sentences)
    {
        QString all;
        for (const Text& sentence : sentences)
            all += sentence.toString() + u'\n';
        return all;
    }

    QList<MapText> textsIn(const QByteArray& bytes) const
    {
        written(path("TOWER.txt"), bytes);
        return imported().adventure.maps.first().texts;
    }

    static QByteArray itemFile()
    {
        const QByteArray key = recordOf(
            222, {{0, "Kl\xa1\x87"},
                  {32, QByteArray(32, 'd')},
                  {64, le16(-1)},
                  {110, le16(2)},
                  {118, le16(3) + le16(4) + le16(5) + le16(9) + le16(8) + le16(2) + le16(6) + le16(7) + le16(99)},
                  {136, le16(10) + le16(11) + le16(12) + le16(13) + le16(-1) + le16(14)},
                  {154, le8(4)},
                  {156, le16(15) + le16(16)},
                  {190, le32(17) + le8(18) + le8(19) + le8(255)},
                  {221, "x"}});
        return fileOf({{1, padded("KEY.PCX", 8)}, {0x8001, key + padded({}, 222)}, {0x8002, padded("KEY.WAV", 8)}});
    }

    static QByteArray enemyFile()
    {
        return le32(256) + le32(376) +
               recordOf(376, {{0, "Krysa"},
                              {30, le16(1) + le16(2)},
                              {242, le16(3)},
                              {282, le16(9)},
                              {314, le16(4) + le16(17) + le16(5) + le16(6) + le16(7) + le8(0x84) + le8(1) + le16(8) +
                                        le8(10) + le8(11)},
                              {335, "KRYSA_7" + le32(12) + le8(8)},
                              {355, le8(13) + le16(14)},
                              {364, le8(-2) + le8(1) + le16(-1) + le8(15) + le16(40'000) + le16(16)}});
    }

private slots:
    /// The tower, with items 2 and 4 and monsters 5 and 17.
    void init()
    {
        m_root.emplace();
        QVERIFY(QDir().mkpath(path({})));

        RawMap tower = RawMap::tower();
        tower.blocks[0x800C] = le32(4) + le16(3) + le16(-5) + le16(0);
        tower.blocks[0x800F] = le16(2) + le16(5) + le16(3) + le16(17);
        written(path("Tower.map"), tower.file());
    }

    void textsAreKamenickyUnlessSavedAsUnicode()
    {
        const QList<MapText> expected{
            {TextId(0), "RANDOM A.MUS", "; poznámka\n"}, {TextId(12), "Příliš žluťoučký\nkůň; Ŕ"}, {TextId(3), ""}};
        const QByteArray dos = "; pozn\xa0mka\r\n0 RANDOM A.MUS\r\n\r\n 12\t P\xa9\xa1li\xa8 "
                               "\x91lu\x9fou\x87k\x98|k\x96\xa4; \xab\r\n3\r\n";
        QCOMPARE(textsIn(dos + "-1\r\n4 after the end"), expected);
        QCOMPARE(textsIn(dos + "\x1a"), expected);
        QCOMPARE(textsIn(QByteArray(dos).replace("MUS", padded("MUS", 5)).replace('\t', '\xff')), expected);

        using enum QStringConverter::Encoding;
        const QString unicode = "; poznámka\n0 RANDOM A.MUS\n12 Příliš žluťoučký|kůň; Ŕ\r3\r\n-1";
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE}) {
            QCOMPARE(textsIn(QStringEncoder(encoding).encode(unicode)), expected);
            QCOMPARE(textsIn(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(unicode)), expected);
        }

        exported(imported().adventure);
        QCOMPARE(contentOf(path("OUT.TXT")), "; pozn\xa0mka\r\n0 RANDOM A.MUS\r\n12 P\xa9\xa1li\xa8 "
                                             "\x91lu\x9fou\x87k\x98|k\x96\xa4; \xab\r\n3 \r\n-1\r\n");
    }

    void doubtfulTextsAreRemarkedOn()
    {
        QVERIFY(joined(imported().remarks).contains("Without Tower.TXT"));

        QCOMPARE(textsIn("1 old\nstray\n1 new\n"), (QList<MapText>{{TextId(1), "new"}}));
        QVERIFY(joined(imported().remarks).contains("such as line 2."));

        QVERIFY(!imported().encoding.isGuess());
    }

    void textsThatWindowsMayHaveSavedTakeAnotherEncoding()
    {
        textsIn("1 P\xf8\xedli\x9a");
        QVERIFY(imported().encoding.isGuess());
        QCOMPARE(imported().encoding.name, "Kamenický");

        const Imported chosen = importSkeldal(path("Tower.map"), "windows-1250").value();
        QCOMPARE(chosen.adventure.maps.first().texts, (QList<MapText>{{TextId(1), "Příliš"}}));
        QVERIFY(!chosen.encoding.isGuess());
        QCOMPARE(importSkeldal(path("Tower.map"), "Kamenický")->adventure, imported().adventure);
    }

    void aScrambledTextServesWhenThereIsNoPlainOne()
    {
        written(path("tower.Enc"), QByteArray::fromHex("37 e9 28 21 a1"));
        QCOMPARE(imported().adventure.maps.first().texts, (QList<MapText>{{TextId(7), "Hi"}}));
        QCOMPARE(textsIn("7 Plain").value(0).words, "Plain");
    }

    void placeholdersStandInAndAreNotExported()
    {
        const auto [adventure, remarks, encoding] = imported();
        QCOMPARE(adventure.maps.first().file, "Tower.map");
        QCOMPARE(adventure.itemKinds.size(), 5);
        QCOMPARE(adventure.itemKinds[4], (ItemKind{.name = "Item 4", .isPlaceholder = true}));
        QCOMPARE(adventure.monsterKinds,
                 (QList<MonsterKind>{{.id = MonsterKindId(17), .name = "Monster 17", .isPlaceholder = true}}));
        QVERIFY(joined(remarks).contains("Without ITEMS.DAT") && joined(remarks).contains("Without ENEMY.DAT"));

        QCOMPARE(exported(adventure), "");
        QCOMPARE(names(), (QStringList{"OUT.MAP", "OUT.TXT", "Tower.map"}));
    }

    void kindsAreReadFromTheirFilesAndWrittenBack()
    {
        written(path("items.dat"), itemFile());
        written(path("Enemy.Dat"), enemyFile());
        const Adventure adventure = readAdventure(writeAdventure(imported().adventure)).value();

        ItemKind key{.name = "Klíč",
                     .description = QString(32, u'd'),
                     .statChanges = {-1},
                     .leastStats = {0, 0, 0, 3},
                     .weight = 4,
                     .capacity = 5,
                     .itemClass = ItemClass::Special,
                     .slot = Slot::Hand,
                     .weaponClass = WeaponClass::Dagger,
                     .existsOnlyInUse = true,
                     .spell = 6,
                     .mana = 7,
                     .specialEvent = 10,
                     .freeValue = 13,
                     .keyNumber = -1,
                     .price = 17,
                     .icon = 11,
                     .appearance = 12,
                     .sound = 15,
                     .figurePositions = {14},
                     .flightPictures = {16},
                     .attackAnimation = 18,
                     .hitFrame = 19,
                     .nicheLift = 255,
                     .spare = payloadOf(itemFile(), 0x8001).first(222)};
        key.statChanges.back() = 2;
        QCOMPARE(adventure.itemKinds, (QList{key, ItemKind()}));

        const MonsterKind rat{.id = MonsterKindId(17),
                              .name = "Krysa",
                              .stats = {0, 0, 0, 0, 3},
                              .health = 4,
                              .speed = 5,
                              .sight = 6,
                              .fightDistance = 7,
                              .readinessToFlee = 10,
                              .behaviour = QFlags(Behaviour::Hears) | Behaviour::Shoots,
                              .traits = Trait::Bodiless,
                              .specproc = 16,
                              .spells = {ScriptId(1)},
                              .dialogueFlags = 15,
                              .loot = {ItemId(8)},
                              .money = 40'000,
                              .experience = 12,
                              .killBonus = 8,
                              .pictureStem = "KRYSA_7",
                              .frameCounts = {11},
                              .pictureCentres = {2},
                              .hitFrame = 13,
                              .palette = -2,
                              .sounds = {14},
                              .spare = enemyFile().sliced(8)};
        QCOMPARE(adventure.monsterKinds, QList{rat});

        QVERIFY(QFile::remove(path("items.dat")) && QFile::remove(path("Enemy.Dat")));
        QCOMPARE(exported(adventure), "");
        QCOMPARE(contentOf(path("ITEMS.DAT")), itemFile());
        QCOMPARE(contentOf(path("ENEMY.DAT")), enemyFile());
    }

    void aFileOfKindsNeverGivesWayToAPoorerOne()
    {
        const Adventure withPlaceholders = imported().adventure;
        written(path("items.dat"), itemFile());
        written(path("enemy.dat"), enemyFile());
        Adventure whole = imported().adventure;

        Adventure poorer = whole;
        poorer.itemBlocks.clear();
        poorer.monsterKinds.first().id = MonsterKindId(1);
        for (const Adventure& adventure : {withPlaceholders, poorer}) {
            const QString losses = exported(adventure);
            QVERIFY(losses.contains("existing ITEMS.DAT holds more") &&
                    losses.contains("existing ENEMY.DAT holds more"));
            QVERIFY(contentOf(path("items.dat")) == itemFile() && contentOf(path("enemy.dat")) == enemyFile());
        }

        whole.itemKinds.append({.name = "Lano"});
        QVERIFY(exported(whole).startsWith("Files beside the map were replaced."));
        QCOMPARE(imported().adventure.itemKinds, whole.itemKinds);
        QCOMPARE(contentOf(path("items.dat.BAK")), itemFile());
        QCOMPARE(names().filter(QRegularExpression("^(?!.*BAK)")),
                 (QStringList{"OUT.MAP", "OUT.TXT", "Tower.map", "enemy.dat", "items.dat"}));
    }

    void aDamagedFileOfKindsIsNamedAndPassedOver()
    {
        written(path("ITEMS.DAT"), fileOf({{0x8001, padded({}, 230)}}));
        written(path("ENEMY.DAT"), enemyFile().chopped(1));

        const auto [adventure, remarks, encoding] = imported();
        QVERIFY(joined(remarks).contains("ITEMS.DAT, block 0x8001, offset 242: "));
        QVERIFY(joined(remarks).contains("ENEMY.DAT, offset 8: "));
        QVERIFY(adventure.itemKinds.value(4).isPlaceholder && adventure.monsterKinds.value(0).isPlaceholder);
    }

    void noLinkLeadsOutOfTheFolder()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link makes a shortcut here.");
#endif
        const QString outside = written(m_root->filePath("outside.txt"), "1 Private");
        QVERIFY(QFile::link(outside, path("TOWER.TXT")));

        QVERIFY(imported().adventure.maps.first().texts.isEmpty());
        VERIFY_REFUSED(exportSkeldal(imported().adventure, path("Tower.map")), "not an ordinary file");
        QCOMPARE(contentOf(outside), "1 Private");
    }

    void furtherMapsGetSafeNamesAndTheWaysFollow()
    {
        const QStringList files{
            "first.map", "../../Věžička hradu.map", "out.map", "", "Cellar.map", "CELLAR.MAP", "C:\\nul", "ITEMS.DAT"};
        Adventure adventure;
        for (const QString& file : files) {
            Map map = blankAdventure().maps.first();
            map.name = map.file = file;
            map.edit(map.start).program = {
                {op::GoToMap{files[0]}}, {op::GoToMap{files[1]}}, {op::GoToMap{"CELLAR.map"}}};
            adventure.maps.append(map);
        }

        QVERIFY(exported(adventure).contains("other file names, such as “VEZICKAH.MAP”"));
        QCOMPARE(names().filter(".MAP", Qt::CaseInsensitive),
                 (QStringList{"CELLAR_2.MAP", "Cellar.map", "ITEMS.MAP", "MAP.MAP", "NUL_2.MAP", "OUT.MAP", "OUT_2.MAP",
                              "Tower.map", "VEZICKAH.MAP"}));
        QCOMPARE(QDir(m_root->path()).entryList(QDir::Files), QStringList());

        const Map second = imported("VEZICKAH.MAP").adventure.maps.first();
        QCOMPARE(second.name, files[1]);
        QCOMPARE(second.side(second.start).program,
                 (Program{{op::GoToMap{"OUT.MAP"}}, {op::GoToMap{"VEZICKAH.MAP"}}, {op::GoToMap{"CELLAR.map"}}}));
    }

    void pathsThatCannotServeAreRefused()
    {
        VERIFY_REFUSED(importSkeldal(path("NONE.MAP")), "NONE.MAP: There is no such file.");
        VERIFY_REFUSED(importSkeldal(written(path("BAD.MAP"), "<BLOCK>")),
                       QDir::toNativeSeparators("game/BAD.MAP, offset 0"));
        VERIFY_REFUSED(exportSkeldal(blankAdventure(), path("none/OUT.MAP")), "cannot be saved");
        VERIFY_REFUSED(exportSkeldal(blankAdventure(), path("items.dat")), "uses this name for another file");
    }

    void anExportKeepsAFileThatTheUserDidNotName()
    {
        const QTemporaryDir folder;
        test::written(folder.filePath("notes.txt"), "Buy milk.");
        for (int time = 0; time < 2; ++time)
            QVERIFY(exportSkeldal(blankAdventure(), folder.filePath("notes.map")));

        const QStringList copies = QDir(folder.path()).entryList({"*.BAK"});
        QCOMPARE(copies.size(), 1);
        QCOMPARE(test::contentOf(folder.filePath(copies.first())), "Buy milk.");

        test::written(folder.filePath("notes.txt"), "Buy bread.");
        QVERIFY(exportSkeldal(blankAdventure(), folder.filePath("notes.map")));
        QCOMPARE(test::contentOf(folder.filePath(copies.first())), "Buy milk.");
        QCOMPARE(test::contentOf(folder.filePath(copies.first() + u'2')), "Buy bread.");
    }
};

KOSTKA_TEST(TestSkeldalFolder);

} // namespace kostka::dungeon

#include "tst_SkeldalFolder.moc"
