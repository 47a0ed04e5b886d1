#include "libgame/core/files/Json.h"
#include "tests/support/Cli.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace kostka::test {

class TestGamesCommandLine : public QObject
{
    Q_OBJECT

private slots:
    void szewcSolvesWhatItCan()
    {
        const QByteArray zeroes(100, '0');
        const CliRun solved = runCli({"szewc", "solve", "--nodes", "5000"},
                                     "flat 2 1 1111 001\tignored\ntorus 10 10 " + zeroes + ' ' + zeroes);
        QCOMPARE(solved.output, "2\tv,1,0\nunknown\n");
    }

    void szewcPlaysAMatch()
    {
        const QStringList words{"szewc",     "match",   "--b", "easy",    "--board",
                                "torus 3 4", "--pairs", "3",   "--nodes", "500"};
        const CliRun match = runCli(words);
        const QJsonObject result = QJsonDocument::fromJson(match.output).object();

        QCOMPARE(result["wins"].toInt() + result["draws"].toInt() + result["losses"].toInt(), 6);
        QVERIFY(result["score"].toDouble() > 0.5 && result["interval"][0].toDouble() < result["score"].toDouble());
        QCOMPARE(runCli(words).output, match.output);
        QVERIFY(runCli({"szewc", "match", "--board", "torus 11 2"}).errors.contains("from 1 to 10"));
    }

    void szewcShowsAPosition()
    {
        QCOMPARE(runCli({"szewc", "show", dataFile("version-1/game.kszewc")}).output,
                 "torus 6 5 111000111011111011011011110011 111110111111100010100111000110\n");
    }

    void battleAnswersInJson()
    {
        const QByteArray position =
            R"({"blocked":[[7,5]],"active":0,"quiet_rounds":0,"hurt_this_round":false,"stacks":[)"
            R"({"side":0,"at":[0,2],"count":12,"top_hp":7,"attack":6,"defence":5,"hp":10,"range":5,"ranged":false},)"
            R"({"side":1,"at":[4,2],"count":3,"top_hp":20,"attack":9,"defence":3,"hp":20,"range":2,"ranged":true}]})";
        const QJsonValue move = parseJson(runCli({"battle", "move", "--level", "classic"}, position).output).value();

        QCOMPARE(move["to"], QJsonArray({3, 2}));
        QCOMPARE(move["target"], 1);
        QCOMPARE(move["damage"], 48);

        const QJsonValue best = parseJson(runCli({"battle", "move", "--nodes", "1000"}, position).output).value();
        QVERIFY(best["target"] == 1 && best["depth"].toInt() > 1);
    }

    void battlePlaysAMatchOnRandomArmiesOrAScenario()
    {
        QStringList words{"battle", "match", "--a", "strong", "--b", "easy", "--pairs", "3", "--nodes", "500"};
        const CliRun match = runCli(words);
        const QJsonObject result = QJsonDocument::fromJson(match.output).object();

        QCOMPARE(result["wins"].toInt() + result["draws"].toInt() + result["losses"].toInt(), 6);
        QVERIFY(result["score"].toDouble() > 0.5 && result.contains("adjudicated"));
        QCOMPARE(runCli(words).output, match.output);
        QCOMPARE(runCli(words << dataFile("version-1/battle.kbattle")).exitCode, 0);
    }

    void aScenarioIsTranslatedThroughACatalogue()
    {
        const QTemporaryDir folder;
        const QString original = dataFile("version-2/surrender.kbattle");
        const QString out = folder.filePath("out.kbattle");

        QByteArray catalogue = runCli({"battle", "texts", "--language", "de", original}).output;
        catalogue.replace("\"unfinished\"></translation>", "\"unfinished\">Späher</translation>");
        QCOMPARE(runCli({"battle", "translate", original, written(folder.filePath("de.ts"), catalogue), out}).exitCode,
                 0);

        const QJsonValue file = parseJson(contentOf(out)).value();
        QCOMPARE(file["scenario"]["translations"]["de"]["Scouts"], "Späher");
        QCOMPARE(file["moves"], parseJson(contentOf(original)).value()["moves"]);
        QVERIFY(runCli({"battle", "texts", "--language", "de", out}).output.contains("<translation>Späher"));

        QCOMPARE(runCli({"battle", "texts", original}).exitCode, 2);
        QCOMPARE(runCli({"battle", "translate", original, original, out}).exitCode, 1);
    }
};

KOSTKA_TEST(TestGamesCommandLine);

} // namespace kostka::test

#include "tst_GamesCommandLine.moc"
