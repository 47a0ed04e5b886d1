#include "libgame/combat/TableFile.h"
#include "libgame/combat/language/Language.h"
#include "libgame/core/files/JsonScan.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/AdventureSize.h"
#include "libgame/dungeon/formats/skeldal/SkeldalFiles.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTemporaryDir>

namespace kostka::dungeon {

/// What is built by editing stays small enough to be opened again.
class TestSizes : public QObject
{
    Q_OBJECT

    static Adventure corridorOf(int sectors)
    {
        std::vector<Cell> cells;
        cells.reserve(size_t(sectors));
        for (int x = 0; x < sectors; ++x)
            cells.push_back({x, 0});

        Adventure adventure = blankAdventure();
        drawSectors(adventure.maps.first(), cells).value();
        return adventure;
    }

    static Adventure withNotes(Adventure adventure, const QString& note)
    {
        for (const SectorId id : adventure.maps.first().sectorsInUse())
            adventure.maps.first().edit(id).note = note;
        return adventure;
    }

private slots:
    void theScanReckonsWithWhatRecordsReallyTake()
    {
        const auto reckoned = [](const QByteArray& key) {
            return size_t(scanJson("{\"" + key + "\":[{},{}]}")->memory - scanJson("{\"" + key + "\":[{}]}")->memory);
        };
        QVERIFY(reckoned("sectors") > sizeof(Sector));
        QVERIFY(reckoned("maps") > sizeof(Map));
        QVERIFY(reckoned("program") > sizeof(Line));
        QVERIFY(reckoned("item_kinds") > sizeof(ItemKind));
        QVERIFY(reckoned("monster_kinds") > sizeof(MonsterKind));
        QVERIFY(reckoned("creatures") > sizeof(combat::Creature));
        QVERIFY(reckoned("features") > sizeof(combat::Feature));
        QVERIFY(reckoned("riders") > sizeof(combat::Rider) && reckoned("defences") > sizeof(combat::Defence));
        QVERIFY(reckoned("damage") > sizeof(combat::DamagePart) && reckoned("skills") > sizeof(combat::Skill));
        QVERIFY(reckoned("spells") > sizeof(combat::KnownSpell));
        QVERIFY(reckoned("stored") > sizeof(combat::Stored));
        QVERIFY(reckoned("log") > sizeof(combat::LogEntry));
        QVERIFY(reckoned("combatants") > sizeof(combat::Combatant) && reckoned("effects") > sizeof(combat::Effect));
        QVERIFY(reckoned("prompts") > sizeof(combat::Prompt));
    }

    void damageInAnyMapIsFoundAtItsLine()
    {
        Adventure adventure = corridorOf(3);
        adventure.maps = QList<Map>(3, adventure.maps.constFirst());
        const QList<QByteArray> lines = writeAdventure(adventure).split('\n');

        for (qsizetype i = 3; i < lines.size() - 2; ++i) {
            QList<QByteArray> damaged = lines;
            damaged[i].prepend(i % 2 == 0 ? "?" : "?{");
            QCOMPARE(readAdventure(damaged.join('\n')).error().place.toString(), QString("line %1").arg(i + 1));
        }
    }

    void anEditThatWouldOverfillTheFileIsRefused()
    {
        const Adventure bare = corridorOf(1000);
        QVERIFY(SizeGuard().admit(bare, withNotes(bare, QString(10'000, u'x'))));

        const Adventure overfull = withNotes(bare, QString(200'000, u'x'));
        VERIFY_REFUSED(SizeGuard().admit(bare, overfull), "too large to be opened again");
        QVERIFY(SizeGuard().admit(overfull, withNotes(bare, QString(199'999, u'x'))));

        // Too near to tell without making the file.
        VERIFY_REFUSED(SizeGuard().admit(bare, withNotes(bare, QString(128'000, u'x'))), "128 MiB");
    }

    void smallEditsAddUp()
    {
        const Adventure bare = corridorOf(1000);
        SizeGuard guard;
        const Adventure before = withNotes(bare, QString(200'000, u'x'));
        const Adventure after = withNotes(bare, QString(201'000, u'x'));

        QVERIFY(guard.admit(before, after));
        QVERIFY(!guard.admit(after, withNotes(bare, QString(202'000, u'x'))));
    }

    void mapsAndScriptsAreCounted()
    {
        Adventure adventure = blankAdventure();
        adventure.maps = QList<Map>(limits::maps + 1, adventure.maps.constFirst());
        VERIFY_REFUSED(SizeGuard().admit({}, adventure), "1000 maps");

        adventure = blankAdventure();
        adventure.scripts.resize(51, {.source = QString(limits::scriptLength, u'#')});
        VERIFY_REFUSED(SizeGuard().admit({}, adventure), "10000000 characters");
    }

    void anUndoStepIsChargedForWhatItAloneHolds()
    {
        Adventure before = corridorOf(1000);
        before.assets = {{"a.png", AssetKind::Picture, QByteArray(limits::mebibyte, 'x')}};

        Adventure after = before;
        after.assets.prepend({"b.png", AssetKind::Picture, "x"});
        after.maps.first().edit(SectorId(5)).note = "x";
        QVERIFY(memoryOfChange(before, after) < 10'000);

        QVERIFY(memoryOfChange(before, withNotes(before, "x")) >= qint64(1000 * sizeof(Sector)));
        after.assets.clear();
        QVERIFY(memoryOfChange(before, after) >= limits::mebibyte);
    }

    void aSkeldalMapThatWouldBeRefusedIsNotWritten()
    {
        Adventure adventure = blankAdventure();
        adventure.maps.first().foreignBlocks.resize(limits::skeldalBlocks, {0x9000, {}});

        const QTemporaryDir folder;
        const QString path = test::written(folder.filePath("OLD.MAP"), "old");
        VERIFY_REFUSED(exportSkeldal(adventure, path), "Nothing was saved");
        QCOMPARE(test::contentOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"OLD.MAP"});
    }

    void aFullFightTakesNoMoreUntilItsLogIsForgotten()
    {
        using namespace combat;
        Table table = after(sampleTable(Random(1)), Start{}).value();
        while (table.fight.log.size() < limits::fightEntries)
            table.fight.log.append({combat::LogEvent::Rolled});
        VERIFY_REFUSED(after(table, RollDice{Dice::parse("d6").value()}), "300000");

        table = after(table, Store{StoredKind::Paused, "long"}).value();
        table = after(table, Forget{StoredKind::Paused, "long"}).value();
        QVERIFY(after(table, RollDice{Dice::parse("d6").value()}));
    }

    void aTypedLineHasALimit()
    {
        const combat::Table table;
        const QList<combat::Creature> bestiary;
        VERIFY_REFUSED(combat::parseRequest(QString(limits::lineLength + 1, u'x'), {table, bestiary}), "30000");
    }
};

KOSTKA_TEST(TestSizes);

} // namespace kostka::dungeon

#include "tst_Sizes.moc"
