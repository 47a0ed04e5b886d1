#include "editors/dungeon/render/print/PlanExport.h"
#include "editors/dungeon/render/print/Printout.h"
#include "libgame/core/files/Json.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/formats/DungeonFile.h"
#include "libgame/dungeon/generate/Generator.h"
#include "tests/support/Registry.h"
#include "tests/support/TestFiles.h"
#include "tests/support/dungeon/HiddenThings.h"
#include "tests/support/dungeon/PlanSketch.h"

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
    void aGeneratorsRoomsKeepTheirNumbers_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("our own") << test::dataFile("generators/donjon.json");
        for (const char* name : {"5e_cave.json", "5e.json", "adnd.json"})
            QTest::newRow(name) << test::sharedFile(QString("dungeon/samples/donjon/") + name);
    }

    void aGeneratorsRoomsKeepTheirNumbers()
    {
        QFETCH(QString, file);
        if (!QFile::exists(file))
            QSKIP("The sample is not beside the checkout.");

        const QJsonValue json = parseJson(test::contentOf(file)).value();
        const Adventure adventure = openDungeon(file).value().adventure;
        const Printout printout = Printout::forGameMaster(adventure, {}).value();

        int rooms = 0;
        for (const KeyEntry& entry : printout.key()) {
            if (entry.label[0].isLetter()) {
                QVERIFY2(!entry.paragraphs.first().endsWith("Door"), qPrintable(entry.paragraphs.first()));
                continue;
            }

            // The cell under the mark has the generator's own number for the room.
            const Cell cell = adventure.maps.first().sector(entry.sector).cell;
            QCOMPARE(entry.label.toInt(), ++rooms);
            QCOMPARE((json["cells"][cell.y][cell.x].toInteger() & 0xFFC0) >> 6, rooms);
            QCOMPARE(entry.paragraphs.first(), "Room " + entry.label);
        }
        QCOMPARE(rooms, json["rooms"].toArray().size() - 1);
    }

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

    /// Foundry's importer makes a door only of a closed portal, and reads no outlines of objects by default.
    void vttKeepsOpenDoorsWindowsAndPillars()
    {
        Sketch sketch;
        sketch.draw({"####"});
        Side openDoor = sketch.door();
        openDoor.flags &= ~blocksAll;
        sketch.build(0, 0, East, openDoor);
        sketch.build(2, 0, East, Sketch::wallWith(blocksAll | SideFlag::SeeThrough));
        sketch.sector(2, 0).type = SectorType::Pillar;
        const QJsonObject json = scene(sketch);

        QCOMPARE(pointsOf(json["portals"][0]["bounds"]), "2,1 2,2");
        QCOMPARE(json["portals"][0]["closed"], true);
        QCOMPARE(pointsOf(json["portals"][1]["bounds"]), "4,1 4,2");
        QCOMPARE(json["portals"][1]["closed"], false);
        QCOMPARE(pointsOf(json["line_of_sight"][1]), "3.33,1.33 3.67,1.33 3.67,1.67 3.33,1.67 3.33,1.33");
        QVERIFY(json["objects_line_of_sight"].toArray().isEmpty());
    }

    void vttOfAGeneratedDungeonBetraysNoSecret()
    {
        Sketch sketch;
        sketch.adventure = generateAdventure(40, Random(2)).value();
        const QByteArray file = exported(sketch, PlanFormat::UniversalVtt);
        QVERIFY(m_losses.contains("kept from the players"));

        std::vector<SectorId> closets = sketch.map().sectorsInUse();
        std::erase_if(closets, [&](SectorId id) { return !sketch.map().sector(id).note.contains("secret door"); });
        eraseSectors(sketch.map(), closets);
        QVERIFY(exported(sketch, PlanFormat::UniversalVtt) == file);
        QVERIFY(!m_losses.contains("kept from the players"));
    }

    void secretRoomsThatAreAskedForLieBehindWallsOfTheirOwn()
    {
        Sketch sketch;
        sketch.draw({"###", "###"});
        sketch.draw({"#"}, 1);
        for (const int x : {0, 1, 2})
            placeWall(sketch.map(), {sketch.id(x, 0), South});
        const QJsonObject walled = scene(sketch, {.secretRooms = true});
        QVERIFY(m_losses.contains("This is layer 0."));

        QVERIFY(placeSecretDoor(sketch.map(), {sketch.id(1, 0), South}));
        const QJsonObject json = scene(sketch, {.secretRooms = true});
        QVERIFY(m_losses.contains("separate walls"));
        QCOMPARE(json["image"], walled["image"]);
        QCOMPARE(json["resolution"]["map_size"]["y"], 4);
        QVERIFY(json["portals"].toArray().isEmpty());
        QCOMPARE(pointsOf(json["line_of_sight"].toArray().last()), "2,2 3,2");

        QCOMPARE(scene(sketch).value("resolution")["map_size"]["y"], 3);
        VERIFY_REFUSED(exportPlan(sketch.adventure, PlanFormat::UniversalVtt, {.layer = 1}, path()),
                       "Include the secret rooms");
    }

    void hiddenThingsChangeNoByteThatPlayersGet()
    {
        // Qt gives each PDF the time and a random name.
        const auto fileOf = [this](const Sketch& sketch, PlanFormat format, const PrintOptions& options) {
            static const QRegularExpression ownStamps("/CreationDate .*|Date=\"[^\"]*\"|uuid:[-0-9a-f]+");
            return QString::fromLatin1(exported(sketch, format, options)).remove(ownStamps);
        };

        for (int seed = 0; seed < 4; ++seed) {
            Random random{quint64(seed)};
            Sketch open;
            Sketch full;
            open.adventure = test::dungeonWithoutSecrets(random);
            full.adventure = test::withHiddenThings(open.adventure, random);

            const PrintOptions players{.map = MapId(seed % 2), .audience = Audience::Players, .pixelsPerSquare = 20};
            for (const PlanFormat format :
                 {PlanFormat::Png, PlanFormat::Svg, PlanFormat::Pdf, PlanFormat::UniversalVtt})
                QVERIFY2(fileOf(full, format, players) == fileOf(open, format, players),
                         qPrintable(QString("%1, %2").arg(seed).arg(int(format))));
            QCOMPARE(pageCount(full.adventure, players), pageCount(open.adventure, players));
            QVERIFY(exported(full, PlanFormat::Svg) != exported(open, PlanFormat::Svg));
        }
    }

    void aPassageThatLeadsAfarIsPrintedOpen()
    {
        Sketch sketch;
        sketch.draw({"#  #"});
        sketch.open({sketch.id(0, 0), East}, sketch.id(3, 0));

        const QByteArray image = scene(sketch, {.pixelsPerSquare = 50}).value("image").toString().toLatin1();
        const QImage picture = QImage::fromData(QByteArray::fromBase64(image));
        QCOMPARE(picture.pixelColor(50, 75), QColor(Qt::black));
        QCOMPARE(picture.pixelColor(98, 75), QColor(Qt::white));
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
        QCOMPARE(scene(sketch, {.secretRooms = true}).value("resolution")["pixels_per_grid"].toInt(), 16'384 / 1024);
        QVERIFY(m_losses.contains("only 16 pixels"));

        sketch.add({30'000, 30'000});
        for (const PlanFormat format : {PlanFormat::Png, PlanFormat::Svg, PlanFormat::UniversalVtt})
            VERIFY_REFUSED(exportPlan(sketch.adventure, format, {.secretRooms = true}, path()), "too large");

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
        const PrintOptions options{MapId(2), -1, Audience::Players, 6.35, 140, QPageSize::Letter, false, true, false};
        const auto& description = descriptionOf<PrintOptions>();

        QVERIFY(description.read(description.write(options)).value() == options);
        QCOMPARE(description.values({}).value("square").toString(), "inch");
    }
};

KOSTKA_TEST(TestDungeonPrint);

} // namespace kostka::dungeon

#include "tst_DungeonPrint.moc"
