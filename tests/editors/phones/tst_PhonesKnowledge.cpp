#include "tests/support/Registry.h"
#include "tests/support/Rounds.h"
#include "tests/support/ServedFight.h"
#include "tests/support/dungeon/HiddenThings.h"

#include <QBuffer>
#include <QJsonArray>
#include <QPainter>
#include <QRegularExpression>

namespace kostka::test {

class TestPhonesKnowledge : public QObject
{
    Q_OBJECT

    static constexpr int pixelsPerSquare = 10;

    /// A hall of 8 by 6 squares, which two characters see all of, with a solid pillar. With secrets, the map goes on
    /// behind a secret door, and its picture is another one wherever they cannot look.
    static combat::BattleMap hall(bool hasPicture, bool hasSecrets)
    {
        const QPoint corner = cornerOfHall(hasSecrets);
        combat::BattleMap map{.name = hasSecrets ? "Lair" : "",
                              .size = hasSecrets ? QSize(20, 12) : QSize(8, 6),
                              .entrance = corner + QPoint(1, 1),
                              .fog = combat::FogMode::Sight};
        for (const QLine& wall : {QLine(0, 0, 8, 0),
                                  {0, 6, 8, 6},
                                  {0, 0, 0, 6},
                                  {8, 0, 8, 2},
                                  {8, 3, 8, 6},
                                  {5, 2, 6, 2},
                                  {5, 3, 6, 3},
                                  {5, 2, 5, 3},
                                  {6, 2, 6, 3}})
            map.walls << wall.translated(corner);

        const QLine passage = QLine(8, 2, 8, 3).translated(corner);
        if (hasSecrets) {
            map.doors = {{passage, combat::PortalKind::SecretDoor}, {QLineF(16, 2, 16, 3)}};
            map.marks = {{corner + QPoint(2, 2), combat::MarkKind::Trap, true}, {{17, 5}, combat::MarkKind::Lava}};
            map.rooms = {{"1", "Hall", "A trap.", corner + QPoint(3, 3), {QRect(corner, QSize(8, 6))}}};
        } else {
            map.walls << passage;
        }

        if (hasPicture) {
            QImage picture(map.size * pixelsPerSquare, QImage::Format_RGB32);
            picture.fill(Qt::magenta);
            QPainter painter(&picture);
            painter.scale(pixelsPerSquare, pixelsPerSquare);
            painter.fillRect(QRect(corner, QSize(8, 6)), Qt::darkGreen);
            painter.fillRect(QRect(corner + QPoint(5, 2), QSize(1, 1)), hasSecrets ? Qt::magenta : Qt::white);
            painter.end();
            QBuffer file;
            picture.save(&file, "PNG");
            map.picture = combat::MapPicture::of(file.data(), map.squares());
        }
        return map;
    }

    static QPoint cornerOfHall(bool hasSecrets) { return hasSecrets ? QPoint(3, 2) : QPoint(); }

    /// Every response that a phone can ask for without changing anything, with its headers.
    static QByteArray allKnownTo(const Phone& phone)
    {
        phone.map();
        QStringList paths{"",
                          "page.js",
                          "page.css",
                          "icon.svg",
                          "state",
                          "view",
                          "distance?from=1,1&to=9,4",
                          "portrait/enemy/unknown",
                          "portrait/enemy/goblin"};
        static const QRegularExpression picture("(portrait|ground)/[-a-z0-9/]+");
        for (const QRegularExpressionMatch& match : picture.globalMatch(QString(phone.get("view").body)))
            paths << match.captured();
        paths.removeDuplicates();

        QByteArray all;
        for (const QString& path : std::as_const(paths)) {
            const PhoneReply reply = phone.get(path);
            all += reply.head + reply.body;
        }
        return all;
    }

    /// What Ann's player might try, allowed or not.
    static QString anyAction(const Phone& phone, Random& random)
    {
        QString from = "0,0";
        for (const QJsonValue& token : phone.map()["tokens"].toArray()) {
            if (token["name"] == "Ann")
                from = QString("%1,%2").arg(token["x"].toInt()).arg(token["y"].toInt());
        }
        const int column = random.between(-1, 10);
        const QString move = QString("move?from=%1&to=%2,%3").arg(from).arg(column).arg(random.between(0, 6));
        const QString asked = phone.get("view")["own"]["asked"][0]["key"].toString("save-con");
        const QString roll = QString("roll?asked=%1&number=%2").arg(asked).arg(random.between(1, 20));
        return QStringList{move, move, roll, roll, "claim?name=Stalker", "claim?name=Spy"}[random.below(6)];
    }

