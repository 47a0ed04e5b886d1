#include "editors/combat/phones/server/HttpServer.h"
#include "editors/combat/phones/server/RateLimit.h"
#include "libgame/combat/PlayersStatus.h"
#include "libgame/combat/TableFile.h"
#include "libgame/core/files/Json.h"
#include "tests/support/Cli.h"
#include "tests/support/Registry.h"
#include "tests/support/ServedFight.h"
#include "tests/support/TestFiles.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>
#include <QTranslator>

namespace kostka::test {

class TestPhoneServer : public QObject
{
    Q_OBJECT

    static QString askedOf(const Phone& phone)
    {
        QStringList titles;
        for (const QJsonValue& roll : phone.get("view")["own"]["asked"].toArray())
            titles << roll["title"].toString();
        return titles.join(", ");
    }

private slots:
    void withoutTheKeyThereIsNothing()
    {
        ServedFight table;
        table.run("add Ann hp 20 pc");
        const Phone phone = table.phoneOf("Ann");
        const QString root = QUrl(table.server->url()).path();
        QVERIFY(root.contains(QRegularExpression("^/[0-9a-f]{32}/$")));
        for (const QString& path :
             QStringList{"/", "/state", "/page.js", root.chopped(2) + "/state", root.chopped(1) + "0/state", "../state",
                         "../icons/kostka.svg", "index.html/"}) {
            const PhoneReply reply = phone.get(path);
            QVERIFY2(reply.status == 404 && reply.body.isEmpty(), qPrintable(path));
        }
        QCOMPARE(phone.get("state").body, compactJson(statusJson(combat::PlayerView::of(table.fight.encounter()))));

        const PhoneReply page = phone.get("");
        QVERIFY(page.head.contains("Content-Security-Policy: default-src 'none'") && page.head.contains("no-referrer"));
        QVERIFY(!(page.body + phone.get("page.js").body + phone.get("page.css").body).contains("://"));

        const auto waiting = phone.ask("GET", "view?have=" + phone.get("view")["version"].toString());
        table.server->renewKey();
        QCOMPARE(Phone::replyOn(*waiting).status, 404);
        QCOMPARE(phone.get("state").status, 404);
        QVERIFY(Phone(table.server->url(), "phone-of-Ann").get("view")["own"].toObject().isEmpty());
    }

    void aCharacterHasOnePhone()
    {
        ServedFight table;
        table.run("add Ann hp 20 pc; add Bob hp 20 pc; add Orc hp 9; start");
        const Phone first = table.phoneOf("Ann");
        const Phone second(table.server->url(), "second");
        QVERIFY(second.post("claim?name=Ann")["refusal"].toString().contains("Another phone"));
        QCOMPARE(second.post("claim?name=Orc").status, 409);
        QCOMPARE(second.get("claim?name=Bob").status, 404);
        QVERIFY(!second.get("view").body.contains("phone-of-Ann"));

        table.server->release("Ann");
        QCOMPARE(second.post("claim?name=Ann").status, 204);
        QVERIFY(first.get("view")["own"].toObject().isEmpty());
        QCOMPARE(second.post("claim?name=Bob").status, 204);
        QTRY_VERIFY(table.server->claims().size() == 1 && table.server->claims().first().character == "Bob");
    }

