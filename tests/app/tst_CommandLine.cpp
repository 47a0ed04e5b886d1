#include "libgame/audio/files/SoundFile.h"
#include "libgame/core/files/Json.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/support/Registry.h"
#include "tests/support/Signals.h"
#include "tests/support/TestFiles.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace kostka::test {

class TestCommandLine : public QObject
{
    Q_OBJECT

    struct Run
    {
        int exitCode = 0;
        QByteArray output;
        QByteArray errors;
    };

    static Run run(const QStringList& arguments, const QByteArray& input = {})
    {
        QProcess process;
        process.start(KOSTKA_CLI, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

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
            const Run help = run(words.split(u' ', Qt::SkipEmptyParts) << "--help");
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
            return run(QStringList{"dungeon", "generate", "--sectors", "40", path} + options);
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
            QCOMPARE(run(words.first(3) << out).exitCode, 0);
            QCOMPARE(contentOf(out + ".BAK"), "mine");
        }

        const QString save = written(folder.filePath("a.ksave"), "mine");
        QCOMPARE(
            run({"dungeon", "play", cellar()}, "save " + save.toUtf8() + "\nturn-left\nsave " + save.toUtf8()).exitCode,
            0);
        QCOMPARE(run({"dungeon", "play", save}, "turn-left\nsave " + save.toUtf8()).exitCode, 0);
        QCOMPARE(QDir(folder.path()).entryList({"a.ksave*"}), (QStringList{"a.ksave", "a.ksave.BAK"}));
    }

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
        QCOMPARE(run({"combat", "run", path}, "add Bob hp 9 pc\n").exitCode, 0);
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

    void walkthroughsFinishWhenFedToPlay()
    {
        const QTemporaryDir folder;
        const QString generated = folder.filePath("deep.kdungeon");
        QCOMPARE(run({"dungeon", "generate", "--sectors", "400", "--seed", "3", generated}).exitCode, 0);
        QVERIFY(run({"dungeon", "info", generated}).output.contains("\"sectors\":400"));

        for (const QString& file :
             {generated, written(folder.filePath("bell.kdungeon"), dungeon::writeAdventure(dungeon::ownAdventure()))}) {
            const Run solved = run({"dungeon", "solve", file});
            QCOMPARE(solved.exitCode, 0);

            const Run played = run({"dungeon", "play", "--peaceful", file}, solved.output + "status\n");
            QVERIFY2(played.output.contains("\"finished\":true"), played.output);
            QCOMPARE(played.errors, "");
        }

        const Run cutShort = run({"dungeon", "solve", "--nodes", "2", generated});
        QCOMPARE(cutShort.exitCode, 3);
        QCOMPARE(cutShort.output, "");
        QCOMPARE(run({"dungeon", "solve", "--dead-ends", generated}).exitCode, 0);
        QCOMPARE(run({"dungeon", "generate", "--sectors", "70000", generated}).exitCode, 2);

        dungeon::Adventure keyless = dungeon::readAdventure(contentOf(generated)).value();
        keyless.maps.first().piles.clear();
        const Run refuted = run({"dungeon", "solve", written(generated, dungeon::writeAdventure(keyless))});
        QCOMPARE(refuted.exitCode, 1);
        QVERIFY2(refuted.errors.contains("This door needs “Iron key”"), refuted.errors);
    }