    static Fight startOfFight(int seed, Random& random)
    {
        Fight fight(combat::Rules((seed + 1) % 5),
                    {{.name = "Goblin", .maxHitPoints = 7, .hitDice = "2d6"}, {.name = "Lich", .maxHitPoints = 135}});
        fight.table.fight.random = Random(random.next());
        fight.run("add Ann hp 90 ac 12 pc; add Bob hp 90 pc; add Orc hp 90 ac 12; add lich");
        return fight;
    }

    /// Puts the monsters that are not hidden by hand in a row, in sight.
    static void lineUp(ServedFight& table, bool hasSecrets)
    {
        const combat::Encounter fight = table.fight.encounter();
        QStringList names;
        for (const combat::Combatant& each : fight.combatants) {
            if (!each.isCharacter() && (!each.hidden || each.awaitsSight))
                names << each.name;
        }
        names.sort();
        for (qsizetype i = 0; i < names.size(); ++i)
            table.tell(
                combat::MoveTokens{{{table.fight[names[i]].id, cornerOfHall(hasSecrets) + QPoint(int(i % 5), 0)}}});
    }

private slots:
    /// Two tables get the same open commands and the same requests, and one of them hidden things too.
    void hiddenThingsChangeNoResponse()
    {
        for (int seed = 0; seed < roundsOfTest(3, 10); ++seed) {
            Random random(seedOfTest() + quint64(seed));
            const Fight start = startOfFight(seed, random);
            ServedFight open(start);
            ServedFight full(start);
            for (ServedFight* table : {&open, &full}) {
                table->tell(combat::SetMap{hall(seed % 2 == 0, table == &full)});
                table->server->setFreedom(combat::TokenFreedom::AlsoOutsideFights);
                lineUp(*table, table == &full);
            }
            full.run("add Spy hp 9 init 1 pc hidden");
            const Phone knowing = open.phoneOf("Ann", seed % 2 == 0 ? "en" : "cs");
            const Phone tested = full.phoneOf("Ann", seed % 2 == 0 ? "en" : "cs");
            QVERIFY(!tested.map().isEmpty());

            QString history = QString("seed %1").arg(seed);
            const auto type = [&](const QString& line) {
                history += "; " + line;
                full.tryTo(line);
            };
            for (int step = 0; step < 25; ++step) {
                const QByteArray before = allKnownTo(knowing);
                const auto waiting = tested.ask("GET", "view?have=" + tested.get("view")["version"].toString());
                type(hiddenCommand(random));
                QVERIFY2(allKnownTo(tested) == before, qPrintable(history));
                QVERIFY2(waiting->bytesAvailable() == 0 || waiting->peek(12).endsWith("204"), qPrintable(history));

                const QString action = anyAction(knowing, random);
                history += "; " + action;
                const PhoneReply expected = knowing.post(action);
                const PhoneReply reply = tested.post(action);
                QVERIFY2(reply.head + reply.body == expected.head + expected.body, qPrintable(history));

                const QByteArray acted = allKnownTo(knowing);
                const QString line = openCommand(random);
                if (!open.tryTo(line))
                    continue;

                type(line);
                lineUp(open, false);
                lineUp(full, true);

                // During a hidden turn they have the turn before it, or already the one after it.
                const combat::Encounter& fight = full.fight.encounter();
                for (; fight.acting && fight.isHidden(*fight.acting); type("next"))
                    QVERIFY2((QByteArrayList{acted, allKnownTo(knowing)}.contains(allKnownTo(tested))),
                             qPrintable(history));
            }
            QVERIFY2(allKnownTo(tested) == allKnownTo(knowing), qPrintable(history));
        }
    }

    void aSaveTellsNeitherItsCauseNorItsDifficulty()
    {
        const auto knownAfter = [](const QString& lines) {
            ServedFight table;
            table.run("add Ann hp 20 init 15 pc; add Orc hp 9 init 10; start; " + lines);
            return allKnownTo(table.phoneOf("Ann"));
        };
        const QByteArray plain = knownAfter("saves dex 10 Ann");
        QVERIFY(plain.contains("Saving throw: Dexterity"));
        QVERIFY(knownAfter("add Stalker hp 9 init 12 hidden; cast Stalker Fireball on Ann dc 19") == plain);
        QVERIFY(knownAfter("effect Curse on Ann secret save wis 15; next") == knownAfter("next"));
        QVERIFY(knownAfter("effect Curse on Orc secret concentration; damage Ann 1") == knownAfter("damage Ann 1"));
    }
};

KOSTKA_TEST(TestPhonesKnowledge);

} // namespace kostka::test

#include "tst_PhonesKnowledge.moc"