    void aPlayerTypesEachRollOnceWhenAsked()
    {
        ServedFight table;
        table.run("add Ann hp 20 pc; add Orc hp 9 init 10");
        const Phone ann = table.phoneOf("Ann");
        QCOMPARE(Phone(table.server->url()).post("roll?asked=initiative&number=3").status, 409);
        for (const char* number : {"", "x", "1d20", "100", "99999999999"})
            QVERIFY(ann.post("roll?asked=initiative&number=" + QString(number))["refusal"].toString().contains(
                "from -20 to 99"));
        QCOMPARE(ann.post("roll?asked=initiative&number=17").status, 204);
        QCOMPARE(ann.post("roll?asked=initiative&number=20").status, 409);
        QCOMPARE(table.fight["Ann"].initiative, 17);

        table.run("start; effect Bless on Ann concentration; saves dex 15 Ann 8 fire; saves wis 15 Ann");
        QCOMPARE(askedOf(ann), "Saving throw: Dexterity, Saving throw: Wisdom");
        ann.post("roll?asked=save-wis&number=2");
        ann.post("roll?asked=save-dex&number=15");
        QCOMPARE(table.fight.lostBy("Ann"), 4);
        QCOMPARE(askedOf(ann), "Roll to keep your concentration");
        ann.post("roll?asked=concentration&number=9");
        QCOMPARE(table.fight.effectsOn("Ann"), "");

        table.run("damage Ann 16; next; next");
        QCOMPARE(ann.post("roll?asked=death-save&number=21").status, 409);
        QCOMPARE(ann.post("roll?asked=death-save&number=12").status, 204);
        QCOMPARE(ann.post("roll?asked=death-save&number=12").status, 409);
        QCOMPARE(table.fight["Ann"].death.successes, 1);
    }

    void aRollTypedDuringAHiddenTurnCountsWhenItIsDue()
    {
        ServedFight table;
        table.run("add Stalker hp 9 init 20 hidden; add Ann hp 9 init 10 pc; damage Ann 9; start");
        QCOMPARE(table.phoneOf("Ann").post("roll?asked=death-save&number=4").status, 204);
        QCOMPARE(table.fight["Ann"].death.failures, 0);
        table.run("next");
        QTRY_COMPARE(table.fight["Ann"].death.failures, 1);
        QCOMPARE(table.fight.prompts(), "");
    }

    void aTokenMovesOnlyWhenAndWhereItMay()
    {
        ServedFight table;
        table.run("add Ann hp 20 init 15 pc; add Orc hp 9 init 10; map 12 8; place Ann 4 3; fog hide 0 0 1 7");
        table.tell(combat::DrawOnMap{.walls = {{8, 0, 8, 8}}});
        const Phone ann = table.phoneOf("Ann");
        const auto refusalOf = [&](const QString& move) { return ann.post("move?" + move)["refusal"].toString(); };

        // The players count from the first column that they know.
        table.server->setFreedom(combat::TokenFreedom::OnTurn);
        QCOMPARE(refusalOf("from=2,3&to=3,3"), "You cannot move now.");
        table.server->setFreedom(combat::TokenFreedom::AlsoOutsideFights);
        QCOMPARE(refusalOf("from=2,3&to=3,3"), "");
        QCOMPARE(table.fight["Ann"].square, QPoint(5, 3));

        table.run("start");
        QCOMPARE(refusalOf("from=2,3&to=3,3"), "The map has changed. Try again.");
        for (const char* square : {"6,3", "-1,3", "40,3", "2147483647,0", "here"})
            QCOMPARE(refusalOf("from=3,3&to=" + QString(square)), "You know no way there.");
        QCOMPARE(ann.get("distance?from=3,3&to=0,1")["text"], "Move 15 ft.");
        QCOMPARE(refusalOf("from=3,3&to=0,1"), "");

        table.server->setFreedom(combat::TokenFreedom::Never);
        QCOMPARE(refusalOf("from=0,1&to=1,1"), "You cannot move now.");
        table.server->setFreedom(combat::TokenFreedom::OnTurn);
        table.run("next");
        QCOMPARE(refusalOf("from=0,1&to=1,1"), "You cannot move now.");
        QCOMPARE(table.fight["Ann"].square, QPoint(2, 1));
    }

    void eachPhoneHasItsOwnLanguage()
    {
        QTranslator dutch;
        QVERIFY(dutch.load(":/translations/kostka_nl.qm") && QCoreApplication::installTranslator(&dutch));
        ServedFight table;
        table.run("add Ann hp 20 pc; start; effect Poisoned on Ann");
        const auto wordsFor = [&](const QByteArray& languages) {
            const QJsonValue content = Phone(table.server->url(), "phone", languages).get("view")["table"];
            return content["round"].toString() + ", " + content["rows"][0]["effects"][0].toString();
        };
        QCOMPARE(wordsFor("en-GB,nl;q=0.5"), "Round 1, Poisoned");
        QCOMPARE(wordsFor("ja,../x"), "Round 1, Poisoned");
        QVERIFY(wordsFor("sk-SK, cs;q=0.9, en;q=0.8").startsWith("Kolo 1, Otr"));
        QVERIFY(wordsFor("pl-PL").startsWith("Runda 1, Zatr"));
        QVERIFY(wordsFor("nl-BE").startsWith("Ronde 1, Vergif"));
        QCOMPARE(translate("Phones", "Round %1").arg(1).toString(), "Ronde 1");
    }

