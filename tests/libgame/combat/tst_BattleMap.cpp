#include "libgame/combat/PlayerView.h"
#include "libgame/combat/TableFile.h"
#include "libgame/combat/creature/Compendium.h"
#include "libgame/combat/map/AreaOnMap.h"
#include "libgame/combat/map/Geometry.h"
#include "libgame/combat/map/LinesOfSight.h"
#include "libgame/combat/map/MapSources.h"
#include "libgame/combat/map/Tokens.h"
#include "libgame/combat/map/Walking.h"
#include "tests/support/Fight.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QTest>

#include <rapidcheck.h>

namespace kostka::combat {

class TestBattleMap : public QObject
{
    Q_OBJECT

    test::Fight m_fight;

    /// Two rooms of 10 by 10, with a door in row 5 of the wall between them.
    static BattleMap twoRooms(PortalKind door = PortalKind::Door)
    {
        BattleMap map{.name = "Crypt",
                      .size = {20, 10},
                      .entrance = {8, 5},
                      .doors = {{{10, 5, 10, 6}, door}},
                      .fog = FogMode::Sight};
        for (int y = 0; y < 10; ++y) {
            if (y != 5)
                map.walls << QLineF(10, y, 10, y + 1);
        }
        return map;
    }

    void run(const Command& command) { m_fight.table = after(m_fight.table, command).value(); }
    void move(const QString& name, QPoint square) { run(MoveTokens{{{m_fight[name].id, square}}}); }
    const BattleMap& map() const { return *m_fight.encounter().map; }

    /// The players' rows, and their tokens.
    QString shown() const
    {
        const PlayerView view = PlayerView::of(m_fight.encounter());
        QStringList rows;
        QStringList tokens;
        for (const PlayerView::Row& row : view.rows)
            rows << row.name;
        for (const PlayerView::Figure& token : view.tokens)
            tokens << token.name;
        return rows.join(", ") + " | " + tokens.join(", ");
    }

    void putOgreBehindTheDoor()
    {
        m_fight.run("add ogre init 1");
        run(SetMap{twoRooms()});
        move(m_fight.encounter().namesOf(m_fight.encounter().withRole(Role::Monster)), {14, 5});
    }

private slots:
    void aSquareIsSeenSpotBySpotAtTheEdgeOfAShadow()
    {
        BattleMap map = BattleMap::blank({40, 40});
        map.walls = {{23, 18.3, 24, 21.6}, {12, 14, 17.5, 15}};
        const QPointF eye(20.5, 20.5);
        const FogMask seen = sightFrom(map, eye);

        // Rays are a finite fan, so spots that graze a wall or its end may go either way.
        for (int i = 0; i < 240 * 240; i += 7) {
            const QLineF ray(eye, middleOfSquare({40 + i % 240, 40 + i / 240}) / FogMask::spotsAcross);
            const auto grazes = [&](const QLineF& wall) {
                return std::min({distanceTo(ray, wall.p1()), distanceTo(ray, wall.p2()), distanceTo(wall, ray.p2())}) <
                       0.05;
            };
            const auto blocks = [&](const QLineF& wall) { return linesCross(ray, wall); };
            if (std::ranges::none_of(map.walls, grazes))
                QCOMPARE(seen.contains(ray.p2()), std::ranges::none_of(map.walls, blocks));
        }
    }

    void init()
    {
        m_fight = test::Fight(Rules::Fifth2014, builtInCreatures(Rules::Fifth2014));
        m_fight.run("add Ann hp 20 init 20 pc");
    }

    void sightAgreesWithStraightLinesAmongRandomWalls()
    {
        QVERIFY(rc::check([](quint64 seed) {
            Random random(seed);
            const auto anywhere = [&] { return QPointF{random.below(1600) / 100.0, random.below(1600) / 100.0}; };
            BattleMap walled{.size = {16, 16}};
            for (int i = 0; i < 8; ++i)
                walled.walls << QLineF{anywhere(), anywhere()};
            const QPointF eye = anywhere();
            const FogMask seen = sightFrom(walled, eye);

            for (int i = 0; i < 100; ++i) {
                const QPointF spot = middleOfSquare(squareAt(anywhere() * 8)) / 8;
                const QLineF look(eye, spot);
                const auto grazes = [&](const QLineF& wall) {
                    return std::min({distanceTo(look, wall.p1()), distanceTo(look, wall.p2()), distanceTo(wall, spot),
                                     distanceTo(wall, eye)}) < 0.06;
                };
                if (std::ranges::none_of(walled.walls, grazes))
                    RC_ASSERT(seen.contains(spot) == std::ranges::none_of(walled.walls, [&](const QLineF& wall) {
                                  return linesCross(look, wall);
                              }));
            }
        }));
    }

