#include "libgame/combat/creature/Compendium.h"
#include "libgame/core/files/Json.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/formats/generators/Donjon.h"
#include "libgame/dungeon/formats/generators/Watabou.h"
#include "libgame/dungeon/generate/Generator.h"
#include "libgame/dungeon/media/Looks.h"
#include "libgame/dungeon/play/Playthrough.h"
#include "libgame/dungeon/table/RoomMonsters.h"
#include "libgame/dungeon/table/RoomNotes.h"
#include "libgame/dungeon/table/Rooms.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QRegularExpression>
#include <QStringEncoder>

#include <rapidcheck.h>

namespace kostka::dungeon {

class TestDungeonImport : public QObject
{
    Q_OBJECT

    using enum Direction;

    Adventure m_adventure;

    static QByteArray fixture(const QString& name) { return test::contentOf(test::dataFile("generators/" + name)); }

    static Result<Imported> readAny(const QByteArray& bytes)
    {
        if (isWatabou(bytes))
            return readWatabou(bytes);
        return isDonjonJson(bytes) ? readDonjonJson(bytes) : readDonjonTsv(bytes);
    }

    static int claims(const QByteArray& bytes) { return isWatabou(bytes) + isDonjonJson(bytes) + isDonjonTsv(bytes); }

    void load(const QByteArray& bytes) { m_adventure = readAny(bytes).value().adventure; }
    const Map& map() const { return m_adventure.maps.first(); }
    const Sector& sector(int x, int y) const { return map().sector(map().sectorAt({x, y}).value()); }
    Place at(int x, int y, Direction direction) const { return {map().sectorAt({x, y}).value(), direction}; }

    RoomEncounter encounterAt(const Sector& inside, const QList<combat::Creature>& bestiary = {}) const
    {
        return RoomEncounter::of(m_adventure, newExpedition(m_adventure), MapId(),
                                 roomAround(map(), *map().sectorAt(inside.cell)), {}, bestiary);
    }

    /// The four sides from the north: a wall #, a passage ., a door D, a gate G or a secret door S.
    QString sides(int x, int y) const
    {
        QString marks;
        for (const Direction direction : allDirections) {
            const Side& side = map().side(at(x, y, direction));
            const bool isGate = pictureName(map(), domain::wallPicture, side.primary) == nameOf(Look::Gate);
            if (!map().exitOf(at(x, y, direction)))
                marks += u'#';
            else if (side.isDoor())
                marks += isGate ? u'G' : u'D';
            else
                marks += side.isSecret() ? u'S' : u'.';
        }
        return marks;
    }

    /// Goes through one side, by a touch if it is shut.
    static void goThrough(Playthrough& game, Direction direction)
    {
        while (game.world().party.direction != direction)
            game.perform(BasicMove::TurnRight);
        if (game.world().map().side(game.world().party).flags.testFlag(SideFlag::BlocksParty)) {
            game.perform(BasicMove::Touch);
            game.wait(8);
        }
        game.perform(BasicMove::Forward);
    }

    /// Walks from the start to every sector. Each exit is also taken in a fresh game, to open each door from either
    /// side.
    void verifyWalkable() const
    {
        std::set<SectorId> visited{map().start.sector};
        std::vector<Playthrough> games{Playthrough::begin(m_adventure).value()};
        while (!games.empty()) {
            const Playthrough here = games.back();
            games.pop_back();

            for (const Direction direction : allDirections) {
                const Place side{here.world().party.sector, direction};
                const auto beyond = map().exitOf(side);
                if (!beyond)
                    continue;

                Adventure untouched = m_adventure;
                untouched.maps.first().start = side;
                for (Playthrough game : {Playthrough::begin(untouched).value(), here}) {
                    goThrough(game, direction);
                    QCOMPARE(game.world().party.sector, *beyond);
                }
                if (visited.insert(*beyond).second)
                    goThrough(games.emplace_back(here), direction);
            }
        }
        QCOMPARE(visited.size(), map().sectorsInUse().size());

        for (const Problem& problem : findProblems(m_adventure))
            QCOMPARE(problem.text.toString(), "The stairs lead nowhere.");
    }

private slots:
    void everySectorCanBeWalkedTo_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("sectors");
        QTest::newRow("Watabou") << test::dataFile("generators/watabou.json") << 52;
        QTest::newRow("donjon JSON") << test::dataFile("generators/donjon.json") << 33;
        QTest::newRow("donjon TSV") << test::dataFile("generators/donjon.tsv") << 31;
        QTest::newRow("sanctum") << test::sharedFile("dungeon/samples/sanctum_of_the_one-eyed_savant.json") << 190;
        QTest::newRow("basilica") << test::sharedFile("dungeon/samples/upper_basilica_of_the_immortal_general.json")
                                  << 262;
    }

