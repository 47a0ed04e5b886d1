#include "tests/support/Cli.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QProcess>
#include <QTemporaryDir>

namespace kostka::test {

class TestCommandLine : public QObject
{
    Q_OBJECT

    static QString cellar() { return dataFile("version-1/cellar.kdungeon"); }

private slots:
    void everyLevelHasHelpWithAnExample()
    {
        for (const QString words : {"",
                                    "szewc",
                                    "szewc move",
                                    "szewc solve",
                                    "szewc match",
                                    "szewc show",
                                    "battle",
                                    "battle move",
                                    "battle match",
                                    "battle texts",
                                    "battle translate",
                                    "audio",
                                    "audio convert",
                                    "dungeon",
                                    "dungeon info",
                                    "dungeon convert",
                                    "dungeon check",
                                    "dungeon play",
                                    "dungeon solve",
                                    "dungeon generate",
                                    "combat",
                                    "combat import",
                                    "combat list",
                                    "combat spells",
                                    "combat run"}) {
            const CliRun help = runCli(words.split(u' ', Qt::SkipEmptyParts) << "--help");
            QCOMPARE(help.exitCode, 0);
            QVERIFY2(help.output.startsWith("Usage: kostka-cli " + words.toUtf8()) && help.output.contains("Example:"),
                     help.output);
        }
    }

    void aFileThatACommandReplacesIsKept()
    {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("mine.kdungeon"), contentOf(cellar()));
        const auto generate = [&](const QStringList& options) {
            return runCli(QStringList{"dungeon", "generate", "--sectors", "40", path} + options);
        };

        QVERIFY(generate({}).errors.contains("mine.kdungeon.BAK"));
        const QByteArray first = contentOf(path);
        QCOMPARE(generate({}).errors, "");
        QCOMPARE(generate({"--seed", "1"}).exitCode, 0);
        QCOMPARE(generate({"--seed", "2", "--overwrite"}).errors, "");
        QCOMPARE(contentOf(path + ".BAK"), contentOf(cellar()));
        QCOMPARE(contentOf(path + ".BAK2"), first);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);

        for (const QStringList& words : {QStringList{"dungeon", "convert", cellar(), "a.kdungeon"},
                                         {"dungeon", "convert", cellar(), "a.map"},
                                         {"combat", "convert", dataFile("monsters.json"), "a.csv"},
                                         {"audio", "generate", "door", "a.wav"}}) {
            const QString out = written(folder.filePath(words.last()), "mine");
            QCOMPARE(runCli(words.first(3) << out).exitCode, 0);
            QCOMPARE(contentOf(out + ".BAK"), "mine");
        }

        const QString save = written(folder.filePath("a.ksave"), "mine");
        QCOMPARE(runCli({"dungeon", "play", cellar()}, "save " + save.toUtf8() + "\nturn-left\nsave " + save.toUtf8())
                     .exitCode,
                 0);
        QCOMPARE(runCli({"dungeon", "play", save}, "turn-left\nsave " + save.toUtf8()).exitCode, 0);
        QCOMPARE(QDir(folder.path()).entryList({"a.ksave*"}), (QStringList{"a.ksave", "a.ksave.BAK"}));
    }

    void wrongUsageExitsWith2()
    {
        for (const auto& [words, cause] : {std::pair{"", "missing"},
                                           {"chess", "chess"},
                                           {"szewc show", "FILE is missing"},
                                           {"szewc move --ms soon", "soon"},
                                           {"szewc move --level grandmaster", "classic"},
                                           {"battle move --fast", "fast"},
                                           {"dungeon convert a b.doc", ".kdungeon"},
                                           {"dungeon info a b", "too many"}}) {
            const CliRun refused = runCli(QString(words).split(u' ', Qt::SkipEmptyParts));
            QCOMPARE(refused.exitCode, 2);
            QVERIFY2(refused.output.isEmpty() && refused.errors.contains(cause), refused.errors);
        }
    }

    void badInputExitsWith1AndNamesThePlace()
    {
        const CliRun missing = runCli({"dungeon", "info", "absent.kdungeon"});
        QCOMPARE(missing.exitCode, 1);
        QVERIFY(missing.errors.contains("absent.kdungeon: There is no such file"));

        const CliRun badLine = runCli({"szewc", "move"}, "torus 1 1 1 0\r\n\rtorus 1 1 1 1\n");
        QCOMPARE(badLine.exitCode, 1);
        QVERIFY(badLine.output.startsWith("v,0,0\t"));
        QVERIFY2(badLine.errors.contains("standard input, line 3: Every edge is drawn"), badLine.errors);
    }

    void eachLineIsAnsweredAtOnce()
    {
        QProcess process;
        process.start(KOSTKA_CLI, {"szewc", "move", "--ms", "1000", "--level", "classic"});
        process.write("flat 1 1 11 01\t0 0\n");

        QVERIFY(process.waitForReadyRead());
        QVERIFY(process.readLine().startsWith("v,0,0\t"));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }

    void theDesktopProgramWithNoDisplayNamesTheWayOut()
    {
        QProcess process;
        process.start("env", {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM", KOSTKA_PROGRAM});
        QVERIFY(process.waitForFinished());

        const QByteArray errors = process.readAllStandardError();
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(errors.contains("kostka-cli") && errors.contains("xvfb-run"));
    }
};

KOSTKA_TEST(TestCommandLine);

} // namespace kostka::test

#include "tst_CommandLine.moc"
