#include "editors/dungeon/render/print/PlanExport.h"
#include "editors/dungeon/render/print/PlayersMap.h"
#include "libgame/core/Json.h"
#include "tests/support/PlanSketch.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"

#include <QImage>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <future>

namespace kostka::dungeon {

class TestDungeonPrint : public QObject
{
    Q_OBJECT

    using enum Direction;
    using Sketch = test::PlanSketch;

    QTemporaryDir m_folder;
    QString m_losses;

    QString path() const { return m_folder.filePath("plan"); }

    /// On another thread, as the editor does it.
    QByteArray exported(const Sketch& sketch, PlanFormat format, const PrintOptions& options = {})
    {
        const auto work = [&] { return exportPlan(sketch.adventure, format, options, path()); };
        const Losses losses = std::async(std::launch::async, work).get().value();

        m_losses.clear();
        for (const Text& loss : losses)
            m_losses += loss.toString();
        return test::contentOf(path());
    }

    QJsonObject scene(const Sketch& sketch, const PrintOptions& options = {})
    {
        return parseJson(exported(sketch, PlanFormat::UniversalVtt, options)).value().toObject();
    }

    static QString pointsOf(const QJsonValue& points)
    {
        QStringList words;
        for (const QJsonValue point : points.toArray())
            words.append(QString("%1,%2").arg(point["x"].toDouble()).arg(point["y"].toDouble()));
        return words.join(' ');
    }

    static QStringList textsOf(const QByteArray& svg)
    {
        QStringList texts;
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts.append(xml.readElementText());
        }
        return xml.hasError() ? QStringList() : texts;
    }

    /// A room of 4 by 2 with a lever and a door.
    static Sketch openRoom()
    {
        Sketch sketch;
        sketch.draw({"####", "####"});
        sketch.hang(0, 0, North, Look::Lever);
        sketch.build(1, 0, East, sketch.door());
        return sketch;
    }

private slots:
    void init() { QFile::remove(path()); }

    void vttHasWallsPortalsAndLights()
    {
        Sketch sketch;
        sketch.draw({"", "", "     ###"});
        sketch.build(6, 2, East, sketch.door());
        sketch.hang(5, 2, North, Look::Torch);
        const QJsonObject json = scene(sketch, {.pixelsPerSquare = 50});

        // There is a square of margin, so cell (5, 2) has its corner at (1, 1).
        QCOMPARE(json["format"].toDouble(), 0.3);
        QCOMPARE(pointsOf(QJsonArray{json["resolution"]["map_origin"], json["resolution"]["map_size"]}), "0,0 5,3");
        QCOMPARE(json["line_of_sight"].toArray().size(), 1);
        QCOMPARE(pointsOf(json["line_of_sight"][0]), "1,1 4,1 4,2 1,2 1,1");
        QCOMPARE(json["portals"].toArray().size(), 1);
        QCOMPARE(pointsOf(json["portals"][0]["bounds"]), "3,1 3,2");
        QCOMPARE(pointsOf(QJsonArray{json["portals"][0]["position"], json["lights"][0]["position"]}), "3,1.5 1.5,1.18");
        QVERIFY(json["portals"][0]["closed"].toBool());

        const QImage picture = QImage::fromData(QByteArray::fromBase64(json["image"].toString().toLatin1()));
        QCOMPARE(picture.size(), QSize(250, 150));
        QCOMPARE(picture.pixelColor(50, 75), QColor(Qt::black));
        QCOMPARE(picture.pixelColor(75, 85), QColor(Qt::white));
    }

    void vttLeavesAGapForASecretDoorThatItPaintsAsWall()
    {
        Sketch sketch;
        sketch.draw({"###", "###"});
        sketch.draw({"#"}, 1);
        for (const int x : {0, 1, 2})
            sketch.build(x, 0, South, Side());
        const QJsonObject walled = scene(sketch);
        QVERIFY(m_losses.contains("This is layer 0."));

        sketch.build(1, 0, South, Sketch::wallWith(blocksAll | SideFlag::Secret));
        const QJsonObject json = scene(sketch);
        QVERIFY(m_losses.contains("Secret doors"));
        QCOMPARE(json["image"], walled["image"]);
        QCOMPARE(pointsOf(json["portals"][0]["bounds"]), "2,2 3,2");

        double length = 0;
        for (const QJsonValue wall : json["line_of_sight"].toArray()) {
            for (int i = 1; i < wall.toArray().size(); ++i) {
                for (const char* axis : {"x", "y"})
                    length += std::abs(wall[i][axis].toDouble() - wall[i - 1][axis].toDouble());
            }
        }
        QCOMPARE(length, 10 + 2);
    }