    void everySectorCanBeWalkedTo()
    {
        QFETCH(QString, path);
        QFETCH(int, sectors);
        if (!QFile::exists(path))
            QSKIP("The sample is not beside the checkout.");

        QCOMPARE(claims(test::contentOf(path)), 1);
        load(test::contentOf(path));
        QCOMPARE(map().sectorsInUse().size(), sectors);
        QCOMPARE(descriptionOf<Adventure>().read(descriptionOf<Adventure>().write(m_adventure)).value(), m_adventure);
        m_adventure.maps.first().monsters.clear();
        verifyWalkable();
    }

    void readsWatabou()
    {
        load(fixture("watabou.json"));
        QCOMPARE(map().name, "Krypta žluté paní");
        QCOMPARE(map().start, at(0, 0, East));
        QCOMPARE(sector(0, 0).note, "Way in or out\n\nNobody has swept here for years.");
        QCOMPARE(sector(-3, -5).note, "1. A cracked bell.");

        QCOMPARE(sides(5, 0), "#.#D");
        QCOMPARE(sides(2, -3), ".#G#");
        QCOMPARE(sides(1, 3), "S#S#");
        QCOMPARE(sides(5, -2), "#.#.");
        QCOMPARE(sector(8, 0).type, SectorType::Stairs);

        // Two rooms touch here, with no door between them.
        QCOMPARE(sides(6, -1), "#..#");

        for (const Cell cell : {Cell{2, -1}, Cell{3, -1}, Cell{2, 1}, Cell{3, 1}})
            QCOMPARE(sector(cell.x, cell.y).type, SectorType::Pillar);
        QCOMPARE(pictureName(map(), domain::floorPicture, sector(0, 4).floor), nameOf(Look::Earth));
        QCOMPARE(readWatabou(fixture("watabou.json"))->remarks.size(), 2);
    }

    void readsDonjonJson()
    {
        load(fixture("donjon.json"));
        QCOMPARE(map().name, "The Mole Halls");
        QCOMPARE(map().start, at(12, 4, West));
        QCOMPARE(sector(12, 4).note,
                 "Way in or out\n\nDug by moles.\n\nFloor: Packed earth\n\nWandering monsters:\nA lost mole");
        QCOMPARE(sector(4, 4).note, "2 x Rat; hungry");
        QCOMPARE(sector(4, 4).treasure, "3 cp");
        QCOMPARE(sector(3, 3).roomNumber, 1);
        QCOMPARE(sector(6, 4).note, "Locked Oak Door");
        QCOMPARE(sector(3, 6).note, "Secret Door\nFalling soot");
        QCOMPARE(sector(5, 8).note, "A tripwire rings a bell");

        QCOMPARE(sides(6, 4), "#D#.");
        QCOMPARE(sides(10, 4), "#.#.");
        QCOMPARE(sides(3, 6), "S#S#");
        QCOMPARE(sides(7, 6), "G#.#");
        QCOMPARE(sector(9, 8).type, SectorType::Stairs);
    }