    void aWaitingPhoneHearsOfAChangeAndOneThatSleptCatchesUp()
    {
        ServedFight table;
        table.run("add Ann hp 20 init 15 pc; add Orc hp 9 init 10; start");
        const Phone ann = table.phoneOf("Ann");
        const QString first = "view?have=" + ann.get("view")["version"].toString();
        const auto waiting = ann.ask("GET", first);
        ann.get("state");
        table.run("next");
        QCOMPARE(Phone::replyOn(*waiting)["table"]["acting"], "Orc");
        table.run("next; next; next");
        QCOMPARE(ann.get(first)["table"]["round"], "Round 3");
    }

    void silentClientsCannotShutAPhoneOut()
    {
        ServedFight table;
        table.run("add Ann hp 20 pc");
        const Phone ann = table.phoneOf("Ann");
        const auto waiting = ann.ask("GET", "view?have=" + ann.get("view")["version"].toString());
        ann.get("state");

        std::vector<std::unique_ptr<QTcpSocket>> silent(combat::HttpServer::mostConnections + 20);
        for (auto& socket : silent)
            socket = ann.send("GET / HT");
        QCOMPARE(ann.get("state").status, 200);
        QCOMPARE(Phone::replyOn(*silent.front()).status, 0);
        table.run("start");
        QCOMPARE(Phone::replyOn(*waiting).status, 200);
    }

    void badRequestsAreRefusedAndTheServerGoesOn()
    {
        const ServedFight table;
        const Phone phone(table.server->url());
        const auto statusOf = [&](const QByteArray& method, const QByteArray& headers) {
            return Phone::replyOn(*phone.ask(method, "state", headers)).status;
        };
        QCOMPARE(statusOf("GET", "Long: " + QByteArray(combat::HttpCall::mostRequestBytes, 'x') + "\r\n"), 0);
        QCOMPARE(statusOf("DELETE", {}), 405);
        QCOMPARE(statusOf("nonsense", {}), 400);
        QCOMPARE(statusOf("POST", "Content-Length: 9999999999\r\nExpect: 100-continue\r\n"), 404);
        QCOMPARE(
            Phone::replyOn(*phone.ask("GET", "state", "Range: bytes=0-" + QByteArray(",-").repeated(3900) + "\r\n"))
                .body,
            phone.get("state").body);

        const QByteArray sound = "POST " + QUrl(table.server->url()).path().toUtf8() +
                                 "move?from=1,2&to=%33,4 HTTP/1.1\r\nAccept-Language: cs\r\n";
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            QByteArray damaged = sound;
            damaged[random.below(int(damaged.size()))] = char(random.below(256));
            QVERIFY2(Phone::replyOn(*phone.send(damaged + "\r\n\r\n")).status >= 400, damaged.constData());
        }
        QCOMPARE(phone.get("state").status, 200);
    }

