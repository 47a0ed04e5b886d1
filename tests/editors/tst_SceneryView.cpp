#include "editors/dungeon/render/FirstPerson.h"
#include "editors/dungeon/render/StrikeFigures.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/Painting.h"
#include "tests/support/Registry.h"

#include <QBuffer>

namespace kostka::dungeon {

/// The view outdoors, of furniture, and of fights.
class TestSceneryView : public QObject
{
    Q_OBJECT

    using enum Direction;

    static constexpr QSize viewSize{320, 180};
    static constexpr Place start{SectorId(1), East};
    static constexpr MonsterId monster{3};

    /// Sectors 1 to 6 from the west to the east, seen from the first.
    static Scene strip(const char* scenery)
    {
        Scene scene{.map = newMap(), .camera = Camera::at(start)};
        for (int x = 0; x < 6; ++x)
            paintCells(scene.map, std::array{Cell{x, 0}}, *sceneryNamed(scenery));
        return scene;
    }

    static Asset magenta()
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        QBuffer buffer;
        image.save(&buffer, "png");
        return {"magenta.png", AssetKind::Picture, buffer.data()};
    }

    static bool isMagenta(QRgb pixel) { return std::min(qRed(pixel), qBlue(pixel)) > 40 + 2 * qGreen(pixel); }
    static bool isSky(QRgb pixel) { return qBlue(pixel) > 180 && qBlue(pixel) >= qRed(pixel); }

    static int magentaIn(const QImage& image)
    {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return int(std::count_if(pixels, pixels + qsizetype(image.width()) * image.height(), isMagenta));
    }

    static Scene facingMonster(int sector)
    {
        Scene scene = strip("dungeon");
        scene.figures = {{.picture = "goblin", .sector = SectorId(sector), .facing = West, .tag = monster.value}};
        return scene;
    }

    QImage view(const Scene& scene) { return renderFirstPerson(scene, viewSize, m_textures); }

    TextureStore m_textures;

private slots:
    void noCeilingShowsTheSkyAndTheBackdrop()
    {
        constexpr QPoint overhead(160, 4);

        Scene scene = strip("dungeon");
        QVERIFY(!isSky(view(scene).pixel(overhead)));

        for (const SectorId id : scene.map.sectorsInUse())
            scene.map.edit(id).ceiling = {};
        const QRgb byDay = view(scene).pixel(overhead);
        QVERIFY(isSky(byDay));

        scene.map.sky = Sky::Night;
        QVERIFY(qGray(view(scene).pixel(overhead)) < qGray(byDay) / 2);

        scene.adventure.assets = {magenta()};
        scene.map.backdrops[size_t(West)] = magenta().name;
        QCOMPARE(magentaIn(view(scene)), 0);
        scene.map.backdrops[size_t(East)] = magenta().name;
        QVERIFY(isMagenta(view(scene).pixel(overhead)));
    }

    void aFenceShowsWhatIsBehindItAndAHouseDoesNot()
    {
        Scene scene = strip("meadow");
        scene.adventure.assets = {magenta()};
        scene.figures = {{.picture = magenta().name, .sector = SectorId(5), .scale = 3}};
        const int inTheOpen = magentaIn(view(scene));

        QVERIFY(paintWall(scene.map, {SectorId(2), East}, Look::Fence));
        QVERIFY(magentaIn(view(scene)) > inTheOpen / 2);

        QVERIFY(paintCells(scene.map, std::array{Cell{3, 0}}, *sceneryNamed("timbered-house")));
        const QImage house = view(scene);
        QCOMPARE(magentaIn(house), 0);

        // Its roof is red, and the sky stays above it when its door is open.
        const QRgb roof = house.pixel(160, 58);
        QVERIFY(qRed(roof) > qGreen(roof) && qRed(roof) > qBlue(roof));

        const Place door{SectorId(3), East};
        QVERIFY(placeDoor(scene.map, door));
        scene.map.edit(door).primaryAnimation.frame = scene.map.side(door).primaryAnimation.last;
        QCOMPARE(view(scene).copy(156, 0, 8, 60), house.copy(156, 0, 8, 60));
    }

