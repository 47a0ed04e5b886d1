#include "editors/combat/map/PlayersMapView.h"
#include "editors/combat/order/OrderView.h"
#include "libgame/combat/map/Tokens.h"
#include "tests/support/CombatApp.h"
#include "tests/support/MapApp.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QBuffer>
#include <QDoubleSpinBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace kostka::combat {

class TestBattleMapPanel : public QObject
{
    Q_OBJECT

    std::optional<test::Home> m_home;
    std::optional<test::CombatApp> m_app;

    const BattleMap& map() { return m_app->fight().map.value(); }
    MapCanvas& canvas() { return *test::mapCanvas(*m_app); }
    QPoint squareOf(const QString& name) { return m_app->named(name).square.value(); }
    QPointF placeOf(const QString& name) { return middleOfSquare(squareOf(name)); }
    QString selected() { return m_app->fight().namesOf(m_app->find<OrderView>().selectedCombatants()); }
    void click(QPointF place, Qt::KeyboardModifiers held = {}) { test::clickOnMap(*m_app, place, held); }
    void drag(QPointF from, QPointF to, const std::function<void()>& beforeDrop = {})
    {
        test::dragOnMap(*m_app, from, to, beforeDrop);
    }
    void undo() { m_app->press(Qt::Key_Z, Qt::ControlModifier); }

    void press(Qt::Key key, int times)
    {
        for (int i = 0; i < times; ++i)
            m_app->press(key);
    }

    void put(const QList<std::pair<QString, QPoint>>& places)
    {
        MoveTokens command;
        for (const auto& [name, square] : places)
            command.moves.append({m_app->named(name).id, square});
        QVERIFY(canvas().run(command));
    }

    static QByteArray greenPicture(QSize pixels)
    {
        QImage picture(pixels, QImage::Format_RGB32);
        picture.fill(QColor(0x40, 0xe0, 0x40));
        QBuffer png;
        picture.save(&png, "png");
        return png.data();
    }

    /// 16 by 10 squares, halved by a wall with a door from (8, 4) to (8, 5).
    QString twoRooms()
    {
        const auto point = [](int x, int y) { return QJsonObject{{"x", x}, {"y", y}}; };
        const QJsonObject file{
            {"resolution", QJsonObject{{"map_size", point(16, 10)}, {"pixels_per_grid", 10}}},
            {"line_of_sight", QJsonArray{QJsonArray{point(8, 0), point(8, 4)}, QJsonArray{point(8, 5), point(8, 10)}}},
            {"portals", QJsonArray{QJsonObject{{"bounds", QJsonArray{point(8, 4), point(8, 5)}}, {"closed", true}}}},
            {"image", QString(greenPicture({160, 100}).toBase64())}};
        return test::written(m_home->file("halls.dd2vtt"), QJsonDocument(file).toJson());
    }

    /// Ann stands west of the door, and the monsters wait east of it.
    void setOutAmbush(const QString& monsters = "add goblin")
    {
        m_app->command("add Ann hp 90 ac 1 init 30 pc; " + monsters);
        m_app->open(twoRooms());
        QList<std::pair<QString, QPoint>> places{{"Ann", {5, 4}}};
        for (const CombatantId id : m_app->fight().withRole(Role::Monster))
            places.append({m_app->fight().nameOf(id), {10 + int(places.size()), 4}});
        put(places);
        QVERIFY(canvas().run(SetHidden{m_app->fight().withRole(Role::Monster), false}));
    }

    void layBlankGrid()
    {
        m_app->pickFromMenu("maps", 1);
        canvas().grab();
        canvas().bringIntoView({0, 0, 1, 1});
        canvas().panBy(-canvas().viewport().origin);
    }

private slots:
    void init()
    {
        m_home.emplace();
        m_app.emplace();
    }

    void cleanup() { m_app.reset(); }