    void eachClientHasItsOwnRate()
    {
        combat::RateLimit limit(5, 3);
        const auto allowed = [&](const char* client, int milliseconds) {
            int count = 0;
            for (int attempt = 0; attempt < 10; ++attempt)
                count += limit.allows(QHostAddress(client),
                                      combat::RateLimit::Moment(std::chrono::milliseconds(milliseconds)))
                             ? 1
                             : 0;
            return count;
        };
        QCOMPARE(allowed("127.0.0.1", 0), 3);
        QCOMPARE(allowed("127.0.0.2", 0), 3);
        QCOMPARE(allowed("127.0.0.1", 450), 2);
        QCOMPARE(allowed("127.0.0.1", 60'000), 3);
    }

    /// Nothing here opens a socket.
    void theHomeNetworkIsOfferedFirstAndTheInternetLast()
    {
        QList<combat::ServerAddress> addresses;
        for (const auto& [host, network] : {std::pair{"203.0.113.7", "eth0"},
                                            {"127.0.0.1", "lo"},
                                            {"192.168.122.1", "virbr0"},
                                            {"10.1.1.4", "eth1"},
                                            {"192.168.1.5", "wlan0"}})
            addresses.append({QHostAddress(host), 0, network});
        QStringList order;
        for (const combat::ServerAddress& address : combat::ServerAddress::likeliestFirst(addresses))
            order << address.network;
        QCOMPARE(order.join(u' '), "wlan0 eth1 virbr0 lo eth0");

        QCOMPARE(combat::ServerAddress::parse("[::1]:80").value().urlOf("/key/"), "http://[::1]:80/key/");
        QCOMPARE(combat::ServerAddress::parse("localhost:0").value().host, QHostAddress(QHostAddress::LocalHost));
        for (const char* text :
             {"", "8642", ":8642", "127.0.0.1", "127.0.0.1:65536", "table.invalid:80", "127.0.0.1:80/x"})
            VERIFY_REFUSED(combat::ServerAddress::parse(text), "not an address and a port");
    }

    void theCommandLineAnswersPhonesWhileItWaitsForInput()
    {
        const QTemporaryDir folder;
        const QString map = written(folder.filePath("hall.dd2vtt"),
                                    R"({"resolution": {"map_size": {"x": 9, "y": 5}, "pixels_per_grid": 9}})");
        QProcess tracker;
        tracker.start(KOSTKA_CLI, {"combat", "run", "--json", "--serve", "127.0.0.1:0", "--player-moves", "turn",
                                   "--map", map, folder.filePath("fight.kcombat")});
        const auto nextLine = [&](QProcess::ProcessChannel channel) {
            tracker.setReadChannel(channel);
            while (!tracker.canReadLine() && tracker.waitForReadyRead()) {
            }
            return tracker.readLine().trimmed();
        };
        const auto playersStatusAfter = [&](const QByteArray& lines) {
            tracker.write(lines + "\nstatus players\n");
            return nextLine(QProcess::StandardOutput);
        };

        const QString url = nextLine(QProcess::StandardError);
        QVERIFY2(url.startsWith("http://127.0.0.1:") && url.endsWith(u'/'), qPrintable(url));
        const Phone ann(url);
        const QByteArray before = playersStatusAfter("add Ann hp 20 pc\nadd Orc hp 9 init 10\nfog off\nplace Ann 1 1");
        QCOMPARE(ann.get("state").body, before);

        ann.post("claim?name=Ann");
        QCOMPARE(ann.post("roll?asked=initiative&number=17").status, 204);
        playersStatusAfter("start");
        QCOMPARE(ann.post("move?from=1,1&to=2,4").status, 204);
        QCOMPARE(
            combat::readTable(contentOf(folder.filePath("fight.kcombat"))).value().fight.combatants.begin()->square,
            QPoint(2, 4));
        QVERIFY(playersStatusAfter("undo").contains(R"({"name":"Ann","square":[1,1]})"));
        QTRY_COMPARE(ann.get(ann.map()["ground"].toString()).head.contains("image/jpeg"), true);

        const CliRun second = runCli({"combat", "run", "--serve", QUrl(url).authority()});
        QVERIFY2(second.exitCode == 1 && second.errors.contains("cannot start at 127.0.0.1"), second.errors);
        QCOMPARE(runCli({"combat", "run", "--serve", "somewhere"}).exitCode, 2);
        tracker.closeWriteChannel();
        QVERIFY(tracker.waitForFinished() && tracker.exitStatus() == QProcess::NormalExit && tracker.exitCode() == 0);

        // The same map again leaves the tokens where they stand.
        QVERIFY(runCli({"combat", "run", "--json", "--map", map, folder.filePath("fight.kcombat")}, "status\n")
                    .output.contains(R"("square":[1,1])"));
    }
};

KOSTKA_TEST(TestPhoneServer);

} // namespace kostka::test

#include "tst_PhoneServer.moc"