    void nothingIsSeenOutsideAClosedRoom()
    {
        const QList<QPointF> corners{{3, 3}, {9, 3}, {9, 9}, {3, 9}, {3, 3}};
        const BattleMap room{.size = {12, 12}, .walls = linesAlong(corners)};
        for (int i = 0; i < 36; ++i)
            QVERIFY(sightFrom(room, middleOfSquare({3 + i % 6, 3 + i / 6})) == FogMask::ofSquares({3, 3, 6, 6}));
    }

    void aMonsterIsSeenOnlyWhileACharacterSeesIt()
    {
        putOgreBehindTheDoor();
        m_fight.run("start");
        QCOMPARE(shown(), "Ann | Ann");
        QCOMPARE(PlayerView::of(m_fight.encounter()).map->size, QSize(10, 10));

        run(SetDoor{0});
        QCOMPARE(shown(), "Ann, Ogre | Ann, Ogre");
        run(SetDoor{0, false});
        QCOMPARE(shown(), "Ann, Ogre | Ann");
        QVERIFY(map().known().contains({14.5, 5.5}) && !map().inSight().contains({14.5, 5.5}));
    }

    void nothingIsSeenUntilThePartyIsPutSomewhere()
    {
        BattleMap guessed = twoRooms();
        guessed.awaitsParty = true;
        m_fight.run("add Bob hp 20 pc");
        run(SetMap{guessed});
        QVERIFY(map().known().isEmpty());

        move("Ann", {15, 5});
        QCOMPARE(map().known().bounds(), QRect(10, 0, 10, 10));
        QCOMPARE(feetBetween(Rules::Fifth2014, {15, 5}, *m_fight["Bob"].square), 5);
    }

    void aSecretDoorIsAWallToThePlayers()
    {
        BattleMap walled = twoRooms();
        walled.walls << walled.doors.takeFirst().line;
        BattleMap secret = twoRooms(PortalKind::SecretDoor);
        secret.rooms.append({"1", "Vault", "Gold"});
        secret.marks.append({{2, 2}, MarkKind::Trap, true});
        secret.size = {30, 10};

        run(SetMap{walled});
        const PlayerView withWall = PlayerView::of(m_fight.encounter());
        run(SetMap{secret});
        QVERIFY(PlayerView::of(m_fight.encounter()) == withWall);
    }

    void fogIsPaintedByHand()
    {
        putOgreBehindTheDoor();
        run(PaintFog{FogMask::ofSquares({10, 0, 10, 10})});
        QCOMPARE(shown(), "Ann | Ann");
        run(PaintFog{FogMask::ofStroke({{2, 2}}, 1), false});
        QVERIFY(!map().known().contains({2, 2}) && map().known().contains({2, 4}));

        run(SetFog{FogMode::ByHand});
        QCOMPARE(shown(), "Ann | Ann, Ogre");
    }

    void aPlayersMoveNeedsAWay()
    {
        run(SetMap{twoRooms()});
        const MoveTokens through{{{m_fight["Ann"].id, {12, 5}}}, true};
        VERIFY_REFUSED(after(m_fight.table, Command(through)), "no way");
        run(SetDoor{0});
        run(through);
        QCOMPARE(m_fight["Ann"].square, QPoint(12, 5));
    }

    void tokensGetFreeSquaresOfTheirSize()
    {
        run(SetMap{BattleMap::blank({30, 20})});
        m_fight.run("add ogre x3; add tarrasque; add goblin x9");
        int squares = 0;
        QSet<int> taken;
        for (const CombatantId id : m_fight.encounter().order()) {
            const QRect token = squaresOf(m_fight.encounter(), id);
            for (int i = 0; i < token.width() * token.height(); ++i, ++squares)
                taken << (token.top() + i / token.width()) * 30 + token.left() + i % token.width();
        }
        QCOMPARE(squares, 1 + 3 * 4 + 16 + 9);
        QCOMPARE(taken.size(), squares);
    }

    void whereANewMonsterStandsBetraysNoHiddenOne()
    {
        run(SetMap{BattleMap::blank({30, 20})});
        test::Fight plain = m_fight;
        m_fight.run("add Stalker hp 9 hidden");
        run(MoveTokens{{{m_fight["Stalker"].id, {25, 3}}}});

        for (test::Fight* fight : {&plain, &m_fight})
            fight->run("add Rat hp 2");
        QCOMPARE(m_fight["Rat"].square, plain["Rat"].square);
    }