    void nothingSecretChangesThePlayersPicture()
    {
        const Sketch plain = openRoom();
        Sketch sketch = plain;

        for (const Cell cell : {Cell{4, 0}, Cell{5, 0}, Cell{0, 2}, Cell{3, 2}, Cell{5, 0, -1}})
            sketch.add(cell);
        Side secretDoor = sketch.door();
        secretDoor.flags |= SideFlag::Secret;
        sketch.build(3, 0, East, secretDoor);
        sketch.build(0, 1, South, Sketch::wallWith(SideFlag::Illusion));
        sketch.build(3, 1, South, Sketch::wallWith(blocksAll | SideFlag::Secret));
        sketch.build(0, 0, South, {.flags = blocksAll});
        sketch.build(1, 0, South, {.flags = SideFlag::BlocksMonsters});
        sketch.sector(5, 0).type = SectorType::Stairs;
        sketch.sector(5, 0).target = {sketch.id(5, 0, -1)};

        sketch.sector(1, 0).type = SectorType::PlateUp;
        sketch.sector(2, 0).type = SectorType::Pit;
        sketch.sector(3, 0).type = SectorType::ArrowEast;
        sketch.sector(0, 1).type = SectorType::Teleport;
        sketch.sector(0, 1).target = {sketch.id(3, 1)};
        sketch.sector(1, 1).note = "The treasure";
        sketch.sector(2, 1).flags |= SectorFlag::NoPathSearch;
        sketch.side(0, 0, North).action = {ActionCode::Toggle, {sketch.id(1, 0), East}};
        sketch.side(1, 0, East).program = {{op::KeyLock()}, {op::Wound()}};
        sketch.map().piles = {{{sketch.id(1, 1)}, {PlacedItem()}}};
        sketch.map().monsters = {{MonsterKindId(), {sketch.id(2, 1)}}};

        const PrintOptions players{.audience = Audience::Players};
        for (const PlanFormat format : {PlanFormat::Png, PlanFormat::Svg, PlanFormat::UniversalVtt}) {
            QVERIFY(exported(sketch, format, players) == exported(plain, format, players));
            QVERIFY(exported(sketch, format) != exported(plain, format));
        }
        QCOMPARE(pageCount(sketch.adventure, players), pageCount(plain.adventure, players));
    }

    void roomsWithAnotherWayInAreNoSecret()
    {
        Sketch sketch;
        sketch.draw({"## #"});
        sketch.build(0, 0, East, Sketch::wallWith(blocksAll | SideFlag::Secret));
        sketch.map().file = "CELLAR.MAP";
        QCOMPARE(withoutSecretRooms(sketch.adventure, MapId()).sectorsInUse(), (std::vector{SectorId(1), SectorId(3)}));

        Sketch other = openRoom();
        other.side(0, 0, West).program = {{op::GoToMap{"cellar.map", 2}}};
        sketch.adventure.maps.append(other.map());
        QCOMPARE(withoutSecretRooms(sketch.adventure, MapId()).sectorsInUse().size(), 3U);
    }

    void picturesKnowTheirSizeOnPaper()
    {
        // The least width is 12 squares, and there is one of margin on either side.
        const QImage png = QImage::fromData(exported(openRoom(), PlanFormat::Png, {.pixelsPerSquare = 100}));
        QCOMPARE(png.width(), 1400);
        QCOMPARE(png.dotsPerMeterX(), 3937);
        QVERIFY(exported(openRoom(), PlanFormat::Svg).contains(R"(<svg width="355.6mm")"));
        QVERIFY(exported(openRoom(), PlanFormat::Svg, {.squareMillimetres = 5}).contains(R"(<svg width="70mm")"));
    }