    void aDroppedFileOpensBesideTheOrderAndIsUndone()
    {
        QVERIFY(!m_app->window().findChild<MapCanvas*>());
        m_app->command("add Ann hp 20 pc");

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(twoRooms())});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&m_app->window(), &enter);
        QApplication::sendEvent(&m_app->window(), &drop);
        m_app->activate();

        QCOMPARE(map().size, QSize(16, 10));
        QCOMPARE(m_app->window().size(), QSize(1280, 720));
        QVERIFY(canvas().width() > 500 && canvas().height() > 380);
        QVERIFY(m_app->find("order").width() > 250 && m_app->find("stat-block").width() > 250);

        QCOMPARE(m_app->find<OrderView>().horizontalScrollBar()->maximum(), 0);

        QVERIFY(map().known().isEmpty());
        put({{"Ann", {2, 5}}});

        // In sight the picture is as it is, and behind the wall it is veiled.
        const QImage shown = canvas().grab().toImage();
        QCOMPARE(shown.pixelColor(test::pixelOf(*m_app, {4.5, 1.5})).green(), 0xe0);
        QVERIFY(shown.pixelColor(test::pixelOf(*m_app, {12.5, 1.5})).green() < 0x80);

        m_app->click("hide-map");
        QVERIFY(!m_app->window().findChild<MapCanvas*>()->isVisible());
        m_app->press(Qt::Key_M);
        QVERIFY(canvas().hasFocus());
        undo();
        undo();
        QVERIFY(!m_app->fight().map && !m_app->window().findChild<MapCanvas*>()->isVisible());
    }

    void aBadFileIsRefusedByName()
    {
        m_app->open(test::written(m_home->file("cave.png"), greenPicture({300, 300}).left(120)));
        QVERIFY2(m_app->banner().contains("cave.png: The picture is damaged"), qPrintable(m_app->banner()));
        m_app->open(test::written(m_home->file("cave.dd2vtt"), "{}"));
        QVERIFY2(m_app->banner().contains("neither a Universal VTT"), qPrintable(m_app->banner()));
        QVERIFY(!m_app->fight().map);
    }

    void aGridIsFittedInThreeClicks()
    {
        // Its lines are 50 pixels apart, from (20, 10).
        m_app->open(test::written(m_home->file("cave.png"), greenPicture({620, 410})));
        auto& view = m_app->find<ZoomedView>("grid-picture");
        for (const QPointF crossing : {QPointF(70, 60), {121, 111}, {570, 360}})
            QTest::mouseClick(&view, Qt::LeftButton, {}, view.pixelOf(crossing).toPoint());
        QTest::mouseClick(&m_app->find("accept"), Qt::LeftButton);

        QCOMPARE(map().size, QSize(13, 9));
        QVERIFY(std::abs(map().picture->place.width() - 12.4) < 0.05);
        QVERIFY(std::abs(map().picture->place.left() - 0.6) < 0.05);
    }

    void aGridIsReadFromTheNameOrTyped()
    {
        m_app->open(test::written(m_home->file("Inn [24x16].png"), greenPicture({600, 400})));
        QCOMPARE(m_app->find<QDoubleSpinBox>("grid-rows").value(), 16);
        m_app->press(Qt::Key_A, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_Return})
            m_app->press(key);
        QCOMPARE(map().size, QSize(12, 8));
    }

    void aDragShowsTheDistanceAndTheSightBeforeTheDrop()
    {
        setOutAmbush();
        drag(placeOf("Ann"), {9.5, 1.5}, [&] {
            QTRY_COMPARE(canvas().preview().label, "20 ft., no way on foot");
            m_app->press(Qt::Key_Escape);
        });
        QCOMPARE(squareOf("Ann"), QPoint(5, 4));

        click({8, 4.5});
        QVERIFY(map().doors[0].isOpen);
        drag(placeOf("Ann"), {9.5, 1.5}, [&] {
            QTRY_COMPARE(canvas().preview().label, "30 ft.");
            QVERIFY(canvas().preview().sight->contains({12.5, 0.5}) && !map().known().contains({12.5, 0.5}));
            QCOMPARE(canvas().grab().toImage().pixelColor(test::pixelOf(*m_app, {12.5, 0.5})).green(), 0xe0);
        });
        QCOMPARE(squareOf("Ann"), QPoint(9, 1));
        undo();
        QVERIFY(squareOf("Ann") == QPoint(5, 4) && !map().known().contains({12.5, 0.5}));
    }

    void tokensAndRowsShareOneSelection()
    {
        setOutAmbush("add goblin; add orc");
        click({8, 4.5});
        click(placeOf("Orc"));
        QCOMPARE(selected(), "Orc");
        QVERIFY(m_app->statBlock().contains("Greataxe"));

        const QImage withOrc = canvas().grab().toImage();
        m_app->select("Goblin");
        QVERIFY(canvas().grab().toImage() != withOrc);

        click(placeOf("Orc"), Qt::ControlModifier);
        const QPoint gap = squareOf("Orc") - squareOf("Goblin");
        drag(placeOf("Goblin"), placeOf("Goblin") + QPointF(0, 3));
        QVERIFY(squareOf("Goblin").y() == 7 && squareOf("Orc") - squareOf("Goblin") == gap);

        click({2.5, 8.5});
        QCOMPARE(selected(), "");
        test::dragOnMap(*m_app, {3.5, 2.5}, {6.5, 6.5}, {}, Qt::ShiftModifier);
        QCOMPARE(selected(), "Ann");
        m_app->enter("7");
        QCOMPARE(m_app->named("Ann").hitPoints, 83);

        test::clickOnMap(*m_app, {1.5, 1.5}, {}, Qt::RightButton);
        test::App::chooseEntry("Bring the Party");
        QCOMPARE(squareOf("Ann"), QPoint(1, 1));
    }

    void aClickOnATokenIsTheTargetOfAWaitingAttack()
    {
        setOutAmbush();
        click({8, 4.5});
        m_app->select("Goblin");
        m_app->clickInStatBlock("Scimitar");
        click(placeOf("Ann"));
        QCOMPARE(m_app->fight().lastOutcome.checks.value(0).key.target, m_app->named("Ann").id);
    }

    void anAreaSelectsWhatItCoversUpToAWall()
    {
        setOutAmbush("add goblin; add orc");
        m_app->click("map-area");
        click({9, 4});
        QVERIFY(selected().contains("Goblin") && selected().contains("Orc") && !selected().contains("Ann"));

        m_app->choose("area-shape", "Line");
        drag({2.5, 4.5}, {4.5, 4.5});
        QCOMPARE(selected(), "Ann");
    }

    void aBreathOffersItsConeFromTheDragon()
    {
        m_app->command("add red dragon wyrmling; add Ox hp 90; add Elk hp 90");
        layBlankGrid();
        put({{"Red Dragon Wyrmling", {4, 4}}, {"Ox", {6, 4}}, {"Elk", {2, 4}}});
        m_app->select("Red Dragon Wyrmling");
        m_app->clickInStatBlock("Fire Breath");
        click({8.5, 4.5});
        QCOMPARE(selected(), "Ox");
        m_app->press(Qt::Key_Return);
        QVERIFY(m_app->named("Ox").hitPoints < 90 && m_app->named("Elk").hitPoints == 90);

        click(placeOf("Elk"));
        QCOMPARE(selected(), "Elk");
    }

    void wallsDoorsSketchesAndFogAreDrawnAndUndone()
    {
        layBlankGrid();
        m_app->click("map-wall");
        drag({2.1, 1.2}, {1.9, 6.1});
        m_app->click("map-door");
        click({2, 3});
        click({2, 4});
        QCOMPARE(map().walls, QList({QLineF(2, 1, 2, 3), QLineF(2, 4, 2, 6)}));
        QCOMPARE(map().doors.size(), 1);

        m_app->click("map-pen");
        drag({4, 1}, {6, 3});
        QCOMPARE(map().sketch.size(), 1);
        m_app->click("map-eraser");
        drag({4, 3}, {6, 1});
        click({2, 5});
        QVERIFY(map().sketch.isEmpty() && map().walls.size() == 1);

        m_app->pickFromMenu("map-fog", 1);
        m_app->click("map-reveal");
        drag({1.5, 1.5}, {5.5, 5.5});
        QCOMPARE(map().known(), FogMask::ofSquares({1, 1, 5, 5}));
        m_app->click("map-cover");
        m_app->choose("fog-shape", "Brush");
        drag({1, 3.5}, {6, 3.5});
        QVERIFY(!map().known().contains({3.5, 3.5}) && map().known().contains({3.5, 1.5}));

        for (int step = 0; step < 8; ++step)
            undo();
        QCOMPARE(map(), BattleMap::blank(map().size));
    }

    void aRoomIsNamedAndNotedOnTheMap()
    {
        layBlankGrid();
        m_app->click("map-room");
        drag({1.5, 1.5}, {4.5, 3.5});
        m_app->enter("<b>Crypt");
        m_app->type("Two ghouls.");
        click({7.5, 7.5});
        QCOMPARE(map().rooms, QList({MapRoom{"1", "<b>Crypt", "Two ghouls.", {3, 2.5}, {{1, 1, 4, 3}}}}));

        click({1.5, 3.5});
        QCOMPARE(m_app->find<QPlainTextEdit>("map-room-notes").toPlainText(), "Two ghouls.");
        undo();
        QCOMPARE(m_app->find<QPlainTextEdit>("map-room-notes").toPlainText(), "");
        m_app->click("remove-room");
        QVERIFY(map().rooms.isEmpty());
    }

    void theKeyboardAloneMovesOpensAimsAndDraws()
    {
        setOutAmbush();
        m_app->command("start");
        m_app->press(Qt::Key_M);
        m_app->press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(squareOf("Ann"), QPoint(6, 4));

        // The cursor stops at the door.
        press(Qt::Key_Right, 2);
        QVERIFY(canvas().accessibleDescription().contains("Door, shut"));
        m_app->press(Qt::Key_Space);
        QVERIFY(map().doors[0].isOpen);
        press(Qt::Key_Right, 4);
        m_app->press(Qt::Key_Space);
        QCOMPARE(selected(), "Goblin");

        m_app->press(Qt::Key_W);
        m_app->press(Qt::Key_Space);
        press(Qt::Key_Down, 2);
        m_app->press(Qt::Key_Space);
        QCOMPARE(map().walls.last(), QLineF(11, 4, 11, 6));

        m_app->press(Qt::Key_X);
        press(Qt::Key_Left, 7);
        m_app->press(Qt::Key_Space);
        QCOMPARE(selected(), "Ann");

        const double scale = canvas().viewport().scale;
        m_app->press(Qt::Key_Plus);
        QVERIFY(canvas().viewport().scale > scale);
        m_app->press(Qt::Key_Home);
        QCOMPARE(canvas().viewport().scale, scale);
    }

    void theWheelZoomsAtThePointerAndADragPans()
    {
        layBlankGrid();
        const QPoint pixel = test::pixelOf(*m_app, {5, 5});
        const double scale = canvas().viewport().scale;
        QWheelEvent wheel(pixel, canvas().mapToGlobal(pixel), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas(), &wheel);
        QVERIFY(canvas().viewport().scale > scale && test::pixelOf(*m_app, {5, 5}) == pixel);

        const QPoint goal = test::pixelOf(*m_app, {3, 2});
        drag({5, 5}, {3, 2});
        QCOMPARE(test::pixelOf(*m_app, {5, 5}), goal);
    }

    void thePlayersSeeAMonsterOnlyWhileACharacterDoes()
    {
        setOutAmbush();
        m_app->click("players");
        m_app->activate();
        auto& theirs = dynamic_cast<PlayersMapView&>(m_app->find("players-map"));
        const auto picture = [&] {
            return QTest::qWaitFor([&] { return theirs.isUpToDate(); }) ? theirs.window()->grab().toImage() : QImage();
        };

        const QImage before = picture();
        drag(placeOf("Goblin"), {13.5, 4.5});
        QVERIFY(picture() == before && theirs.tokens().size() == 1);
        click({8, 4.5});
        QVERIFY(picture() != before && theirs.tokens().size() == 2);
        click({8, 4.5});
        QVERIFY(picture() != before && theirs.tokens().size() == 1);
    }
};

KOSTKA_TEST(TestBattleMapPanel);

} // namespace kostka::combat

#include "tst_BattleMapPanel.moc"
