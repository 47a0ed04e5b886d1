// Times the first-person view and the automap. docs/benchmarks.md tells what is measured.

#include "editors/dungeon/render/AutomapPainter.h"
#include "editors/dungeon/render/FirstPerson.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/Painting.h"
#include "libgame/dungeon/media/Figures.h"
#include "libgame/dungeon/play/state/World.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timings.h"

#include <QGuiApplication>
#include <QPainter>

#include <cstdio>

namespace kostka::dungeon::viewBench {
namespace {

constexpr int mapSide = 100;
constexpr int hallSide = 12;
constexpr int framesInMove = 15;

SectorId sectorAt(int x, int y)
{
    return SectorId(1 + y * mapSide + x);
}

/// The corner of an open field of sectors, walled off with torches and gates.
Scene hall()
{
    Scene scene{.map = newMap()};
    Map& map = scene.map;

    std::vector<Cell> cells;
    for (int i = 0; i < mapSide * mapSide; ++i)
        cells.push_back({i % mapSide, i / mapSide});
    drawSectors(map, cells).value();

    for (int i = 0; i < hallSide; ++i) {
        for (const Place side :
             {Place{sectorAt(hallSide - 1, i), Direction::East}, {sectorAt(i, hallSide - 1), Direction::South}}) {
            placeDoor(map, side, Look::Gate);
            scene.movingSides.insert(side);
        }
        for (const Place side : {Place{sectorAt(0, i), Direction::West}, {sectorAt(i, 0), Direction::North}})
            placeOrnament(map, side, wallPicture(map, Look::Torch));
    }

    using enum SectorType;
    const std::array types{Pillar, Water, Boat, Lava, Pit, Teleport, Pillar, PlateUp};
    for (int i = 0; i < int(types.size()); ++i)
        map.edit(sectorAt(2 + i, i % 2 == 0 ? 3 : 8)).type = types[size_t(i)];

    // Two dozen, beside the party's way round the hall.
    for (int i = 0; i < 24; ++i) {
        const int along = 2 + i / 4 * 3 / 2;
        const int across = i % 2 == 0 ? 2 : hallSide - 3;
        scene.figures.push_back({.picture = ownFigures()[size_t(i % 12)].name,
                                 .sector = i % 4 < 2 ? sectorAt(along, across) : sectorAt(across, along),
                                 .health = 0.7});
    }
    return scene;
}

/// The same corner in the open, with woods and houses all round the party's way, and furniture along their walls.
Scene village()
{
    Scene scene = hall();
    Map& map = scene.map;
    const auto paint = [&](const char* scenery, const QRect& area) {
        std::vector<Cell> cells;
        for (int i = 0; i < area.width() * area.height(); ++i)
            cells.push_back({area.x() + i % area.width(), area.y() + i / area.width()});
        paintCells(map, cells, *sceneryNamed(scenery));
    };

    scene.movingSides.clear();
    for (int i = 0; i < hallSide; ++i) {
        for (const Place side : {Place{sectorAt(hallSide - 1, i), Direction::East},
                                 {sectorAt(i, hallSide - 1), Direction::South},
                                 {sectorAt(0, i), Direction::West},
                                 {sectorAt(i, 0), Direction::North}})
            clearSide(map, side);
    }

    paint("meadow", {0, 0, 3 * hallSide, 3 * hallSide});
    paint("path", {1, 1, hallSide - 2, 1});
    paint("path", {1, 1, 1, hallSide - 2});
    paint("timbered-house", {4, 4, 4, 3});
    paint("stone-house", {hallSide - 1, 3, 3, 5});

    for (int i = 0; i < 5; ++i) {
        placeFurniture(map, {sectorAt(hallSide - 2, 3 + i), Direction::East}, Look(int(Look::Chest) + i));
        eraseSectors(map, std::array{sectorAt(1 + 2 * i, hallSide)});
    }
    return scene;
}

/// One camera for each frame of a walk round the hall, with a full turn after every third step.
std::vector<Camera> walk(const Map& map)
{
    std::vector<Camera> cameras;
    Place place{sectorAt(1, 1), Direction::East};

    const auto turn = [&](int quarters) {
        for (int frame = 0; frame < framesInMove * quarters; ++frame)
            cameras.push_back(Camera::at(place, double(frame) / framesInMove));
        place.direction = turned(place.direction, quarters);
    };

    for (int step = 1; step <= 4 * (hallSide - 3); ++step) {
        const SectorId next = map.exitOf(place).value();
        for (int frame = 0; frame < framesInMove; ++frame)
            cameras.push_back(Camera::stepping(place, place.direction, next, double(frame) / framesInMove));
        place.sector = next;
        if (step % 3 == 0)
            turn(step % (hallSide - 3) == 0 ? 5 : 4);
    }
    return cameras;
}

/// Counts the processor's time, not the clock's, so that other programs disturb it less.
void report(const char* title, size_t count, const std::function<void(size_t)>& frame)
{
    std::vector<double> times;
    for (size_t i = 0; i < count; ++i) {
        const double start = bench::processorClock();
        frame(i);
        times.push_back(bench::processorClock() - start);
    }
    std::printf("| %s | %.2f | %.2f | %.2f |\n", title, bench::median(times), bench::percentile(times, 99),
                bench::percentile(times, 100));
}

void timeView(const char* title, QSize size, Scene scene, TextureStore& textures)
{
    const std::vector<Camera> cameras = walk(scene.map);

    report(title, cameras.size(), [&](size_t frame) {
        constexpr size_t framesInTick = 6;
        for (const Place gate : scene.movingSides) {
            Side& side = scene.map.edit(gate);
            side.flags |= SideFlag::PrimaryForward;
            side.primaryAnimation.frame = int(frame / framesInTick) % side.primaryAnimation.last;
        }
        scene.tickFraction = double(frame % framesInTick) / framesInTick;
        scene.seconds = double(frame) / 60;
        scene.camera = cameras[frame];
        renderFirstPerson(scene, size, textures);
    });
}

void timeAutomap(const char* title, QSize size, const Map& map)
{
    World world;
    world.adventure.maps = {map};
    world.mapStates.resize(1);
    for (const SectorId id : map.sectorsInUse())
        world.here().automap.look(map, {id});

    QImage image(size, QImage::Format_RGB32);
    AutomapPainter automap;
    const auto paint = [&](size_t frame) {
        world.party = {sectorAt(int(frame % 20), int(frame / 20))};
        QPainter painter(&image);
        automap.paint(painter, image.rect(), world, 20);
    };
    paint(0);
    report(title, 400, paint);
}

void start(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);

    Scene scene = hall();
    TextureStore textures;
    std::printf("| Work, in ms | Median | 99th percentile | Slowest |\n|---|---|---|---|\n");
    report("Preparing all textures, once", 1, [&](size_t /*frame*/) { prepareTextures(scene, textures); });

    timeView("View, 1280x720", {1280, 720}, scene, textures);
    timeView("Editor's preview, 270x300", {270, 300}, scene, textures);
    scene.light = 2;
    timeView("View, 1280x720, by magic light", {1280, 720}, scene, textures);

    const Scene outdoors = village();
    report("Preparing the textures of outdoors, once", 1,
           [&](size_t /*frame*/) { prepareTextures(outdoors, textures); });
    timeView("View, 1280x720, outdoors", {1280, 720}, outdoors, textures);

    timeAutomap("Automap, 200x200", {200, 200}, scene.map);
    timeAutomap("Automap, 1280x720", {1280, 720}, scene.map);
}

const bool isEnlisted = bench::enlist("dungeon-view", start);

} // namespace
} // namespace kostka::dungeon::viewBench
