#include "editors/dungeon/render/AutomapPainter.h"
#include "editors/dungeon/render/FirstPerson.h"
#include "editors/dungeon/render/plan/PlanSides.h"
#include "editors/dungeon/render/scene/FigurePicture.h"
#include "editors/dungeon/render/scene/RayCaster.h"
#include "editors/dungeon/render/scene/SideLook.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/play/state/World.h"
#include "tests/support/Registry.h"

#include <QBuffer>
#include <QPainter>

namespace kostka::dungeon {

class TestDungeonView : public QObject
{
    Q_OBJECT

    using enum Direction;

    static constexpr QSize viewSize{320, 180};
    static constexpr QPoint middle{160, 90};
    static constexpr qint64 tag = 7;

    /// Sectors 1 to 4 from the west to the east, seen from the first.
    static Scene corridor()
    {
        Scene scene{.map = newMap(), .camera = Camera::at({SectorId(1), East})};
        for (int x = 0; x < 4; ++x)
            drawSector(scene.map, {x, 0}).value();
        return scene;
    }

    static Asset plainPicture(const QString& name, const QColor& colour, QSize size = {8, 8})
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(colour);
        QBuffer buffer;
        image.save(&buffer, "png");
        return {name, AssetKind::Picture, buffer.data()};
    }

    /// A green square, whose pixels are easy to count.
    static void addSquare(Scene& scene, int sector, QPointF position = {0.5, 0.5})
    {
        scene.adventure.assets = {plainPicture("square", Qt::green)};
        scene.figures = {
            {.picture = "square", .sector = SectorId(sector), .position = position, .scale = 3, .tag = tag}};
    }

    template <class Test>
    static int countPixels(const QImage& image, const Test& test)
    {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return int(std::count_if(pixels, pixels + qsizetype(image.width()) * image.height(), test));
    }

    static int greenIn(const QImage& image)
    {
        return countPixels(image, [](QRgb pixel) { return qGreen(pixel) > 20 + 2 * (qRed(pixel) + qBlue(pixel)); });
    }

    /// The mean difference of a channel, of 255.
    static double difference(const QImage& one, const QImage& other)
    {
        const std::span bytes(one.constBits(), size_t(one.sizeInBytes()));
        return std::transform_reduce(bytes.begin(), bytes.end(), other.constBits(), 0.0, std::plus(),
                                     [](int a, int b) { return std::abs(a - b); }) /
               double(bytes.size());
    }

    static QImage automapOf(const Map& map, int seenSectors)
    {
        World world;
        world.adventure.maps = {map};
        world.party = {SectorId(1), North};
        world.mapStates.resize(1);

        Map charted = map;
        for (int id = 1; id <= seenSectors; ++id)
            charted.edit(SectorId(id)).flags |= SectorFlag::Mapped;
        world.here().automap.addPremapped(charted);

        QImage image(200, 200, QImage::Format_RGB32);
        QPainter painter(&image);
        AutomapPainter().paint(painter, image.rect(), world, 20);
        return image;
    }

    QImage view(const Scene& scene) { return renderFirstPerson(scene, viewSize, m_textures); }
    std::optional<qint64> pick(const Scene& scene, QPoint pixel)
    {
        return figureAt(scene, viewSize, pixel, m_textures);
    }

    TextureStore m_textures;

private slots:
    /// An imported map flips nearly every side at a touch, and has scenery in open passages.
    void anImportedOrnamentIsNoLeverAndDoesNotFloat()
    {
        Scene scene = corridor();
        scene.map.wallPictures.append({"RAILING.PCX"});
        const Place passage{SectorId(1), East};
        const Place wall{SectorId(1), North};
        for (const Place place : {passage, wall}) {
            scene.map.edit(place).secondary = PictureId(int(scene.map.wallPictures.size()));
            scene.map.edit(place).flags |= SideFlag::SecondaryVisible | SideFlag::TouchFlips;
        }

        TextureStore textures;
        QVERIFY(TextureChooser(scene, textures).lookOf(passage).decals.isEmpty());
        QVERIFY(TextureChooser(scene, textures).lookOf(wall).decals.first().texture ==
                &textures.fitting(Fitting::Plaque));
        QCOMPARE(SideReader(scene.map).fittingOf(scene.map.side(passage), true), std::nullopt);
        QCOMPARE(SideReader(scene.map).fittingOf(scene.map.side(wall), false), Symbol::Ornament);

        scene.map.edit(wall).secondaryAnimation.last = 1;
        QCOMPARE(SideReader(scene.map).fittingOf(scene.map.side(wall), false), Symbol::Lever);
    }

