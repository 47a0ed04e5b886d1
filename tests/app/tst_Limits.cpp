#include "libgame/combat/bestiary/import/Import.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/Json.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/formats/skeldal/Container.h"
#include "libgame/dungeon/generate/Generator.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

namespace kostka::test {

/// Each limit is passed just, and by far, while kostka-cli has 1 GiB of address space.
class TestLimits : public QObject
{
    Q_OBJECT

    static QByteArray list(const QByteArray& item, qint64 count) { return (item + ',').repeated(count - 1) + item; }
    static QByteArray mebibytesOf(const QByteArray& item, qint64 mebibytes)
    {
        return list(item, (mebibytes * limits::mebibyte - 200) / (item.size() + 1));
    }
    static QByteArray fileFullOf(const QByteArray& item) { return mebibytesOf(item, limits::fileMebibytes); }

    static QByteArray adventure(const QByteArray& maps, const QByteArray& more = {})
    {
        return R"({"format":"kostka-dungeon","version":2,"maps":[)" + maps + ']' + more + '}';
    }
    static QByteArray map(const QByteArray& sectors) { return R"({"start":{"sector":1},"sectors":[)" + sectors + "]}"; }
    static QByteArray dungeon(const QByteArray& sectors) { return adventure(map(sectors)); }
    static QByteArray fight(const QByteArray& combatants, const QByteArray& more = {})
    {
        return R"({"format":"kostka-combat","version":1,"fight":{"combatants":[)" + combatants + ']' + more + "}}";
    }
    static QByteArray monster(const QByteArray& more)
    {
        return "<monster><name>Ox</name><hp>5</hp>" + more + "</monster>";
    }

    /// Both streams. The word FILE in the command, or else a further word, stands for a file that holds `content`.
    static QByteArray outputOf(const QString& command, const QByteArray& content, const QByteArray& input = {})
    {
        const QTemporaryDir folder;
        QStringList words = (command.contains("FILE") ? command : command + " FILE").split(u' ');
        words.replaceInStrings("FILE", written(folder.filePath("file"), content));

        QProcess process;
        process.setChildProcessModifier([] {
            constexpr rlimit gibibyte{1 << 30, 1 << 30};
            setrlimit(RLIMIT_AS, &gibibyte);
        });
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(KOSTKA_CLI, words);
        process.write(input);
        process.closeWriteChannel();

        const bool hasEnded = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return hasEnded ? process.readAll() : "The program has crashed.";
    }

    static void verifySays(const QString& command, const QByteArray& content, const QByteArray& input,
                           const QByteArray& words)
    {
        const QByteArray output = outputOf(command, content, input);
        QVERIFY2(output.contains(words), words + " is not in: " + output.left(500));
    }

private slots:
    void aFile()
    {
        verifySays("dungeon info", QByteArray(limits::fileBytes + 1, ' '), {}, "128 MiB");
        verifySays("combat import", QByteArray(limits::textBytes + 1, 'a'), {}, "64 MiB");
        verifySays("szewc show", QByteArray(limits::textBytes + 1, 'a'), {}, "64 MiB");
    }

