#include "libgame/core/files/Json.h"
#include "tests/support/Cli.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace kostka::test {

class TestCombatCommandLine : public QObject
{
    Q_OBJECT

private slots:
    void aRunningTrackerGoesOnFromWhatAnotherProgramSaved()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("camp.kcombat");
        QProcess tracker;
        tracker.start(KOSTKA_CLI, {"combat", "run", "--json", path});
        const auto say = [&](const QByteArray& line) {
            tracker.write(line + "\nstatus\n");
            return tracker.waitForReadyRead() ? tracker.readAllStandardOutput() : QByteArray();
        };

        QVERIFY(say("add Ann hp 20 pc").contains("Ann"));
        QCOMPARE(runCli({"combat", "run", path}, "add Bob hp 9 pc\n").exitCode, 0);
        QVERIFY(say("undo").contains("Bob"));
        QVERIFY(say("add Cid hp 7 pc").contains("Bob"));
        QVERIFY(contentOf(path).contains("Bob") && contentOf(path).contains("Cid"));

        written(path, "half a thought");
        tracker.write("add Dan hp 7 pc\n");
        tracker.closeWriteChannel();
        QVERIFY(tracker.waitForFinished());
        QCOMPARE(contentOf(path), "half a thought");
        QVERIFY(tracker.readAllStandardError().contains("Another program has changed"));
    }

    void combatMapCountsWallsAndDoors()
    {
        const QJsonObject map =
            QJsonDocument::fromJson(runCli({"combat", "map", dataFile("generators/secret-niche.tsv")}).output).object();
        QVERIFY(map["columns"].toInt() > 2 && map["rows"].toInt() > 2 && map["walls"].toInt() > 4);
        QCOMPARE(map["doors"].toInt(), 2);
        QCOMPARE(map["secret_doors"].toInt(), 2);

        const CliRun refused = runCli({"combat", "map", dataFile("version-1/ambush.kcombat")});
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.errors.contains("ambush.kcombat") && refused.errors.contains("no map"));
    }

    void combatImportPrintsATable()
    {
        QCOMPARE(
            runCli({"combat", "import", dataFile("monsters.json")}).output,
            "name\tmax_hp\tac\tinit_mod\tcr\nGoblin\t7\t15\t2\t1/4\nŽabí král\t120\t13\t-1\t6\nDust Mote\t1\t\t\t\n");
    }

    void creaturesAndSpellsArePrintedAsJson()
    {
        const auto named = [&](const QStringList& arguments, const QString& name) {
            for (const QByteArray& line : runCli(QStringList{"combat"} + arguments).output.split('\n')) {
                if (const QJsonObject record = QJsonDocument::fromJson(line).object(); record["name"] == name)
                    return QJsonValue(record);
            }
            return QJsonValue();
        };

        const QJsonValue hound = named({"list", "--rules", "5e"}, "Hell Hound");
        QCOMPARE(hound["saves"]["str"], 3);
        QCOMPARE(hound["immunities"][0], "fire");
        QCOMPARE(hound["actions"][0]["to_hit"], 5);
        QCOMPARE(hound["actions"][0]["damage"][1]["dice"], "2d6");
        QCOMPARE(hound["actions"][1]["name"], "Fire Breath");
        QCOMPARE(hound["actions"][1]["save"]["dc"], 12);

        QCOMPARE(named({"spells", "--rules", "5e-2024"}, "Fireball")["damage"][0]["dice"], "8d6");
        QVERIFY(named({"import", "--json", dataFile("monsters.json")}, "Dust Mote")["ac"].isNull());
        QCOMPARE(runCli({"combat", "list", "--rules", "chess"}).exitCode, 2);
    }

    void combatConvertTakesACorrectedMapping()
    {
        const QTemporaryDir folder;
        const QString table = written(folder.filePath("herd.csv"), "Ox,45,3\n");
        const QString json = folder.filePath("herd.json");

        QCOMPARE(runCli({"combat", "convert", table, json}).exitCode, 1);
        QCOMPARE(runCli({"combat", "convert", "--columns", "name,luck", table, json}).exitCode, 2);
        QCOMPARE(runCli({"combat", "convert", "--columns", "name,hp,dex", "--dex", "score", table, json}).exitCode, 0);
        QVERIFY(runCli({"combat", "import", json}).output.endsWith("Ox\t45\t\t-4\t\n"));
    }

    void anImportSaysWhatItLeftOutAndSucceeds()
    {
        const QTemporaryDir folder;
        const QString table = written(folder.filePath("herd.csv"), "name,hp,ac,mood\nOx,many,11,calm\n");
        const CliRun import = runCli({"combat", "import", table});
        QCOMPARE(import.exitCode, 0);
        QVERIFY(import.output.endsWith("Ox\t\t11\t\t\n"));
        QVERIFY2(import.errors.contains("left out: mood: ") && import.errors.contains("left out: line 2 (Ox), hp: "),
                 import.errors);
    }

    void combatRunSpeaksJsonAndGoesOnAfterARefusal()
    {
        const CliRun fight = runCli(
            {"combat", "run", "--json", "--rules", "5e", "--seed", "1"},
            "add Ann hp 40 ac 15 init 17 pc\nadd Stalker hp 30 init 12 hidden\nadd Orc hp 15 init 3\nstart\n"
            "effect Bless on Ann, Orc rounds 3 concentration\ncooldown Roar on Orc rounds 2\ntemp Ann 7\nsmite Orc\n"
            "next\ndamage Ann 24 fire\nstatus\nstatus players\nundo\ndelay\nstatus\n");
        const QByteArrayList lines = fight.output.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(fight.exitCode, 0);
        QVERIFY(fight.errors.contains("line 8: There is no command"));

        const QJsonValue status = parseJson(lines[0]).value();
        QCOMPARE(status["active"], "Stalker");
        QCOMPARE(status["order"], QJsonArray({"Ann", "Stalker", "Orc"}));
        QCOMPARE(status["combatants"][0]["hp"], 23);
        QCOMPARE(status["combatants"][2]["effects"], QJsonArray({"Bless"}));
        QCOMPARE(status["combatants"][2]["cooldowns"], QJsonArray({"Roar"}));
        QCOMPARE(status["prompts"][0]["kind"], "concentration");
        QCOMPARE(status["prompts"][0]["dc"], 12);

        QVERIFY(!lines[1].contains("Stalker") && !lines[1].contains("Roar") && !lines[1].contains("15"));
        QCOMPARE(parseJson(lines[1]).value()["active"], "Ann");

        const QJsonValue undone = parseJson(lines[2]).value();
        QCOMPARE(undone["combatants"][0]["temp_hp"], 7);
        QCOMPARE(undone["delayed"], QJsonArray({"Stalker"}));
    }

    void statusPlayersIsTheSameWithHiddenThings()
    {
        const auto statusAfter = [](const QByteArray& unmet, const QByteArray& hidden) {
            return runCli({"combat", "run", "--json", "--rules", "5e", "--seed", "1"},
                          "add Ann hp 9 init 30 pc\n" + hidden + "status players\n" + unmet +
                              "add goblin\nadd orc x2\nstatus players\nstart\nstatus players\n")
                .output;
        };

        const QByteArray open = statusAfter("", "");
        QCOMPARE(open.count("Goblin"), 2);
        QCOMPARE(
            statusAfter("add Lich hp 135 init 40\nhide Lich\n", "add goblin x3 hidden\neffect Curse on Ann secret\n"),
            open);
    }

    void combatRunSavesEveryCommandAndUndoesToTheStart()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("fight.kcombat");
        const QStringList arguments{"combat", "run", "--library", dataFile("monsters.json"), file};

        // Only the first run names a seed, because naming one changes the file.
        QVERIFY(runCli(arguments + QStringList{"--seed", "1"}, "add zabi x2\nstart\n")
                    .output.contains("Žabí král 1 acts."));
        const QByteArray started = contentOf(file);

        QVERIFY(runCli(arguments, "damage z2 2d6\nnext\nundo\nundo\nundo\n").errors.contains("nothing to undo"));
        QCOMPARE(contentOf(file), started);

        written(file, started.left(100));
        QCOMPARE(runCli(arguments, "next\n").exitCode, 1);
        QCOMPARE(contentOf(file), started.left(100));
    }
};

KOSTKA_TEST(TestCombatCommandLine);

} // namespace kostka::test

#include "tst_CombatCommandLine.moc"