    void masterGetsALegendAndNotesAsPlainText()
    {
        Sketch sketch = openRoom();
        sketch.map().name = "<b>Cellar</b> & co";
        sketch.sector(2, 1).note = "Ask <i>twice</i>\x01%1\nThen run.";
        sketch.adventure.itemKinds = {{.name = "Ruby"}};
        sketch.map().piles = {{{sketch.id(1, 1)}, {PlacedItem(), PlacedItem()}}};

        const QStringList texts = textsOf(exported(sketch, PlanFormat::Svg));
        for (const char* text : {"<b>Cellar</b> & co", "Door", "Lever", "Items: 2 × Ruby."})
            QVERIFY2(texts.contains(text), text);
        QVERIFY(texts.join('|').contains("|1|Ask <i>twice</i> %1|Then run.|2|"));
        QVERIFY(!texts.contains("Pit"));
    }

    void pdfSkipsBlankSheets()
    {
        // A sheet of A4 holds 7 by 10 squares of an inch. This L touches three of four.
        Sketch sketch;
        sketch.draw(QStringList("########") + QStringList(10, "#"));
        QCOMPARE(pageCount(sketch.adventure, {}), 1 + 3 + 1);
        QCOMPARE(pageCount(sketch.adventure, {.page = QPageSize::A3}), 1 + 1 + 1);

        sketch.draw({"#"}, -1);
        QCOMPARE(pageCount(sketch.adventure, {.layer = -1}), 1 + 1);
        QCOMPARE(pageCount(sketch.adventure, {}), 7);

        const QByteArray pdf = exported(sketch, PlanFormat::Pdf);
        QCOMPARE(pdf.count("/Type /Page\n"), 7);
        QVERIFY(pdf.contains("/MediaBox [0 0 595"));
    }

    void largePicturesShrinkOrAreRefused()
    {
        Sketch sketch;
        sketch.add({0, 0});
        sketch.add({1021, 0});
        QCOMPARE(scene(sketch).value("resolution")["pixels_per_grid"].toInt(), 16'384 / 1024);
        QVERIFY(m_losses.contains("only 16 pixels"));

        sketch.add({30'000, 30'000});
        for (const PlanFormat format : {PlanFormat::Png, PlanFormat::Svg, PlanFormat::UniversalVtt})
            VERIFY_REFUSED(exportPlan(sketch.adventure, format, {}, path()), "too large");

        for (int i = 1; i <= 500; ++i)
            sketch.add({0, 10 * i});
        VERIFY_REFUSED(exportPlan(sketch.adventure, PlanFormat::Pdf, {}, path()), "Pages needed: 505.");
    }

    void endlessNotesAreCutShort()
    {
        Sketch sketch = openRoom();
        sketch.sector(0, 0).note = QString("Word\n").repeated(3000);
        QCOMPARE(textsOf(exported(sketch, PlanFormat::Svg)).count("Word"), printLimits::keyLines);
        QVERIFY(m_losses.contains("ends after 2000 lines"));
    }

    void refusalsWriteNothing()
    {
        const Adventure adventure = openRoom().adventure;
        std::stop_source stop;
        stop.request_stop();

        VERIFY_REFUSED(exportPlan(adventure, PlanFormat::Png, {.map = MapId(1)}, path()), "nothing to show");
        VERIFY_REFUSED(exportPlan(adventure, PlanFormat::UniversalVtt, {.layer = 3}, path()), "nothing to show");
        VERIFY_REFUSED(exportPlan(adventure, PlanFormat::Pdf, {.squareMillimetres = qQNaN()}, path()), "2 to 100 mm");
        VERIFY_REFUSED(exportPlan(adventure, PlanFormat::Pdf, {.page = QPageSize::A10}, path()), "does not fit");
        VERIFY_REFUSED(exportPlan(adventure, PlanFormat::Png, {.pixelsPerSquare = 0}, path()), "4 to 600 pixels");
        VERIFY_REFUSED(exportPlan(adventure, PlanFormat::Pdf, {}, path(), stop.get_token()), "cancelled");
        VERIFY_REFUSED(exportPlan(adventure, PlanFormat::Svg, {}, path() + "/no/folder"), "cannot be saved");
        QVERIFY(QDir(m_folder.path()).isEmpty());
    }

    void optionsGoThroughTheirDescription()
    {
        const PrintOptions options{MapId(2), -1, Audience::Players, 6.35, 140, QPageSize::Letter, false};
        const auto& description = descriptionOf<PrintOptions>();

        QVERIFY(description.read(description.write(options)).value() == options);
        QCOMPARE(description.values({}).value("square").toString(), "inch");
    }
};

KOSTKA_TEST(TestDungeonPrint);

} // namespace kostka::dungeon

#include "tst_DungeonPrint.moc"