    void threeLargeMapsWithAllThePicturesOpenAgain()
    {
        dungeon::Adventure large = dungeon::generateAdventure(60'000, Random(1)).value();
        large.maps = QList<dungeon::Map>(3, large.maps.first());
        large.assets = {{"wall.png", dungeon::AssetKind::Picture, QByteArray(23 * limits::mebibyte, 'x')}};

        const QByteArray bytes = dungeon::writeAdventure(large);
        QVERIFY(bytes.size() > 64 * limits::mebibyte);
        verifySays("dungeon info", bytes, {}, "\"sectors\":");
    }

    /// 64 MiB was the limit for version 2, and its sectors were about as long as this one, or longer.
    void theMostSectorsThatVersion2CouldHoldOpen()
    {
        const QByteArray sector =
            "\n\t\t\t\t"
            R"({"at": [10, 10, 0], "exits": [0, 1000, 0, 1000], "sides": [{}, "open", {}, "open"]})";
        const int maps = int(64 * limits::mebibyte / (sector.size() + 1) / 61'000);
        verifySays("dungeon info", adventure(list(map(list(sector, 61'000)), maps)), {}, "\"sectors\":");
    }

    void sectors()
    {
        verifySays("dungeon info", dungeon(list("{}", limits::sectors + 2)), {}, "65535");
        verifySays("dungeon info", dungeon(fileFullOf("{}")), {}, "65535");
        verifySays("dungeon info", R"({"rects":[{"x":0,"y":0,"w":2000000000,"h":2000000000}]})", {}, "65535");
    }

    void maps()
    {
        verifySays("dungeon info", adventure(list(map("{},{}"), limits::maps)), {}, "\"sectors\":");
        verifySays("dungeon info", adventure(list(map("{},{}"), limits::maps + 1)), {}, "at most 1000");
    }

    void dataThatWouldTakeTooMuchMemory()
    {
        verifySays("dungeon info", adventure(mebibytesOf("{}", 4)), {}, "768 MiB");
        verifySays("dungeon info", adventure(list(map(list("{}", 65'000)), 40)), {}, "768 MiB");
        verifySays("dungeon info", adventure(map("{}"), R"(,"monster_kinds":[)" + list("{}", 700'000) + ']'), {},
                   "768 MiB");

        verifySays("dungeon info", adventure("{\"name\":\"ž" + QByteArray(40 * limits::mebibyte, 'a') + "\"}"), {},
                   "768 MiB");

        const QByteArray tinyLists = mebibytesOf("[0]", 60);
        verifySays("dungeon info", adventure(tinyLists), {}, "768 MiB");
        verifySays("dungeon info", R"({"rects":[)" + tinyLists + "]}", {}, "768 MiB");
        verifySays("combat import", '[' + tinyLists + ']', {}, "100000");
    }

    void oneNoteOnEverySquare()
    {
        const QByteArray corridorA = QByteArray::number(('a' << 24) + 4);
        const QByteArray cells = list('[' + list(corridorA, 200) + ']', 200);
        verifySays("dungeon info",
                   R"({"rooms":[],"cells":[)" + cells + "],\"corridor_features\":{\"a\":{\"detail\":\"" +
                       QByteArray(50'000, 'x') + "\"}}}",
                   {}, "768 MiB");
    }

    void scripts()
    {
        const QByteArray script = "{\"source\":[\"" + QByteArray(limits::scriptLength, '#') + "\"]}";
        const int count = limits::allScriptsLength / limits::scriptLength + 1;
        verifySays("dungeon info", adventure(map("{}"), R"(,"scripts":[)" + list(script, count) + ']'), {}, "10000000");
    }

    void skeldalBlocks()
    {
        const QList<dungeon::ForeignBlock> blocks(limits::skeldalBlocks + 1, {0x9000, {}});
        verifySays("dungeon info", dungeon::skeldal::Container::write(blocks), {}, "10000 blocks");
    }

    void combatants()
    {
        verifySays("combat run", fight({}), "add Rat hp 1 x1000\nadd Cat hp 1\n", "1000 combatants");
        verifySays("combat run", fight(list(R"({"id":1})", limits::combatants + 1)), {}, "1000");
        verifySays("combat run", fight(fileFullOf(R"({"id":1})")), {}, "1000");
    }

    void dice()
    {
        verifySays("combat run", fight({}), "roll 1001d6\n", "1000 dice");
        verifySays("combat run", fight({}), "roll " + QByteArray("1d6+").repeated(7'000) + "1\n", "1000 dice");
    }

    void aLongLineIsRefusedWholeAndTheNextIsRead()
    {
        for (const qint64 length : {limits::lineLength + 1, 1'000'000}) {
            const QByteArray output = outputOf("combat run", fight({}), QByteArray(length, 'x') + "\r\nnonsense\n");
            QCOMPARE(output.count('\n'), 2);
            QVERIFY2(output.contains("line 1: The line is longer than the limit of 30000"), output);
            QVERIFY2(output.contains("line 2: There is no command"), output);
        }
        verifySays("combat run", fight({}), QByteArray("roll 7").leftJustified(limits::lineLength) + '\n', "7");
        verifySays("dungeon play", dungeon("{},{}"), QByteArray(1'000'000, ' '), "30000");
    }

    void nesting()
    {
        verifySays("dungeon info", dungeon(QByteArray(limits::nesting, '[')), {}, "64 levels");
        verifySays("dungeon info", dungeon(QByteArray(limits::fileBytes - 200, '[')), {}, "64 levels");
        verifySays("combat import", QByteArray(100'000, '[') + QByteArray(100'000, ']'), {}, "64 levels");
    }

    void nestedXml()
    {
        const auto nested = [](const QByteArray& tag, int depth) {
            return monster(tag.repeated(depth) + QByteArray("</a>").repeated(depth));
        };
        verifySays("combat import", nested("<a>", limits::nesting - 1), {}, "Ox\t5");
        verifySays("combat import", nested("<a>", limits::nesting), {}, "64 levels");
        verifySays("combat import", nested("<a>", 100'000), {}, "64 levels");
        verifySays("combat import",
                   "\xFF\xFE" + nested(R"(<a b="/>">)", 100'000).replace("", QByteArrayView("\0", 1)).sliced(1), {},
                   "64 levels");
        verifySays("combat import", monster(QByteArray("<!-- <a> --><b/><c><![CDATA[<a>]]></c>").repeated(100)), {},
                   "Ox\t5");
    }

    void xmlOfManySmallParts()
    {
        verifySays("combat import", "<monster" + QByteArray(" a=''").repeated(1001) + "/>", {}, "1000 attributes");
        verifySays("combat import", monster(QByteArray(limits::cells, '&')), {}, "4000000 elements");
    }

    void xmlEntities()
    {
        const auto usedSoOften = [](int times) {
            return "<!DOCTYPE monster [<!ENTITY e \"" + QByteArray(4000, 'x') + "\">]>" +
                   monster("<description>&amp;" + QByteArray("&e;").repeated(times) + "</description>");
        };
        verifySays("combat import", usedSoOften(100), {}, "Ox\t5");
        verifySays("combat import", usedSoOften(limits::entityUses + 1), {}, "10000 times");
        verifySays("combat import", usedSoOften(300'000), {}, "10000 times");
    }

    void recordsOfCreatures()
    {
        const QByteArray record = R"({"name":"Ox","hit_points":5})";
        for (const QByteArray& file :
             {"name,hp\n" + QByteArray("a,1\n").repeated(10 * limits::mebibyte / 4),
              "<compendium>" + QByteArray("<pc/>").repeated(limits::records + 1) + "</compendium>",
              '[' + list(record, limits::records + 1) + ']', (record + '\n').repeated(limits::records + 1)})
            verifySays("combat import", file, {}, "100000");

        verifySays("combat import", "name,hp\n" + QByteArray(limits::cells, ','), {}, "4000000 cells");

        const QByteArray longText(limits::recordMebibytes * limits::mebibyte, 'x');
        for (const QByteArray& file : {"name,hp,type\nOx,5," + longText, monster("<type>" + longText + "</type>"),
                                       record.chopped(1) + ",\"type\":\"" + longText + "\"}"})
            verifySays("combat import", file, {}, "8 MiB");
    }

    void scriptSteps()
    {
        const QByteArray loop = R"({"do":{"kind":"random-jump","percent":100,"jump":0},"when":["map-entered"]})";
        verifySays("dungeon play", dungeon(R"({"type":"unused"},{"sides":[{"program":[)" + loop + "]},{},{},{}]}"),
                   "wait 1\nstatus\n", "endless script");
    }

    void unknownKeysOfTheRingAreRefused()
    {
        const auto placed = [](const QByteArray& ring, const QByteArray& acting) {
            return fight(R"({"id":1,"name":"Ann"})",
                         R"(,"last_id":1,"round":1,"ring":[)" + ring + R"(],"acting":)" + acting);
        };
        const QByteArray ann = R"({"combatant":1})";
        const QByteArray noted = R"({"combatant":1,"note":"x"})";

        verifySays("combat run", placed(ann, ann), "status\n", "Ann");
        verifySays("combat run", placed(noted, ann), {}, "fight.ring[0].note: There is no such field");
        verifySays("combat run", placed(ann, noted), {}, "fight.acting.note: There is no such field");
        verifySays("combat run", placed(R"({"combatant":1,"effect":1})", ann), {}, "either a combatant or an effect");
    }

    void escapeCodesReachNoTerminal()
    {
        const QByteArray library = "[{\"name\":\"Ox\\u001b]0;x\\u0007\\u009b2J\",\"hit_points\":5},"
                                   "{\"name\":\"Elk\\u001b[2J\",\"hit_points\":\"\\u001b[1m\"}]";
        const QString run = "combat run --library FILE";

        for (const QByteArray& output :
             {outputOf("combat import", library), outputOf(run, library, "add Ox\nstart\nshow Ox\n\x1b[2J\n")}) {
            QVERIFY2(output.contains(R"(Ox\u001b]0;x\u0007\u009b2J)"), output);
            QVERIFY2(!output.contains('\x1b') && !output.contains('\a') && !output.contains("\xC2\x9B"), output);
        }

        const QByteArray status = outputOf(run + " --json", library, "add Ox\nstatus\n").trimmed().split('\n').last();
        QCOMPARE(parseJson(status).value()["order"][0].toString(), "Ox\x1b]0;x\a\u009b2J");
    }

    void formulasReachNoSpreadsheetAndComeBack()
    {
        const QByteArray table = outputOf(
            "combat import",
            "[{\"name\":\"=1+1\",\"hit_points\":5,\"dexterity\":8},{\"name\":\"\\\"=2\\\"\",\"hit_points\":6}]");
        QCOMPARE(table, "name\tmax_hp\tac\tinit_mod\tcr\n'=1+1\t5\t\t-1\t\n\"\"\"=2\"\"\"\t6\t\t\t\n");

        const QList<combat::Creature> creatures = combat::importCreatures(table).value().creatures;
        QCOMPARE(creatures.value(0).name + creatures.value(1).name, "=1+1\"=2\"");
    }
};

KOSTKA_TEST(TestLimits);

} // namespace kostka::test

#include "tst_Limits.moc"