    void diagonalsCountAsTheRulesDo()
    {
        QCOMPARE(feetBetween(Rules::Fifth2014, {0, 0}, {4, 6}), 30);
        QCOMPARE(feetBetween(Rules::Pathfinder2, {0, 0}, {4, 6}), 40);
        QCOMPARE(feetAlong(Rules::Pathfinder1, {0, 0}, {{1, 1}, {2, 2}, {2, 3}}), 20);
    }

    void areasCoverTheirSquaresAndStopAtWalls()
    {
        run(SetMap{twoRooms()});
        const auto count = [&](const Area& area, QPointF origin, QPointF toward = {}) {
            return AreaOnMap{area, origin, toward}.squares(m_fight.encounter()).size();
        };
        QCOMPARE(count({AreaShape::Sphere, 20}, {5, 5}), 52);
        QCOMPARE(count({AreaShape::Sphere, 20}, {9, 5}), 34);
        QCOMPARE(count({AreaShape::Cube, 15}, {2, 4.5}, {9, 4.5}), 9);
        QCOMPARE(count({AreaShape::Line, 100, 5}, {2, 4.5}, {9, 4.5}), 8);
        QCOMPARE(count({AreaShape::Cone, 15}, {2, 4.5}, {9, 4.5}), 5);
        QCOMPARE((AreaOnMap{{AreaShape::Sphere, 5}, {8, 5}}.covered(m_fight.encounter())), QList{m_fight["Ann"].id});
    }

    void aPreparedEncounterKeepsItsMapAndPlaces()
    {
        putOgreBehindTheDoor();
        BattleMap pictured = map();
        pictured.picture = MapPicture::of("some pixels", {0, 0, 20, 10});
        run(SetMap{pictured, true});
        m_fight.run("prepare Crypt");
        QVERIFY(!m_fight.encounter().map);

        run(SetMap{BattleMap{.name = "Road", .size = {5, 5}}});
        m_fight.run("load Crypt");
        QCOMPARE(m_fight.encounter().find(m_fight.encounter().withRole(Role::Monster).first())->square, QPoint(14, 5));
        QVERIFY(m_fight.table.find(StoredKind::Prepared, "Road"));
        QCOMPARE(shown(), "Ann | Ann");

        const QByteArray file = writeTable(m_fight.table);
        QCOMPARE(file.count(QByteArray("some pixels").toBase64()), 1);
        QVERIFY(readTable(file).value() == m_fight.table);
        QCOMPARE(readTable(file)->fight.map->picture->bytes, "some pixels");
    }

    void aUniversalVttFileCountsFromItsOrigin()
    {
        const QByteArray file =
            R"({"resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 8, "y": 6}, "pixels_per_grid": 70},
            "line_of_sight": [[{"x": 3, "y": 2}, {"x": 5, "y": 2}, {"x": 5, "y": 4}]],
            "portals": [{"bounds": [{"x": 5, "y": 4}, {"x": 5, "y": 5}], "closed": false}], "image": "cGl4"})";
        QVERIFY(isUniversalVtt(file));
        const BattleMap read = readUniversalVtt(file).value();
        QCOMPARE(read.walls, (QList<QLineF>{{1, 1, 3, 1}, {3, 1, 3, 3}}));
        QCOMPARE(read.doors.first().kind, PortalKind::Grating);
        QCOMPARE(read.picture->bytes, "pix");
        QVERIFY(read.awaitsParty);
        VERIFY_REFUSED(readUniversalVtt(QByteArray(file).replace("\"x\": 8", "\"x\": 8000")), "1024 squares");
        VERIFY_REFUSED(readUniversalVtt(QByteArray(file).replace("\"x\": 3", "\"z\": 3")), "line_of_sight");
    }

    void aGridIsFittedByTwoCrossings()
    {
        const PictureGrid grid = PictureGrid::between({120, 70}, {320, 72}, 4, 0).value();
        const BattleMap fitted = mapOfPicture("pix", {1020, 520}, grid).value();
        QCOMPARE(fitted.size, QSize(21, 11));
        QCOMPARE(fitted.picture->place, QRectF(0.6, 0.6, 20.4, 10.4));
        QVERIFY(fitted.known().isEmpty());
    }
};

KOSTKA_TEST(TestBattleMap);

} // namespace kostka::combat

#include "tst_BattleMap.moc"
