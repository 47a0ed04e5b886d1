#include "editors/dungeon/render/plan/PlanPainter.h"
#include "editors/dungeon/render/plan/PlanShapes.h"
#include "libgame/core/Random.h"
#include "tests/support/Registry.h"
#include "tests/support/dungeon/PlanSketch.h"

#include <QBuffer>
#include <QPainter>
#include <QPalette>

namespace kostka::dungeon {

class TestPlanPainter : public QObject
{
    Q_OBJECT

    using enum Direction;
    using Sketch = test::PlanSketch;

    static constexpr QRgb ink = 0xff000000;
    static constexpr QRgb paper = 0xffffffff;
    static constexpr QRgb unpainted = 0xff010203;

    static PlanModel modelOf(const Sketch& sketch)
    {
        PlanModel model;
        model.follow(sketch.adventure, MapId());
        return model;
    }

    static bool shows(const Sketch& sketch, SectorId id, Symbol symbol)
    {
        return std::ranges::count(modelOf(sketch).details(id).marks, symbol, &PlanMark::symbol) > 0;
    }

    /// 200 by 120 pixels of the user interface, with the corner of cell (0, 0) at (20, 20).
    static QImage painted(const PlanModel& model, double cellSize, double ratio = 1, std::optional<int> ghost = {})
    {
        QImage image(QSize(200, 120) * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(unpainted);

        QPalette palette;
        palette.setColor(QPalette::Base, paper);
        palette.setColor(QPalette::Text, ink);

        QPainter painter(&image);
        painter.translate(20, 20);
        painter.scale(cellSize, cellSize);
        const QRectF area = painter.transform().inverted().mapRect(QRectF(0, 0, 200, 120));

        PlanPainter plan(painter, palette, model);
        plan.paintLayer(0, area, ghost);
        plan.paintWorkings(0, area);
        return image;
    }

    /// Any field may get any value, so references dangle too.
    static void changeAtRandom(Map& map, Random& random)
    {
        const auto anyPlace = [&] { return Place{SectorId(random.below(20)), Direction(random.below(4))}; };
        Sector& sector = map.edit(SectorId(random.between(1, int(map.sectors.size()) - 1)));
        Side& side = sector.sides[size_t(random.below(4))];

        switch (random.below(12)) {
        case 0: sector.cell = {random.below(5), random.below(3), random.below(2)}; break;
        case 1: sector.type = random.below(3) == 0 ? SectorType::Unused : SectorType(random.below(25)); break;
        case 2: sector.exits[size_t(random.below(4))] = anyPlace().sector; break;
        case 3: sector.target = anyPlace(); break;
        case 4: side.flags = SideFlags::fromInt(quint32(random.next())); break;
        case 5: side.action = {ActionCode::Toggle, anyPlace()}; break;
        case 6: side.program.append({op::TeleportParty{anyPlace()}}); break;
        case 7: side.primaryAnimation.last = random.below(2); break;
        case 8: (random.below(2) == 0 ? side.primary : side.secondary) = PictureId(random.below(14)); break;
        case 9: {
            const int index = random.below(9);
            map.wallPictures.insert(index, {nameOf(Look(random.below(14)))});
            break;
        }
        case 10: map.monsters.append({MonsterKindId(7), anyPlace()}); break;
        default: map.sectors.append({.cell = {random.below(5), 3}});
        }
    }

private slots:
    void tellsSidesApart()
    {
        Sketch sketch;
        sketch.draw({"##"});
        const auto symbolOf = [&](const Side& side) { return SideReader(sketch.map()).buildOf(side, true).symbol; };

        QCOMPARE(symbolOf(Side()), std::nullopt);
        QCOMPARE(symbolOf(Side::passage()), std::nullopt);
        QCOMPARE(symbolOf(sketch.door()), Symbol::Door);
        QCOMPARE(symbolOf(sketch.door(Look::Gate)), Symbol::Gate);
        QCOMPARE(symbolOf(Sketch::wallWith(blocksAll | SideFlag::Secret)), Symbol::SecretDoor);
        QCOMPARE(symbolOf(Sketch::wallWith({})), Symbol::Illusion);
        QCOMPARE(symbolOf({.flags = blocksAll}), Symbol::Barrier);
        QCOMPARE(symbolOf({.flags = SideFlag::BlocksMonsters}), Symbol::MonsterBar);

        sketch.side(1, 0, West).program.append({op::KeyLock()});
        QVERIFY(shows(sketch, sketch.id(1, 0), Symbol::Lock));
    }

    void readsForeignPicturesByTheirFlags()
    {
        Sketch sketch;
        sketch.draw({"##"});
        sketch.build(0, 0, East, sketch.door());
        Side& wall = sketch.hang(0, 0, North, Look::Banner);
        wall.flags |= SideFlag::TouchFlips;
        for (WallPicture& picture : sketch.map().wallPictures)
            picture.front = "LES1W01A.PCX";

        // Skeldal's ornaments have that flag too, but no frames.
        QVERIFY(!shows(sketch, sketch.id(0, 0), Symbol::Lever));
        sketch.side(0, 0, North).secondaryAnimation.last = 3;
        QVERIFY(shows(sketch, sketch.id(0, 0), Symbol::Lever));
        QVERIFY(shows(sketch, sketch.id(1, 0), Symbol::Door));
    }

    void stairsAndPitsFollowTheirTargets()
    {
        Sketch sketch;
        sketch.draw({"##"});
        sketch.draw({"#"}, -1);
        sketch.sector(0, 0).type = sketch.sector(0, 0, -1).type = SectorType::Stairs;
        sketch.sector(0, 0).target = {sketch.id(0, 0, -1)};
        sketch.sector(0, 0, -1).target = {sketch.id(0, 0)};
        sketch.sector(1, 0).type = SectorType::Pit;

        QVERIFY(shows(sketch, sketch.id(0, 0), Symbol::Downward));
        QVERIFY(shows(sketch, sketch.id(0, 0, -1), Symbol::Upward));
        QVERIFY(shows(sketch, sketch.id(1, 0), Symbol::DeadlyPit));

        sketch.sector(1, 0).target = {sketch.id(0, 0, -1)};
        QVERIFY(shows(sketch, sketch.id(1, 0), Symbol::Pit));
    }

    void showsOddExits()
    {
        Sketch sketch;
        sketch.draw({"### #"});
        sketch.sector(1, 0).exits[size_t(West)] = nowhere;
        sketch.open({sketch.id(2, 0), East}, sketch.id(4, 0));
        sketch.open({sketch.id(4, 0), West}, sketch.id(2, 0));

        QVERIFY(shows(sketch, sketch.id(0, 0), Symbol::OneWay));
        QVERIFY(!shows(sketch, sketch.id(2, 0), Symbol::OneWay));

        const QList<Link> links = modelOf(sketch).details(sketch.id(2, 0)).links;
        QCOMPARE(links.size(), 1);
        QCOMPARE(links[0].target, sketch.id(4, 0));
        QCOMPARE(links[0].line.p2(), QPointF(4, 0.5));
    }

    void wiresRunToOtherSidesOnly()
    {
        Sketch sketch;
        sketch.draw({"###"});
        const Place door{sketch.id(1, 0), East};
        Side side = sketch.door();
        side.action = {ActionCode::Toggle, door};
        sketch.build(1, 0, East, side);
        sketch.hang(0, 0, North, Look::Lever).action = side.action;
        sketch.side(0, 0, North).program.append({op::CancelAction{door}});

        const PlanModel model = modelOf(sketch);
        QVERIFY(model.details(sketch.id(1, 0)).links.isEmpty());
        QVERIFY(model.details(sketch.id(2, 0)).links.isEmpty());
        QCOMPARE(model.details(sketch.id(0, 0)).links.size(), 1);
        QCOMPARE(model.details(sketch.id(0, 0)).links[0].line, QLineF(0.5, 0.22, 2, 0.5));
    }

    void everySymbolHasAShapeOfItsOwn()
    {
        QList<QImage> seen;
        for (size_t symbol = 0; symbol < symbolCount; ++symbol) {
            QImage image(60, 60, QImage::Format_RGB32);
            image.fill(paper);
            const QImage blank = image.copy();

            QPainter painter(&image);
            painter.translate(30, 30);
            SymbolShape(Symbol(symbol), North, 50).paint(painter, PlanInks::forPrint());
            painter.end();

            QVERIFY2(image != blank && !seen.contains(image), qPrintable(QString::number(symbol)));
            seen.append(image);
        }
    }

    void wallsAreSharpAtEveryPixelRatio()
    {
        Sketch sketch;
        sketch.draw({"##"});
        const PlanModel model = modelOf(sketch);

        // A cell is 50, 75 or 100 pixels, and a wall 8% of that. The east wall is centred on x = 120.
        for (const auto& [ratio, first, width] : {std::tuple(1.0, 118, 4), {1.5, 177, 6}, {2.0, 236, 8}}) {
            const QImage image = painted(model, 50, ratio);
            const int y = int(50 * ratio);

            for (int x = first; x < first + width; ++x)
                QCOMPARE(image.pixel(x, y), ink);
            QCOMPARE(image.pixel(first - 1, y), image.pixel(first - 5, y));
            QCOMPARE(image.pixel(first + width, y), paper);
        }
    }

    void ghostShowsOnlyWhenAskedFor()
    {
        Sketch sketch;
        sketch.draw({"#"});
        sketch.draw({"##"}, -1);
        const PlanModel model = modelOf(sketch);

        QCOMPARE(painted(model, 50).pixel(95, 45), paper);
        QVERIFY(painted(model, 50, 1, -1).pixel(95, 45) != paper);
    }

    void showsTheAuthorsPictures()
    {
        QImage green(500, 500, QImage::Format_RGB32);
        green.fill(Qt::green);
        QBuffer png;
        green.save(&png, "png");

        Sketch sketch;
        sketch.draw({"##"});
        sketch.map().monsters = {{MonsterKindId(3), {sketch.id(1, 0)}}};
        sketch.adventure.monsterKinds = {{.id = MonsterKindId(3), .picture = "ooze.png"}};
        sketch.adventure.assets = {{"ooze.png", AssetKind::Picture, png.data()}};

        PlanModel model = modelOf(sketch);
        QCOMPARE(painted(model, 50).pixelColor(95, 45), QColor(Qt::green));

        // The silhouette stands in for a picture that cannot be read.
        sketch.adventure.assets[0].bytes = "no picture";
        model.follow(sketch.adventure, MapId());
        const QImage damaged = painted(model, 50);
        sketch.adventure.assets.clear();
        QCOMPARE(damaged, painted(modelOf(sketch), 50));
    }

    void followingEditsEqualsStartingAfresh()
    {
        for (int seed = 0; seed < 12; ++seed) {
            Random random{quint64(seed)};
            Sketch sketch;
            sketch.draw({"#####", "#####", "#####"});
            std::vector<Adventure> history{sketch.adventure};
            PlanModel model = modelOf(sketch);

            for (int step = 0; step < 120; ++step) {
                if (random.below(15) == 0)
                    sketch.adventure = history[size_t(random.below(int(history.size())))];
                else
                    changeAtRandom(sketch.map(), random);
                history.push_back(sketch.adventure);
                model.follow(sketch.adventure, MapId());

                const PlanModel fresh = modelOf(sketch);
                for (const SectorId id : sketch.map().sectorsInUse())
                    QVERIFY(model.details(id) == fresh.details(id) && model.square(id).edges == fresh.square(id).edges);
            }

            for (const double cellSize : {0.03, 1.0, 2.0, 7.3, 12.5, 40.0, 160.0}) {
                const QImage image = painted(model, cellSize, 1.5, 1);
                QCOMPARE(image, painted(modelOf(sketch), cellSize, 1.5, 1));
                QVERIFY(image.pixel(0, 0) != unpainted && image.pixel(image.rect().bottomRight()) != unpainted);
            }
        }
    }

    void paintsNothingButPaperWithoutAMap() { QCOMPARE(painted(PlanModel(), 50).pixel(45, 45), paper); }
};

KOSTKA_TEST(TestPlanPainter);

} // namespace kostka::dungeon

#include "tst_PlanPainter.moc"