    void hasADrawingOfEveryFigure()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        for (const OwnFigure& figure : ownFigures()) {
            const QImage picture = figurePicture({}, figure.name, {64, 80});
            QCOMPARE(picture.size(), QSize(64, 64));
            QVERIFY2(countPixels(picture, [](QRgb pixel) { return qAlpha(pixel) > 0; }) > 200, qPrintable(figure.name));
        }
        QVERIFY(figurePicture({}, "no such thing", {64, 64}).isNull());
    }

    void choosesStandIns()
    {
        const Adventure adventure{.assets = {plainPicture("mine", Qt::red)}};
        QCOMPARE(pictureFor(adventure, ItemKind{.picture = "mine"}), "mine");
        QCOMPARE(pictureFor(adventure, ItemKind{.picture = "gem"}), "gem");
        QCOMPARE(pictureFor(adventure, ItemKind{.keyNumber = -1, .picture = "lost"}), "lockpick");
        QCOMPARE(pictureFor(adventure, ItemKind{.itemClass = ItemClass::Armour, .slot = Slot::Head}), "helmet");
        QCOMPARE(pictureFor(adventure, MonsterKind{.traits = Trait::Bodiless}), "ghost");

        for (int i = -1; i < 16; ++i) {
            const ItemKind item{.itemClass = ItemClass(i), .weaponClass = WeaponClass(i % 7)};
            for (const QString& name :
                 {pictureFor({}, item), pictureFor({}, ItemKind{.slot = Slot(i)}),
                  pictureFor({}, ItemKind{.keyNumber = i}), pictureFor({}, MonsterKind{.id = MonsterKindId(i)})})
                QVERIFY2(ownFigureNamed(name), qPrintable(name));
        }
    }

    void hidesAFigureBehindWallsAndDoorsButNotGates()
    {
        Scene scene = corridor();
        addSquare(scene, 3);
        const int inTheOpen = greenIn(view(scene));
        QVERIFY(inTheOpen > 1000);
        QCOMPARE(pick(scene, middle), tag);
        QCOMPARE(pick(scene, {160, 20}), std::nullopt);

        const Place between{SectorId(1), East};
        QVERIFY(placeDoor(scene.map, between, Look::Gate));
        QVERIFY(greenIn(view(scene)) > inTheOpen / 3);
        QVERIFY(greenIn(view(scene)) < inTheOpen);

        QVERIFY(placeDoor(scene.map, between, Look::Door));
        QCOMPARE(greenIn(view(scene)), 0);
        QCOMPARE(pick(scene, middle), std::nullopt);

        scene.map.edit(between).primaryAnimation.frame = scene.map.side(between).primaryAnimation.last;
        QCOMPARE(greenIn(view(scene)), inTheOpen);

        placeWall(scene.map, between);
        QCOMPARE(greenIn(view(scene)), 0);
    }

    void findsFiguresByExitsAndNotByThePlan()
    {
        Scene straight = corridor();
        addSquare(straight, 3);

        Scene bent = straight;
        bent.map.edit(SectorId(3)).cell = {40, -7, 2};
        bent.map.edit(SectorId(3)).exits[size_t(West)] = nowhere;
        QCOMPARE(view(bent), view(straight));
    }

    void keepsAFigureWholeWhileItGlides()
    {
        Scene scene{.map = newMap(), .camera = Camera::at({SectorId(2), East})};
        for (int i = 0; i < 9; ++i)
            drawSector(scene.map, {i / 3, i % 3}).value();

        // It crosses the view at one depth, so its size stays the same.
        addSquare(scene, 8);
        const int whole = greenIn(view(scene));
        for (const double y : {0.8, 0.99, 1.01, 1.3}) {
            addSquare(scene, 8, {0.5, y});
            QVERIFY(std::abs(greenIn(view(scene)) - whole) < whole / 20);
        }
    }

    void picksTheItemsOfPilesAndNiches()
    {
        Scene scene = corridor();
        scene.camera = Camera::at({SectorId(4), East});
        scene.adventure.itemKinds = {{.picture = "shield"}};
        placeItem(scene.map, {SectorId(1), East}, ItemId(0));
        placeItem(scene.map, {SectorId(4), East}, ItemId(0));
        QVERIFY(placeNiche(scene.map, {SectorId(4), East}));
        QVERIFY(shelveItem(scene.map, {SectorId(4), East}, ItemId(0)));
        scene.figures = placedFigures(scene.adventure, scene.map);

        const auto sourceAt = [&](QPoint pixel) { return FigureSource::ofTag(pick(scene, pixel).value_or(0)); };
        QVERIFY(sourceAt(middle) == FigureSource({FigureSource::List::Niches, 0, 0}));
        QVERIFY(sourceAt({69, 155}) == FigureSource({FigureSource::List::Piles, 1, 0}));
        QVERIFY(!sourceAt({251, 155}));
    }

    void movesADoorBetweenFrames()
    {
        Scene scene = corridor();
        const Place door{SectorId(1), East};
        QVERIFY(placeDoor(scene.map, door));
        scene.map.edit(door).flags |= SideFlag::PrimaryForward;
        scene.map.edit(door).primaryAnimation.frame = 2;
        const QImage second = view(scene);

        scene.tickFraction = 0.5;
        QCOMPARE(view(scene), second);
        scene.movingSides = {door};
        const QImage between = view(scene);
        scene.tickFraction = 1;
        const QImage arrived = view(scene);

        scene.tickFraction = 0;
        scene.map.edit(door).primaryAnimation.frame = 3;
        QCOMPARE(view(scene), arrived);
        QVERIFY(between != second && between != arrived);
    }

    void fadesIntoTheMapsFogUnlessThereIsLight()
    {
        Scene scene = corridor();
        scene.map.fog = {10, 60, 200};
        redirectExit(scene.map, {SectorId(4), East}, SectorId(1));
        const auto fogIn = [&](double light) {
            scene.light = light;
            return countPixels(view(scene), [](QRgb pixel) { return pixel == qRgb(10, 60, 200); });
        };
        QVERIFY(fogIn(0) > 2 * fogIn(1));
        QVERIFY(fogIn(1) > fogIn(2));
        QVERIFY(fogIn(2) > 0);
    }

    void barelyGivesASecretDoorAway()
    {
        Scene scene = corridor();
        placeWall(scene.map, {SectorId(1), East});
        const QImage wall = view(scene);
        QVERIFY(placeSecretDoor(scene.map, {SectorId(1), East}));
        QVERIFY(view(scene) != wall);
        QVERIFY(difference(view(scene), wall) < 0.3);
    }

    void showsEachKindOfFloorAndEachSetOfTextures()
    {
        using enum SectorType;
        QList<QImage> seen;
        const auto isNew = [&](const Scene& scene) {
            seen.append(view(scene));
            return seen.count(seen.last()) == 1;
        };

        Scene scene = corridor();
        for (const SectorType type :
             {Normal, Stairs, Boat, Lava, Water, Pillar, Pit, Teleport, PlateUp, PlateDown, Whirlpool, Acid}) {
            scene.map.edit(SectorId(2)).type = type;
            QVERIFY(isNew(scene));
        }

        scene.map.edit(SectorId(2)).type = Stairs;
        scene.map.edit(SectorId(2)).target.sector = drawSector(scene.map, {1, 0, -1}).value();
        QVERIFY(isNew(scene));

        for (const Look look : {Look::Brick, Look::Moss, Look::Cave, Look::Crypt, Look::Ice, Look::Sandstone}) {
            scene.map.wallPictures[0].front = nameOf(look);
            QVERIFY(isNew(scene));
        }
    }

    void paintsEveryPixelOfAnyMap()
    {
        Random random(1942);
        for (int round = 0; round < 120; ++round) {
            Scene scene = corridor();
            const QPointF offset{random.between(-20, 30) / 10.0, random.between(-20, 30) / 10.0};
            addSquare(scene, random.below(6), offset);
            scene.adventure.assets.append(plainPicture("thin", Qt::blue, {1, 3}));
            scene.map.wallPictures << WallPicture{"thin"} << WallPicture{"FOREIGN.PCX"};
            scene.map.floorPictures += "thin";
            for (const Look look : {Look::Trees, Look::Hedge, Look::Fence, Look::Timbered, Look::Chest, Look::Well})
                wallPicture(scene.map, look);

            for (const SectorId id : scene.map.sectorsInUse()) {
                Sector& sector = scene.map.edit(id);
                sector.type = SectorType(random.between(1, 24));
                sector.floor = PictureId(random.below(6));
                sector.ceiling = PictureId(random.below(2));
                for (const Direction direction : allDirections) {
                    sector.exits[size_t(direction)] = SectorId(random.below(6));
                    scene.map.edit({id, direction}) = {.primary = PictureId(random.below(19)),
                                                       .secondary = PictureId(random.below(19)),
                                                       .flags = SideFlags::fromInt(quint32(random.next())),
                                                       .primaryAnimation = {random.below(3), random.below(4)},
                                                       .secondaryAnimation = {random.below(3), random.below(4)},
                                                       .secondaryY = random.between(-400, 800)};
                }
            }

            scene.camera = {SectorId(1), QPointF{random.below(5) / 4.0, random.below(5) / 4.0}, random.below(16) / 4.0};
            const QSize size{random.between(1, 70), random.between(1, 50)};
            QCOMPARE(renderFirstPerson(scene, size, m_textures).size(), size);

            // A pixel that was skipped would keep the colour of another column.
            for (int x = 0; x < size.width(); x += 7) {
                std::vector<QRgb> first(size_t(size.height()), 0);
                std::vector<QRgb> second(first.size(), ~0U);
                RayCaster caster(scene, size, m_textures);
                caster.paint(x, first);
                caster.paint(x, second);
                QVERIFY2(first == second, qPrintable(QString::number(round)));
            }
        }
    }

    void preparesTexturesInSteps()
    {
        Scene scene = corridor();
        QVERIFY(placeDoor(scene.map, {SectorId(1), East}, Look::Gate));
        scene.map.edit(SectorId(2)).type = SectorType::Boat;
        scene.map.edit(SectorId(3)).type = SectorType::Teleport;
        scene.adventure.monsterKinds = {{.picture = "rat"}};

        TextureStore textures;
        size_t steps = 0;
        while (!prepareTextures(scene, textures, QDeadlineTimer(0)))
            ++steps;
        QCOMPARE(textures.count(), steps);

        scene.figures = {{.picture = "rat", .sector = SectorId(2), .health = 0.5}};
        renderFirstPerson(scene, viewSize, textures);
        QCOMPARE(textures.count(), steps);
    }

    void mapsOnlyWhatWasSeenAndNoSecrets()
    {
        Map map = corridor().map;
        const QPoint third(140, 100);
        QCOMPARE(automapOf(map, 2).pixel(third), automapOf(map, 1).pixel(third));
        QVERIFY(automapOf(map, 3).pixel(third) != automapOf(map, 1).pixel(third));

        const Place last{SectorId(2), East};
        placeWall(map, last);
        const QImage walled = automapOf(map, 2);

        QVERIFY(placeSecretDoor(map, last));
        map.edit(SectorId(2)).type = SectorType::ArrowEast;
        map.edit(SectorId(2)).note = "Treasure";
        placeMonster(map, last, MonsterKindId(0));
        QCOMPARE(automapOf(map, 2), walled);

        QVERIFY(placeDoor(map, last));
        QVERIFY(automapOf(map, 2) != walled);
    }
};

KOSTKA_TEST(TestDungeonView);

} // namespace kostka::dungeon

#include "tst_DungeonView.moc"
