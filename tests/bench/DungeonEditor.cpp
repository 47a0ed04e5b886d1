// Times the dungeon editor in the real main window, from an input event to the end of painting, on large maps;
// and counts the frames of its play screen.

#include "editors/common/Settings.h"
#include "editors/dungeon/plan/PlanView.h"
#include "libgame/core/Random.h"
#include "libgame/core/files/Files.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/PlanIndex.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/formats/AdventureFile.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Process.h"
#include "tests/bench/Timings.h"
#include "tests/support/DungeonApp.h"
#include "tests/support/TestFiles.h"

#include <QApplication>
#include <QComboBox>
#include <QProcess>
#include <QTest>
#include <QTimer>

#include <cmath>
#include <cstdio>

namespace kostka::dungeon::editorBench {
namespace {

constexpr int roomSize = 6;

void furnishRoom(Adventure& adventure, const PlanIndex& index, Cell corner)
{
    Map& map = adventure.maps.first();
    const auto door = index.at({corner.x, corner.y + 2});
    const auto lever = index.at({corner.x + 3, corner.y});
    if (!door || !lever || !map.exitOf({*door, Direction::West}))
        return;

    placeDoor(map, {*door, Direction::West});
    if (placeLever(map, {*lever}) && wire(map, {*lever}, {*door, Direction::West})) {
        addLine(map, {*lever}, {op::SendAction{{ActionCode::Close, {*door, Direction::West}, blocksAll}, 40}});
        placeItem(map, {*lever, Direction::South}, ItemId());
        map.monsters.append({MonsterKindId(1), {*door}});
    }
}

/// A square of rooms, each with two doors, a wired lever with a program, an item and a monster.
Adventure largeDungeon(int sectors)
{
    const int width = int(std::ceil(std::sqrt(sectors)));
    std::vector<Cell> cells;
    for (int i = 0; i < sectors; ++i)
        cells.push_back({i % width, i / width});

    Adventure adventure = blankAdventure();
    Map& map = adventure.maps.first();
    addItemKind(adventure, newItemKind());
    addMonsterKind(adventure, newMonsterKind());
    drawSectors(map, cells).value();

    const PlanIndex index(map);
    for (const Cell cell : cells) {
        const SectorId id = *index.at(cell);
        if (cell.x % roomSize == 0 && cell.y % roomSize != 2)
            placeWall(map, {id, Direction::West});
        if (cell.y % roomSize == 0 && cell.x % roomSize != 1)
            placeWall(map, {id, Direction::North});
        else if (cell.y % roomSize == 0 && cell.y > 0)
            placeDoor(map, {id, Direction::North});
    }
    for (const Cell cell : cells) {
        if (cell.x % roomSize == 0 && cell.y % roomSize == 0)
            furnishRoom(adventure, index, cell);
    }
    return adventure;
}

class EditorBenchmark
{
public:
    void open(const QString& path)
    {
        const double milliseconds = bench::timeToPaint([&] { m_app.window().openFiles({path}); });
        std::printf("\n%zu sectors, %.1f MB: opened and painted in %.0f ms\n", m_app.map().sectorsInUse().size(),
                    double(QFile(path).size()) / 1e6, milliseconds);
        m_app.problems();
    }

    void workAtEveryZoom()
    {
        // The first edit also marks the tab and the title as modified, which paints the whole window.
        click("First edit", Qt::Key_G);

        for (const double pixels : {1.5, 3.0, 6.0, 11.0, 16.0, 24.0, 40.0, 80.0, 160.0}) {
            plan().zoomToFit();
            plan().zoomBy(pixels / (plan().toView({1, 0}) - plan().toView({0, 0})).x());
            for (int round = 0; round < 12; ++round) {
                pan();
                edit();
            }
        }

        workInLibrary();

        // The autosave and the checker have their turn too before memory is read.
        QTest::qWait(6000);
        m_timings.print();
        std::printf("Peak memory: %.0f MiB\n", bench::mebibytesOf(QApplication::applicationPid(), "VmHWM"));
    }

private:
    PlanView& plan() { return m_app.find<PlanView>(); }
    QWindow* window() { return m_app.window().windowHandle(); }

    QPoint nearTheMiddle()
    {
        return plan().mapTo(&m_app.window(), plan().rect().center()) +
               QPoint{m_random.between(-45, 45), m_random.between(-45, 45)};
    }