    void aDonjonRoomArrivesInTheTracker()
    {
        load(fixture("donjon.json").replace("2 x Rat;", "Orc Chief (cr 3, mm 1) and 2 x Rat (cr 0, mm 2);"));
        const RoomEncounter met = encounterAt(sector(3, 3));
        const std::vector<SectorId> room = roomAround(map(), *map().sectorAt(sector(3, 3).cell));
        QCOMPARE(joined(authorsNotesOn(m_adventure, MapId(), room), "\n").toString(),
                 "Orc Chief (cr 3, mm 1) and 2 x Rat (cr 0, mm 2); hungry\nDoor to the east: Locked "
                 "Oak Door\nDoor to the south: Secret Door\nFalling soot");
        QCOMPARE(met.treasure, "3 cp");
        QCOMPARE(met.bands[0].creature.challenge, combat::Challenge{3});
        QCOMPARE(met.bands[0].creature.type, "humanoid (orc)");
        QCOMPARE(met.bands[1].count, 2);
        QVERIFY(met.bands[1].creature.features == combat::builtInCreature("Rat").features);

        // The user's own creature takes the stand-in's place.
        QCOMPARE(encounterAt(sector(3, 3), {{.name = "orc chief", .maxHitPoints = 77}}).bands[0].creature.maxHitPoints,
                 77);

        const Imported crowded = readDonjonJson(fixture("donjon.json").replace("2 x Rat", "20 x Rat")).value();
        QCOMPARE(crowded.adventure.maps.first().monsters.size(), 18);
        QVERIFY(joined(crowded.remarks, " ").toString().contains("only in the notes: 2."));
    }

    void everyMonsterOfARealDonjonCanBeFought()
    {
        for (const char* name : {"5e.json", "adnd.json"}) {
            const QString path = test::sharedFile(QString("dungeon/samples/donjon/") + name);
            if (!QFile::exists(path))
                QSKIP("The sample is not beside the checkout.");
            load(test::contentOf(path));

            const QJsonArray rooms = parseJson(test::contentOf(path)).value()["rooms"].toArray();
            for (const QJsonValue room : rooms) {
                const QString inhabited = room["contents"]["inhabited"].toString();
                if (inhabited.isEmpty())
                    continue;

                const std::vector<SectorId> all = map().sectorsInUse();
                const auto inside = std::ranges::find(all, room["id"].toVariant().toInt(),
                                                      [&](SectorId id) { return map().sector(id).roomNumber; });
                QStringList met;
                for (const combat::AddCreatures& band : encounterAt(map().sector(*inside)).bands) {
                    QVERIFY(band.creature.challenge && band.creature.armorClass && !band.creature.features.isEmpty());
                    met << QString("%1 x %2").arg(band.count).arg(band.creature.name).toLower();
                }

                QStringList listed = inhabited.toLower().split(" and ");
                listed.replaceInStrings(QRegularExpression(R"(^(?!\d+ x ))"), "1 x ");
                met.sort();
                listed.sort();
                QCOMPARE(met, listed);
            }
        }
    }

    void aGeneratedDungeonHasRealCreatures()
    {
        m_adventure = generateAdventure(600, Random(3)).value();
        QVERIFY(m_adventure.monsterKinds.size() >= 4);
        for (const MonsterKind& kind : starters().monsterKinds)
            QVERIFY2(combat::findCreature(combat::Rules::Fifth2014, kind.creatureName), qPrintable(kind.name));

        QString treasure;
        for (const PlacedMonster& monster : map().monsters) {
            const RoomEncounter met = encounterAt(map().sector(monster.place.sector));
            QVERIFY(met.bands.first().creature.isBuiltIn && met.bands.first().creature.challenge);
            treasure += met.treasure;
        }
        QVERIFY2(treasure.contains("Rune of"), qPrintable(treasure));
    }

    void findsADonjonFeatureWhereverItsMarkSays()
    {
        load(fixture("donjon.json").replace(R"({"row": 8, "col": 5})", R"({"row": 6, "col": 3})"));
        QCOMPARE(sector(5, 8).note, "A tripwire rings a bell");
    }

    void needsNoMoreOfDonjonThanItsCells()
    {
        load(R"({"cell_bit": {}, "cells": [[4, 131076, 4, 8388612], [16, 0, 4278190084]]})");
        QCOMPARE(map().start, at(3, 0, West));
        QCOMPARE(map().sectorsInUse().size(), 5);
        verifyWalkable();
    }

    void readsDonjonTsv()
    {
        load(fixture("donjon.tsv"));
        QCOMPARE(map().start, at(10, 2, West));
        QCOMPARE(sector(7, 5).note, "Stairs down");
        QCOMPARE(sides(4, 2), "#D#.");
        QCOMPARE(sides(8, 2), "#.#D");
        QCOMPARE(sides(1, 4), "S#S#");
        QCOMPARE(sides(5, 4), ".#G#");

        load("F\tDT\tF");
        verifyWalkable();
    }

