#include "libgame/audio/files/SoundFile.h"
#include "libgame/core/files/Json.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/support/Cli.h"
#include "tests/support/Registry.h"
#include "tests/support/Signals.h"
#include "tests/support/TestFiles.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace kostka::test {

class TestDungeonCommandLine : public QObject
{
    Q_OBJECT

    static QString cellar() { return dataFile("version-1/cellar.kdungeon"); }

private slots:
    void walkthroughsFinishWhenFedToPlay()
    {
        const QTemporaryDir folder;
        const QString generated = folder.filePath("deep.kdungeon");
        QCOMPARE(
            runCli({"dungeon", "generate", "--sectors", "400", "--theme", "caves", "--seed", "3", generated}).exitCode,
            0);
        QVERIFY(runCli({"dungeon", "info", generated}).output.contains("\"sectors\":400"));
        QVERIFY(contentOf(generated).contains("Spider queen"));

        for (const QString& file :
             {generated, written(folder.filePath("bell.kdungeon"), dungeon::writeAdventure(dungeon::ownAdventure()))}) {
            const CliRun solved = runCli({"dungeon", "solve", file});
            QCOMPARE(solved.exitCode, 0);

            const CliRun played = runCli({"dungeon", "play", "--peaceful", file}, solved.output + "status\n");
            QVERIFY2(played.output.contains("\"finished\":true"), played.output);
            QCOMPARE(played.errors, "");
        }

        const CliRun cutShort = runCli({"dungeon", "solve", "--nodes", "2", generated});
        QCOMPARE(cutShort.exitCode, 3);
        QCOMPARE(cutShort.output, "");
        QCOMPARE(runCli({"dungeon", "solve", "--dead-ends", generated}).exitCode, 0);
        QCOMPARE(runCli({"dungeon", "generate", "--sectors", "70000", generated}).exitCode, 2);
        QVERIFY(runCli({"dungeon", "generate", "--theme", "swamp", generated}).errors.contains("crypt, caves"));
        QCOMPARE(runCli({"dungeon", "generate", "--difficulty", "cruel", generated}).exitCode, 2);

        dungeon::Adventure keyless = dungeon::readAdventure(contentOf(generated)).value();
        for (dungeon::Niche& niche : keyless.maps.first().niches)
            niche.items.clear();
        const CliRun refuted = runCli({"dungeon", "solve", written(generated, dungeon::writeAdventure(keyless))});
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

        QCOMPARE(runCli({"audio", "generate", "win", file("a.wav")}).exitCode, 0);
        QCOMPARE(runCli({"audio", "convert", file("a.wav"), file("B.MUS")}).exitCode, 0);
        QCOMPARE(runCli({"audio", "convert", file("B.MUS"), file("c.wav")}).exitCode, 0);
        QVERIFY(contentOf(file("B.MUS")).size() < contentOf(file("a.wav")).size() * 6 / 10);
        QVERIFY(decibelsOverNoise(samplesIn(file("a.wav")), samplesIn(file("c.wav"))) > 30);

        const CliRun cut =
            runCli({"audio", "convert", written(file("cut.mus"), contentOf(file("B.MUS")).first(9000)), file("d.wav")});
        QVERIFY(cut.exitCode == 1 && cut.errors.contains("cut.mus, block 2: The sound file is cut off"));
        QVERIFY(!QFile::exists(file("d.wav")));

        QCOMPARE(runCli({"audio", "convert", file("a.wav"), file("a.mp3")}).exitCode, 2);
        QVERIFY(runCli({"audio", "generate", "jingle", file("d.wav")}).errors.contains("cloister"));
    }

    void dungeonInfoCounts()
    {
        const QJsonValue info = parseJson(runCli({"dungeon", "info", cellar()}).output).value();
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

        QVERIFY(runCli({"dungeon", "info", path}).errors.contains("The encoding is taken to be windows-1252."));
        const CliRun chosen = runCli({"dungeon", "info", "--encoding", "windows-1250", path});
        QCOMPARE(parseJson(chosen.output).value()["name"], "Skřet");
        QVERIFY(!chosen.errors.contains("encoding"));

        const CliRun unknown = runCli({"dungeon", "check", "--encoding", "runes", cellar()});
        QVERIFY(unknown.exitCode == 1 && unknown.errors.contains("does not know the encoding"));
        QCOMPARE(runCli({"dungeon", "info", cellar()}).errors, "");
    }

    void dungeonConvertsBetweenFormats()
    {
        const QTemporaryDir folder;
        const QString map = folder.filePath("CELLAR.MAP");

        QCOMPARE(runCli({"dungeon", "convert", cellar(), map}).exitCode, 0);
        QCOMPARE(runCli({"dungeon", "info", map}).output, runCli({"dungeon", "info", cellar()}).output);

        for (const auto& [name, beginning] : {std::pair{"a.kdungeon", "{"},
                                              {"a.pdf", "%PDF"},
                                              {"a.png", "\x89PNG"},
                                              {"a.svg", "<?xml"},
                                              {"a.dd2vtt", "{"}}) {
            QCOMPARE(runCli({"dungeon", "convert", "--players", map, folder.filePath(name)}).exitCode, 0);
            QVERIFY(contentOf(folder.filePath(name)).startsWith(beginning));
        }
        QCOMPARE(runCli({"dungeon", "convert", "--map", "2", map, folder.filePath("b.png")}).exitCode, 2);
    }