    void soundsAreConvertedBetweenMusAndWav()
    {
        const QTemporaryDir folder;
        const auto file = [&](const char* name) { return folder.filePath(name); };
        const auto samplesIn = [](const QString& path) {
            return audio::readClip(**audio::openSoundFile(contentOf(path)), INT_MAX)->samples;
        };

        QCOMPARE(run({"audio", "generate", "win", file("a.wav")}).exitCode, 0);
        QCOMPARE(run({"audio", "convert", file("a.wav"), file("B.MUS")}).exitCode, 0);
        QCOMPARE(run({"audio", "convert", file("B.MUS"), file("c.wav")}).exitCode, 0);
        QVERIFY(contentOf(file("B.MUS")).size() < contentOf(file("a.wav")).size() * 6 / 10);
        QVERIFY(decibelsOverNoise(samplesIn(file("a.wav")), samplesIn(file("c.wav"))) > 30);

        const Run cut =
            run({"audio", "convert", written(file("cut.mus"), contentOf(file("B.MUS")).first(9000)), file("d.wav")});
        QVERIFY(cut.exitCode == 1 && cut.errors.contains("cut.mus, block 2: The sound file is cut off"));
        QVERIFY(!QFile::exists(file("d.wav")));

        QCOMPARE(run({"audio", "convert", file("a.wav"), file("a.mp3")}).exitCode, 2);
        QVERIFY(run({"audio", "generate", "jingle", file("d.wav")}).errors.contains("cloister"));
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
            const Run refused = run(QString(words).split(u' ', Qt::SkipEmptyParts));
            QCOMPARE(refused.exitCode, 2);
            QVERIFY2(refused.output.isEmpty() && refused.errors.contains(cause), refused.errors);
        }
    }

    void badInputExitsWith1AndNamesThePlace()
    {
        const Run missing = run({"dungeon", "info", "absent.kdungeon"});
        QCOMPARE(missing.exitCode, 1);
        QVERIFY(missing.errors.contains("absent.kdungeon: There is no such file"));

        const Run badLine = run({"szewc", "move"}, "torus 1 1 1 0\r\n\rtorus 1 1 1 1\n");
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

    void szewcSolvesWhatItCan()
    {
        const QByteArray zeroes(100, '0');
        const Run solved = run({"szewc", "solve", "--nodes", "5000"},
                               "flat 2 1 1111 001\tignored\ntorus 10 10 " + zeroes + ' ' + zeroes);
        QCOMPARE(solved.output, "2\tv,1,0\nunknown\n");
    }

    void szewcPlaysAMatch()
    {
        const QStringList words{"szewc",     "match",   "--b", "easy",    "--board",
                                "torus 3 4", "--pairs", "3",   "--nodes", "500"};
        const Run match = run(words);
        const QJsonObject result = QJsonDocument::fromJson(match.output).object();

        QCOMPARE(result["wins"].toInt() + result["draws"].toInt() + result["losses"].toInt(), 6);
        QVERIFY(result["score"].toDouble() > 0.5 && result["interval"][0].toDouble() < result["score"].toDouble());
        QCOMPARE(run(words).output, match.output);
        QVERIFY(run({"szewc", "match", "--board", "torus 11 2"}).errors.contains("from 1 to 10"));
    }

    void szewcShowsAPosition()
    {
        QCOMPARE(run({"szewc", "show", dataFile("version-1/game.kszewc")}).output,
                 "torus 6 5 111000111011111011011011110011 111110111111100010100111000110\n");
    }

    void battleAnswersInJson()
    {
        const QByteArray position =
            R"({"blocked":[[7,5]],"active":0,"quiet_rounds":0,"hurt_this_round":false,"stacks":[)"
            R"({"side":0,"at":[0,2],"count":12,"top_hp":7,"attack":6,"defence":5,"hp":10,"range":5,"ranged":false},)"
            R"({"side":1,"at":[4,2],"count":3,"top_hp":20,"attack":9,"defence":3,"hp":20,"range":2,"ranged":true}]})";
        const QJsonValue move = parseJson(run({"battle", "move", "--level", "classic"}, position).output).value();

        QCOMPARE(move["to"], QJsonArray({3, 2}));
        QCOMPARE(move["target"], 1);
        QCOMPARE(move["damage"], 48);

        const QJsonValue best = parseJson(run({"battle", "move", "--nodes", "1000"}, position).output).value();
        QVERIFY(best["target"] == 1 && best["depth"].toInt() > 1);
    }

    void battlePlaysAMatchOnRandomArmiesOrAScenario()
    {
        QStringList words{"battle", "match", "--a", "strong", "--b", "easy", "--pairs", "3", "--nodes", "500"};
        const Run match = run(words);
        const QJsonObject result = QJsonDocument::fromJson(match.output).object();

        QCOMPARE(result["wins"].toInt() + result["draws"].toInt() + result["losses"].toInt(), 6);
        QVERIFY(result["score"].toDouble() > 0.5 && result.contains("adjudicated"));
        QCOMPARE(run(words).output, match.output);
        QCOMPARE(run(words << dataFile("version-1/battle.kbattle")).exitCode, 0);
    }

    void aScenarioIsTranslatedThroughACatalogue()
    {
        const QTemporaryDir folder;
        const QString original = dataFile("version-2/surrender.kbattle");
        const QString out = folder.filePath("out.kbattle");

        QByteArray catalogue = run({"battle", "texts", "--language", "de", original}).output;
        catalogue.replace("\"unfinished\"></translation>", "\"unfinished\">Späher</translation>");
        QCOMPARE(run({"battle", "translate", original, written(folder.filePath("de.ts"), catalogue), out}).exitCode, 0);

        const QJsonValue file = parseJson(contentOf(out)).value();
        QCOMPARE(file["scenario"]["translations"]["de"]["Scouts"], "Späher");
        QCOMPARE(file["moves"], parseJson(contentOf(original)).value()["moves"]);
        QVERIFY(run({"battle", "texts", "--language", "de", out}).output.contains("<translation>Späher"));

        QCOMPARE(run({"battle", "texts", original}).exitCode, 2);
        QCOMPARE(run({"battle", "translate", original, original, out}).exitCode, 1);
    }

    void dungeonInfoCounts()
    {
        const QJsonValue info = parseJson(run({"dungeon", "info", cellar()}).output).value();
        QCOMPARE(info["name"], "The Warden's Cellar");
        QCOMPARE(info["sectors"], 32);
        QCOMPARE(info["one_way_links"], 0);
    }

    void aDungeonsGuessedEncodingIsNamedAndAnotherCanBeChosen()
    {
        const QTemporaryDir folder;
        const QString path =
            written(folder.filePath("lair.json"), R"({"rects": [{"x": 0, "y": 0, "w": 2, "h": 2}], "title": "Sk)"
                                                  "\xF8"
                                                  R"(et"})");

        QVERIFY(run({"dungeon", "info", path}).errors.contains("The encoding is taken to be windows-1252."));
        const Run chosen = run({"dungeon", "info", "--encoding", "windows-1250", path});
        QCOMPARE(parseJson(chosen.output).value()["name"], "Skřet");
        QVERIFY(!chosen.errors.contains("encoding"));

        const Run unknown = run({"dungeon", "check", "--encoding", "runes", cellar()});
        QVERIFY(unknown.exitCode == 1 && unknown.errors.contains("does not know the encoding"));
        QCOMPARE(run({"dungeon", "info", cellar()}).errors, "");
    }

    void dungeonConvertsBetweenFormats()
    {
        const QTemporaryDir folder;
        const QString map = folder.filePath("CELLAR.MAP");

        QCOMPARE(run({"dungeon", "convert", cellar(), map}).exitCode, 0);
        QCOMPARE(run({"dungeon", "info", map}).output, run({"dungeon", "info", cellar()}).output);

        for (const auto& [name, beginning] : {std::pair{"a.kdungeon", "{"},
                                              {"a.pdf", "%PDF"},
                                              {"a.png", "\x89PNG"},
                                              {"a.svg", "<?xml"},
                                              {"a.dd2vtt", "{"}}) {
            QCOMPARE(run({"dungeon", "convert", "--players", map, folder.filePath(name)}).exitCode, 0);
            QVERIFY(contentOf(folder.filePath(name)).startsWith(beginning));
        }
        QCOMPARE(run({"dungeon", "convert", "--map", "2", map, folder.filePath("b.png")}).exitCode, 2);
    }

    void dungeonConvertGivesAVirtualTableTheSecretRoomsOnlyOnRequest()
    {
        const QTemporaryDir folder;
        const QString in = test::dataFile("players/teleport.kdungeon");
        const QString out = folder.filePath("a.dd2vtt");
        const auto width = [&] {
            return parseJson(contentOf(out)).value().toObject().value("resolution")["map_size"]["x"].toInt();
        };

        QVERIFY(run({"dungeon", "convert", in, out}).errors.contains("no open way leads there: 1."));
        QCOMPARE(width(), 1 + 2);
        QCOMPARE(run({"dungeon", "convert", "--secret-rooms", in, out}).exitCode, 0);
        QCOMPARE(width(), 2 + 2);
    }

    void dungeonCheckExitsWith1OnAnError()
    {
        const QTemporaryDir folder;
        const Run sound = run({"dungeon", "check", cellar()});
        const Run faulty = run({"dungeon", "check",
                                written(folder.filePath("a.kdungeon"),
                                        contentOf(cellar()).replace("\"sector\": 7}", "\"sector\": 700}"))});

        QVERIFY(sound.exitCode == 0 && sound.output.isEmpty());
        QCOMPARE(faulty.exitCode, 1);
        QVERIFY2(faulty.output.startsWith("error: ") && faulty.output.contains("[no-start]"), faulty.output);
    }

    void dungeonPlayFinishesOurAdventure()
    {
        const QTemporaryDir folder;
        const QString file =
            written(folder.filePath("bell.kdungeon"), dungeon::writeAdventure(dungeon::ownAdventure()));
        const Run played = run({"dungeon", "play", file}, contentOf(dataFile("walkthrough.txt")) + "status\n");

        QCOMPARE(played.errors, "");
        QCOMPARE(parseJson(played.output).value()["finished"], true);
    }

    void aDungeonIsTranslatedThroughACatalogue()
    {
        const QTemporaryDir folder;
        QByteArray texts = run({"dungeon", "texts", cellar(), "--language", "de"}).output;
        const QByteArray empty = "<translation type=\"unfinished\"></translation>";
        texts.replace(texts.indexOf(empty, texts.indexOf("The trapdoor")), empty.size(),
                      "<translation>Die Falltür fällt zu.</translation>");

        const QString catalogue = written(folder.filePath("de.ts"), texts);
        QCOMPARE(QProcess::execute(KOSTKA_LRELEASE, {"-silent", catalogue}), 0);

        const QString out = folder.filePath("out.kdungeon");
        const Run translated = run({"dungeon", "translate", cellar(), catalogue, out});
        QCOMPARE(translated.exitCode, 0);
        QVERIFY2(translated.errors.contains("“de”: 1 of 7"), translated.errors);

        const auto firstMessage = [&](const QStringList& options) {
            return parseJson(run(QStringList{"dungeon", "play", out} + options, "status\n").output)
                .value()["messages"][0]
                .toString();
        };
        QCOMPARE(firstMessage({"--language", "de-AT"}), "Die Falltür fällt zu.");
        QVERIFY(firstMessage({}).startsWith("The trapdoor") && firstMessage({"--language", "fr"}) == firstMessage({}));

        QCOMPARE(run({"dungeon", "texts", out}).exitCode, 2);
        QCOMPARE(run({"dungeon", "translate", out, out, folder.filePath("none.kdungeon")}).exitCode, 1);
        QVERIFY(!QFile::exists(folder.filePath("none.kdungeon")));
    }

    void dungeonPlayTellsEachMessageOnce()
    {
        const QByteArrayList lines =
            run({"dungeon", "play", cellar()}, "status\nforward\nwait 3\nturn-left\nstatus\n").output.split('\n');
        QVERIFY(lines.value(0).contains("trapdoor"));

        const QJsonValue status = parseJson(lines.value(1)).value();
        QVERIFY(status["alive"] == true && status["finished"] == false && status["fight"].isNull());
        QVERIFY(status["sector"] == 8 && status["facing"] == 0 && status["messages"] == QJsonArray());
        QCOMPARE(status["heroes"][0]["health"], 40);
    }

    void dungeonPlayGoesOnFromASavedGame()
    {
        const QTemporaryDir folder;
        const QString save = folder.filePath("my game.ksave");
        const Run first =
            run({"dungeon", "play", cellar(), "--peaceful"}, "forward\nstatus\nsave " + save.toUtf8() + "\nstatus\n");

        QCOMPARE(first.exitCode, 0);
        QCOMPARE(run({"dungeon", "play", save}, "status\n").output.trimmed(), first.output.split('\n').value(1));
    }

    void dungeonPlayGoesOnAfterARefusalButNotAfterNonsense()
    {
        const Run played = run({"dungeon", "play", cellar()}, "use moon\nstow\nstatus\ndance\nstatus\n");

        QCOMPARE(played.exitCode, 1);
        QCOMPARE(played.output.count('\n'), 1);
        QVERIFY(played.errors.contains("moon") && played.errors.contains("hand is empty") &&
                played.errors.contains("dance"));
    }

    void combatImportPrintsATable()
    {
        QCOMPARE(
            run({"combat", "import", dataFile("monsters.json")}).output,
            "name\tmax_hp\tac\tinit_mod\tcr\nGoblin\t7\t15\t2\t1/4\nŽabí král\t120\t13\t-1\t6\nDust Mote\t1\t\t\t\n");
    }

    void creaturesAndSpellsArePrintedAsJson()
    {
        const auto named = [&](const QStringList& arguments, const QString& name) {
            for (const QByteArray& line : run(QStringList{"combat"} + arguments).output.split('\n')) {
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
        QCOMPARE(run({"combat", "list", "--rules", "chess"}).exitCode, 2);
    }

    void combatConvertTakesACorrectedMapping()
    {
        const QTemporaryDir folder;
        const QString table = written(folder.filePath("herd.csv"), "Ox,45,3\n");
        const QString json = folder.filePath("herd.json");

        QCOMPARE(run({"combat", "convert", table, json}).exitCode, 1);
        QCOMPARE(run({"combat", "convert", "--columns", "name,luck", table, json}).exitCode, 2);
        QCOMPARE(run({"combat", "convert", "--columns", "name,hp,dex", "--dex", "score", table, json}).exitCode, 0);
        QVERIFY(run({"combat", "import", json}).output.endsWith("Ox\t45\t\t-4\t\n"));
    }

    void combatRunSpeaksJsonAndGoesOnAfterARefusal()
    {
        const Run fight = run(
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
            return run({"combat", "run", "--json", "--rules", "5e", "--seed", "1"},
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
        QVERIFY(
            run(arguments + QStringList{"--seed", "1"}, "add zabi x2\nstart\n").output.contains("Žabí král 1 acts."));
        const QByteArray started = contentOf(file);

        QVERIFY(run(arguments, "damage z2 2d6\nnext\nundo\nundo\nundo\n").errors.contains("nothing to undo"));
        QCOMPARE(contentOf(file), started);

        written(file, started.left(100));
        QCOMPARE(run(arguments, "next\n").exitCode, 1);
        QCOMPARE(contentOf(file), started.left(100));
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