    void aChestShowsItsItemsOnlyWhenItIsOpen()
    {
        Scene scene = strip("dungeon");
        const Place wall{SectorId(6), East};
        scene.camera = Camera::at(wall);
        scene.adventure.assets = {magenta()};
        scene.adventure.itemKinds = {{.picture = magenta().name}};
        QVERIFY(placeFurniture(scene.map, wall, Look::Chest));
        QVERIFY(shelveItem(scene.map, wall, ItemId(0)));
        QVERIFY(itemFigures(scene.adventure, scene.map).empty());

        scene.map.edit(wall).flags |= SideFlag::SecondaryForward;
        scene.map.edit(wall).secondaryAnimation.frame = scene.map.side(wall).secondaryAnimation.last;
        scene.figures = itemFigures(scene.adventure, scene.map);
        QVERIFY(isMagenta(view(scene).pixel(160, 130)));
        QVERIFY(figureAt(scene, viewSize, {160, 130}, m_textures));

        // The chest's front hides what lies under it.
        scene.figures.front().lift = 0;
        scene.figures.front().scale = 0.4;
        QCOMPARE(magentaIn(view(scene)), 0);
        QVERIFY(!figureAt(scene, viewSize, {160, 165}, m_textures));
    }

    void eachPieceOfFurnitureLooksDifferentAndNoneHidesTheViewFromBehind()
    {
        Scene scene = strip("dungeon");
        const QImage bare = view(scene);

        QList<QImage> seen;
        for (const Look look : looksFor(domain::wallPicture)) {
            if (!isFurnitureLook(look))
                continue;

            QVERIFY(placeFurniture(scene.map, {start.sector, West}, look));
            scene.camera = Camera::at(start);
            QCOMPARE(view(scene), bare);

            scene.camera = Camera::at({start.sector, West});
            seen << view(scene);
            QCOMPARE(seen.count(seen.last()), 1);
        }
    }

    void preparingLeavesNothingOutdoorsToPaint()
    {
        Scene scene = strip("path");
        QVERIFY(paintCells(scene.map, std::array{Cell{4, 0}}, *sceneryNamed("stone-house")));
        QVERIFY(placeFurniture(scene.map, {SectorId(2), North}, Look::Sign));

        QVERIFY(prepareTextures(scene, m_textures));
        const size_t prepared = m_textures.count();
        for (const Direction direction : allDirections) {
            scene.camera = Camera::at({SectorId(2), direction});
            view(scene);
        }
        QCOMPARE(m_textures.count(), prepared);
    }

    void aMonsterHasItsKindsSizeAndFrames()
    {
        const MonsterKind kind{.picture = "rat", .size = 150, .frames = {"bat", "lost.png"}, .attackPicture = "wolf"};
        const auto pictureAt = [&](MonsterPose pose, double seconds) {
            return monsterFigure({}, kind, pose, seconds).picture;
        };

        QCOMPARE(monsterFigure({}, kind).scale, 1.5);
        QCOMPARE(pictureAt(MonsterPose::Standing, 0), "rat");
        QCOMPARE(pictureAt(MonsterPose::Standing, 0.3), "bat");
        QCOMPARE(pictureAt(MonsterPose::Standing, 0.6), "rat");
        QCOMPARE(pictureAt(MonsterPose::Striking, 0.3), "wolf");
        QCOMPARE(pictureAt(MonsterPose::Hurt, 0.3), "bat");
    }

    void aSpellFliesToItsTargetAndBurstsThere()
    {
        const event::Strike spell{event::Strike::Kind::Spell, HeroId(0), monster, SectorId(1), SectorId(4),
                                  script::Element::Water};

        QList<int> sectors;
        for (const double progress : {0.0, 0.15, 0.28, 0.7}) {
            Scene scene = facingMonster(4);
            const QImage calm = view(scene);
            showStrike(scene, spell, progress);

            QCOMPARE(scene.figures.back().picture, "frost-bolt");
            QVERIFY(view(scene) != calm);
            QVERIFY(progress < momentOfImpact || figureAt(scene, viewSize, {160, 95}, m_textures) == monster.value);
            sectors << scene.figures.back().sector.value;
        }
        QCOMPARE(sectors, QList({1, 2, 3, 4}));
    }

    void aHeroSwingsTheWeaponAndAMonsterLunges()
    {
        Scene scene = facingMonster(2);
        showStrike(scene, {.by = HeroId(0), .at = monster, .from = SectorId(1), .to = SectorId(2), .picture = "axe"},
                   0.5);
        QCOMPARE(scene.closeUps.at(0).picture, "axe");
        QCOMPARE(scene.figures.back().picture, "slash");

        scene = facingMonster(2);
        showStrike(scene, {.by = monster, .at = HeroId(0), .from = SectorId(2), .to = SectorId(1)}, 0.5);
        QVERIFY(scene.figures.front().position.x() < 0.3);
        QCOMPARE(scene.closeUps.at(0).picture, "claw-marks");

        const QImage clawed = view(scene);
        scene.closeUps.clear();
        QVERIFY(view(scene) != clawed);
    }
};

KOSTKA_TEST(TestSceneryView);

} // namespace kostka::dungeon

#include "tst_SceneryView.moc"