    void readsFilesAsPeopleSaveThem()
    {
        for (const char* name : {"watabou.json", "donjon.json", "donjon.tsv"}) {
            load(fixture(name));
            const QString text = QString::fromUtf8(fixture(name)).replace("\n", "\r\n");
            for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text);
                QCOMPARE(claims(bytes), 1);
                QCOMPARE(readAny(bytes).value().adventure, m_adventure);
            }
        }

        const QByteArray tsv = fixture("donjon.tsv");
        for (const QByteArray& bytes :
             {tsv.toLower(), QByteArray(tsv).replace('\t', ';'), tsv + "Drawn by Ann\n",
              QByteArray(tsv).replace("\n", "\n\n \n"), QByteArray(tsv).replace("F", "\"F\"")}) {
            QVERIFY(isDonjonTsv(bytes));
            QCOMPARE(readDonjonTsv(bytes).value().adventure, m_adventure);
        }
    }

    void claimsNoOtherFile()
    {
        for (const QString& folder : {test::dataFile(""), test::sharedFile("combat")}) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                if (const QString path = files.next(); !path.contains("generators"))
                    QVERIFY2(claims(test::contentOf(path)) == 0, qPrintable(path));
            }
        }
        for (const char* bytes : {"", "\t\n", "name\tsex\nAnn\tF\nEva\tF\n", R"({"note": "rects"})"})
            QCOMPARE(claims(bytes), 0);
    }

    void saysWhatIsWrongAndWhere()
    {
        VERIFY_REFUSED(readWatabou(R"({"rects": []})"), "no floor");
        VERIFY_REFUSED(readWatabou(R"({"rects": [{"x": 0, "y": 0, "w": -1, "h": 1}]})"), "rects[0].w");
        VERIFY_REFUSED(readWatabou(R"({"rects": [{"x": 32767, "y": 0, "w": 2, "h": 1}]})"), "edge of the plan");
        VERIFY_REFUSED(readWatabou(R"({"rects": [], "doors": [{"x": 1, "type": 1}]})"), "doors[0].y");
        VERIFY_REFUSED(readDonjonJson(R"({"cells": [[4], [4, "floor"]]})"), "cells[1][1]");
        VERIFY_REFUSED(readDonjonTsv("F\tF\nF\tXY\n"), "line 2: “XY” in column 2");
        VERIFY_REFUSED(readDonjonTsv("F\nXY\nF\n"), "line 2");
        VERIFY_REFUSED(readDonjonTsv("F\n" + QByteArray("text\n").repeated(1000)), "line 102");
    }

    void refusesTooMuchFloor()
    {
        const QByteArray room = R"({"x": 0, "y": 0, "w": 200, "h": 200},)";
        VERIFY_REFUSED(readWatabou(R"({"rects": [{"x": 0, "y": 0, "w": 2000000000, "h": 2000000000}]})"), "65535");
        VERIFY_REFUSED(readWatabou(R"({"rects": [)" + room.repeated(1000) + "null]}"), "65535");
        VERIFY_REFUSED(readDonjonTsv((QByteArray("F\t").repeated(300) + '\n').repeated(300)), "65535");
    }

    void aDamagedFileIsRefusedOrHasNoErrors()
    {
        const std::array files{fixture("watabou.json"), fixture("donjon.json"), fixture("donjon.tsv")};
        QVERIFY(rc::check([&](quint64 seed) {
            Random random(seed);
            QByteArray bytes = files[size_t(random.below(3))];
            for (int change = 0; change < 30; ++change) {
                char& byte = bytes[random.below(int(bytes.size()))];
                if (byte >= '0' && byte <= '9')
                    byte = char('1' + random.below(9));
                else if (byte == 'F')
                    byte = '\t';
            }

            if (const auto imported = readAny(bytes))
                RC_ASSERT(std::ranges::count(findProblems(imported->adventure), Severity::Error, &Problem::severity) ==
                          0);
        }));
    }
};

KOSTKA_TEST(TestDungeonImport);

} // namespace kostka::dungeon

#include "tst_DungeonImport.moc"
