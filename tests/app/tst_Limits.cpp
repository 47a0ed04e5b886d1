#include "libgame/core/Limits.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

namespace kostka::test {

/// Each limit is passed just, and by as much as a file can hold, while kostka-cli has 1 GiB of address space.
class TestLimits : public QObject
{
    Q_OBJECT

    static QByteArray list(const QByteArray& item, qint64 count) { return (item + ',').repeated(count - 1) + item; }
    static QByteArray fileFullOf(const QByteArray& item)
    {
        return list(item, (limits::fileBytes - 200) / (item.size() + 1));
    }

    static QByteArray dungeon(const QByteArray& sectors)
    {
        return R"({"format":"kostka-dungeon","version":2,"maps":[{"start":{"sector":1},"sectors":[)" + sectors + "]}]}";
    }

    static QByteArray fight(const QByteArray& combatants)
    {
        return R"({"format":"kostka-combat","version":1,"fight":{"combatants":[)" + combatants + "]}}";
    }

    /// The command's last word is a file that holds `content`.
    static void verifyRefused(const QString& command, const QByteArray& content, const QByteArray& input,
                              const QByteArray& cause)
    {
        const QTemporaryDir folder;
        QProcess process;
        process.setChildProcessModifier([] {
            constexpr rlimit gibibyte{1 << 30, 1 << 30};
            setrlimit(RLIMIT_AS, &gibibyte);
        });
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(KOSTKA_CLI, command.split(u' ') << written(folder.filePath("file"), content));
        process.write(input);
        process.closeWriteChannel();

        QVERIFY(process.waitForFinished());
        const QByteArray output = process.readAll();
        QVERIFY2(process.exitStatus() == QProcess::NormalExit && output.contains(cause), output.left(500));
    }

private slots:
    void aFile() { verifyRefused("dungeon info", QByteArray(limits::fileBytes + 1, ' '), {}, "64 MiB"); }

    void sectors()
    {
        verifyRefused("dungeon info", dungeon(list("{}", limits::sectors + 2)), {}, "65535");
        verifyRefused("dungeon info", dungeon(fileFullOf("{}")), {}, "65535");
        verifyRefused("dungeon info", dungeon(fileFullOf(R"({"at":[1,2,3]})")), {}, "65535");
        verifyRefused("dungeon info", R"({"rects":[{"x":0,"y":0,"w":2000000000,"h":2000000000}]})", {}, "65535");
    }

    void combatants()
    {
        verifyRefused("combat run", fight({}), "add Rat hp 1 x1000\nadd Cat hp 1\n", "1000 combatants");
        verifyRefused("combat run", fight(list(R"({"id":1})", limits::combatants + 1)), {}, "1000");
        verifyRefused("combat run", fight(fileFullOf(R"({"id":1})")), {}, "1000");
    }

    void dice()
    {
        verifyRefused("combat run", fight({}), "roll 1001d6\n", "1000 dice");
        verifyRefused("combat run", fight({}), "roll " + QByteArray("1d6+").repeated(100'000) + "1\n", "1000 dice");
    }

    void nesting()
    {
        verifyRefused("dungeon info", dungeon(QByteArray(limits::nesting, '[')), {}, "64 levels");
        verifyRefused("dungeon info", dungeon(QByteArray(limits::fileBytes - 200, '[')), {}, "64 levels");
    }

    void scriptSteps()
    {
        const QByteArray loop = R"({"do":{"kind":"random-jump","percent":100,"jump":0},"when":["map-entered"]})";
        verifyRefused("dungeon play", dungeon(R"({"type":"unused"},{"sides":[{"program":[)" + loop + "]},{},{},{}]}"),
                      "wait 1\nstatus\n", "endless script");
    }
};

KOSTKA_TEST(TestLimits);

} // namespace kostka::test

#include "tst_Limits.moc"