    void workInLibrary()
    {
        m_timings.time("Open the Library", [&] { m_app.click("library"); });
        for (int round = 0; round < 12; ++round) {
            auto& list = m_app.find<QComboBox>("from-library");
            m_timings.time("Open the standard items", [&] { list.showPopup(); });
            list.hidePopup();
            m_timings.time("Copy an item in", [&] {
                list.setCurrentIndex(0);
                emit list.activated(0);
            });
            m_timings.time("Change an item", [&] { QTest::keyClick(&m_app.find("price"), Qt::Key_Up); });
        }
        m_app.click("stop");
    }

    void pan()
    {
        const QPoint grip = nearTheMiddle();

        QTest::mousePress(window(), Qt::MiddleButton, {}, grip);
        for (const QPoint by : {QPoint(30, 10), QPoint(150, -90), QPoint(-120, 60), QPoint()})
            m_timings.time("Pan", [&] { QTest::mouseMove(window(), grip + by); });
        QTest::mouseRelease(window(), Qt::MiddleButton, {}, grip);
    }

    /// Clicks with the tool until one click changes something. Returns where that was.
    QPoint click(const QString& name, Qt::Key tool, std::optional<QPoint> where = {})
    {
        m_app.press(tool);
        for (const Adventure before = m_app.adventure();;) {
            const QPoint point = where.value_or(nearTheMiddle());
            QTest::mouseMove(window(), point);

            const double milliseconds =
                bench::timeToPaint([&] { QTest::mouseClick(window(), Qt::LeftButton, {}, point); });
            if (m_app.adventure() != before)
                m_timings.add(name, milliseconds);
            if (where || m_app.adventure() != before)
                return point;
        }
    }

    void edit()
    {
        const Adventure before = m_app.adventure();

        click("Draw", Qt::Key_B, click("Erase", Qt::Key_X));
        click("Door", Qt::Key_O);
        click("Monster", Qt::Key_M);
        while (m_app.adventure() != before)
            m_timings.time("Undo", [&] { QTest::keyClick(window(), Qt::Key_Z, Qt::ControlModifier); });
    }

    test::Home m_home;
    test::DungeonApp m_app;
    Random m_random{1};
    bench::Timings m_timings;
};

/// Counts the frames of the play screen while the party turns and walks without a pause.
class PlayBenchmark : public QObject
{
public:
    void run()
    {
        constexpr int milliseconds = 8000;

        m_app.chooseFromMenu("examples", "own-adventure");
        m_app.click("play");
        QWidget& view = m_app.find("scene");
        m_app.window().resize(m_app.window().size() + QSize(1280, 720) - view.size());
        Settings().setAnimationSpeed(AnimationSpeed::Normal);
        QTest::qWait(3000);

        QTimer keys;
        connect(&keys, &QTimer::timeout, this, [this] {
            constexpr std::array round{Qt::Key_Up,   Qt::Key_Left,  Qt::Key_Right,
                                       Qt::Key_Down, Qt::Key_Right, Qt::Key_Left};
            QTest::keyClick(m_app.window().windowHandle(), round[m_presses++ % round.size()]);
        });
        keys.start(180);
        view.installEventFilter(this);

        QEventLoop loop;
        const double before = bench::processorMilliseconds(QApplication::applicationPid());
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();

        std::printf("\nPlay screen, with a view of %dx%d: %.1f frames a second, %.1f ms of CPU each\n", view.width(),
                    view.height(), m_frames * 1000.0 / milliseconds,
                    (bench::processorMilliseconds(QApplication::applicationPid()) - before) / m_frames);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_frames += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

private:
    test::Home m_home;
    test::DungeonApp m_app;
    size_t m_presses = 0;
    int m_frames = 0;
};

void start(int argc, char** argv)
{
    const QApplication application(argc, argv);

    // Each map is measured in a process of its own, which has not built it.
    if (argc > 1) {
        EditorBenchmark benchmark;
        benchmark.open(QApplication::arguments().at(1));
        benchmark.workAtEveryZoom();
        return;
    }

    PlayBenchmark().run();

    const QTemporaryDir folder;
    for (const int sectors : {5'000, 65'535}) {
        const QString path = test::written(folder.filePath("large.kdungeon"), writeAdventure(largeDungeon(sectors)));
        if (QProcess::execute(QApplication::applicationFilePath(), {"dungeon-editor", path}) != 0)
            throw std::runtime_error("a measurement has failed");
    }
}

const bool isEnlisted = bench::enlist("dungeon-editor", start);

} // namespace
} // namespace kostka::dungeon::editorBench