    void dungeonConvertGivesAVirtualTableTheSecretRoomsOnlyOnRequest()
    {
        const QTemporaryDir folder;
        const QString in = test::dataFile("players/teleport.kdungeon");
        const QString out = folder.filePath("a.dd2vtt");
        const auto width = [&] {
            return parseJson(contentOf(out)).value().toObject().value("resolution")["map_size"]["x"].toInt();
        };

        QVERIFY(runCli({"dungeon", "convert", in, out}).errors.contains("no open way leads there: 1."));
        QCOMPARE(width(), 1 + 2);
        QCOMPARE(runCli({"dungeon", "convert", "--secret-rooms", in, out}).exitCode, 0);
        QCOMPARE(width(), 2 + 2);
    }

    void dungeonCheckExitsWith1OnAnError()
    {
        const QTemporaryDir folder;
        const CliRun sound = runCli({"dungeon", "check", cellar()});
        const CliRun faulty = runCli({"dungeon", "check",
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
        const CliRun played = runCli({"dungeon", "play", file}, contentOf(dataFile("walkthrough.txt")) + "status\n");

        QCOMPARE(played.errors, "");
        QCOMPARE(parseJson(played.output).value()["finished"], true);
    }

    void aDungeonIsTranslatedThroughACatalogue()
    {
        const QTemporaryDir folder;
        QByteArray texts = runCli({"dungeon", "texts", cellar(), "--language", "de"}).output;
        const QByteArray empty = "<translation type=\"unfinished\"></translation>";
        texts.replace(texts.indexOf(empty, texts.indexOf("The trapdoor")), empty.size(),
                      "<translation>Die Falltür fällt zu.</translation>");

        const QString catalogue = written(folder.filePath("de.ts"), texts);
        QCOMPARE(QProcess::execute(KOSTKA_LRELEASE, {"-silent", catalogue}), 0);

        const QString out = folder.filePath("out.kdungeon");
        const CliRun translated = runCli({"dungeon", "translate", cellar(), catalogue, out});
        QCOMPARE(translated.exitCode, 0);
        QVERIFY2(translated.errors.contains("“de”: 1 of 7"), translated.errors);

        const auto firstMessage = [&](const QStringList& options) {
            return parseJson(runCli(QStringList{"dungeon", "play", out} + options, "status\n").output)
                .value()["messages"][0]
                .toString();
        };
        QCOMPARE(firstMessage({"--language", "de-AT"}), "Die Falltür fällt zu.");
        QVERIFY(firstMessage({}).startsWith("The trapdoor") && firstMessage({"--language", "fr"}) == firstMessage({}));

        QCOMPARE(runCli({"dungeon", "texts", out}).exitCode, 2);
        QCOMPARE(runCli({"dungeon", "translate", out, out, folder.filePath("none.kdungeon")}).exitCode, 1);
        QVERIFY(!QFile::exists(folder.filePath("none.kdungeon")));
    }

    void dungeonPlayTellsEachMessageOnce()
    {
        const QByteArrayList lines =
            runCli({"dungeon", "play", cellar()}, "status\nforward\nwait 3\nturn-left\nstatus\n").output.split('\n');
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
        const CliRun first = runCli({"dungeon", "play", cellar(), "--peaceful"},
                                    "forward\nstatus\nsave " + save.toUtf8() + "\nstatus\n");

        QCOMPARE(first.exitCode, 0);
        QCOMPARE(runCli({"dungeon", "play", save}, "status\n").output.trimmed(), first.output.split('\n').value(1));
    }

    void statusTellsOfTheShopTheBookAndTheJournal()
    {
        using namespace dungeon;
        Adventure town = blankAdventure();
        const Place start = town.maps.constFirst().start;
        const ItemId rope = addItemKind(town, {.name = "Rope", .price = 10});
        placeItem(town.maps.first(), start, addItemKind(town, {.itemClass = ItemClass::Money, .price = 20}));
        QVERIFY(placeShop(town, MapId(), start, addShop(town, {.name = "Store", .wares = {{rope, 2}}})));
        QVERIFY(placeBook(town, MapId(), start, addBook(town, {.title = "Diary", .pages = {{"Monday", "Rain."}}})));
        placeJournalEntry(town.maps.first(), start, addQuest(town, {.name = "Well", .summary = "Dig."}));

        const QTemporaryDir folder;
        const QString file = written(folder.filePath("town.kdungeon"), writeAdventure(town));
        const CliRun played = runCli({"dungeon", "play", file}, "take\nstatus\ntouch\nbuy rope\nstatus\n");
        const QByteArrayList lines = played.output.split('\n');

        QCOMPARE(played.errors, "");
        QVERIFY(!lines[0].contains("shop") && !lines[0].contains("book") && !lines[0].contains("journal"));
        for (const char* part :
             {R"("buys":[{"item":"Rope","price":8}])", R"("sells":[{"item":"Rope","price":12,"stock":1}])",
              R"("pages":[{"heading":"Monday","picture":"","text":"Rain."}])",
              R"("quests":[{"completed":false,"entries":[],"name":"Well","task":"Dig."}])"})
            QVERIFY2(lines[1].contains(part), lines[1]);
    }

    void dungeonPlayGoesOnAfterARefusalButNotAfterNonsense()
    {
        const CliRun played = runCli({"dungeon", "play", cellar()}, "use moon\nstow\nstatus\ndance\nstatus\n");

        QCOMPARE(played.exitCode, 1);
        QCOMPARE(played.output.count('\n'), 1);
        QVERIFY(played.errors.contains("moon") && played.errors.contains("hand is empty") &&
                played.errors.contains("dance"));
    }
};

KOSTKA_TEST(TestDungeonCommandLine);

} // namespace kostka::test

#include "tst_DungeonCommandLine.moc"
