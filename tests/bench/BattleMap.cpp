// Times the battle map in the real main window, with the player window open and every change being stored.

#include "editors/combat/CombatEditor.h"
#include "editors/combat/bestiary/BestiaryPanel.h"
#include "editors/combat/map/PlayersMapView.h"
#include "libgame/combat/creature/Compendium.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timings.h"
#include "tests/support/MapApp.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>

#include <cstdio>

namespace kostka::combat::mapBench {
namespace {

constexpr int squaresAcross = 80;
constexpr int pixelsAcross = 8000;

QByteArray largePicture()
{
    Random random(1);
    QImage tile(250, 250, QImage::Format_RGB32);
    for (int i = 0; i < tile.width() * tile.height(); ++i)
        tile.setPixel(i % tile.width(), i / tile.width(), qRgb(120 + random.below(40), 110 + random.below(40), 80));

    QImage picture(pixelsAcross, pixelsAcross, QImage::Format_RGB32);
    QPainter(&picture).fillRect(picture.rect(), tile);
    QBuffer jpeg;
    picture.save(&jpeg, "jpeg", 80);
    return jpeg.data();
}

/// 625 pillars of eight slanted walls each. Unlike rooms, they leave long lines of sight.
BattleMap hallOfPillars()
{
    constexpr int pillarsAcross = 25;
    BattleMap map = BattleMap::blank({squaresAcross, squaresAcross});
    map.picture = MapPicture::of(largePicture(), map.squares());
    map.fog = FogMode::Sight;
    map.entrance = {40, 40};
    for (int pillar = 0; pillar < pillarsAcross * pillarsAcross; ++pillar) {
        const QPointF middle = QPoint(pillar % pillarsAcross, pillar / pillarsAcross) * 3 + QPoint(3, 3);
        for (int side = 0; side < 8; ++side)
            map.walls << QLineF(middle + QLineF::fromPolar(0.3, 45 * side).p2(),
                                middle + QLineF::fromPolar(0.3, 45 * (side + 1)).p2());
    }
    return map;
}

class Benchmark
{
public:
    Benchmark()
    {
        m_app.showTab("combat");
        while (m_app.find<BestiaryPanel>().isBusy())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);

        auto& tracker = m_app.find<CombatEditor>();
        for (int i = 1; i <= 6; ++i)
            tracker.run(Command(AddCombatant{QString("Hero %1").arg(i), 30, 15, 20 + i, Role::PlayerCharacter}));
        for (const auto& [name, count] : {std::pair{"Goblin", 50}, {"Orc", 30}, {"Ogre", 14}})
            tracker.run(Command(AddCreatures{.creature = builtInCreature(name), .count = count, .name = name}));

        const BattleMap map = hallOfPillars();
        std::printf("%d tokens, %d walls, a picture of %.1f MB\n", int(fight().combatants.size()),
                    int(map.walls.size()), double(map.picture->bytes.size()) / 1e6);
        m_timings.add("hold: lay", bench::longestHold([&] { tracker.run(Command(SetMap{map})); }));
        tracker.run(Command(Start()));
        m_app.click("players");
        m_app.activate();

        const auto& players = dynamic_cast<PlayersMapView&>(m_app.find("players-map"));
        while (canvas().image().isNull() || !players.isUpToDate())
            m_timings.add("hold: decode", bench::longestHold([] {}));
    }

    void run()
    {
        for (const double zoom : {1.0, 2.5, 6.0}) {
            canvas().showAll();
            canvas().zoomBy(zoom);
            for (int round = 0; round < 8; ++round)
                dragAround(round % 2 == 0 ? 1 : -1);
            for (int step = 0; step < 40; ++step)
                m_timings.time("pan", [&] { canvas().panBy(QPoint(5, 3) * (step % 2 == 0 ? 1 : -1)); });
            for (int step = 0; step < 10; ++step)
                m_timings.time("zoom", [&] { canvas().zoomBy(step % 2 == 0 ? 1.25 : 0.8); });
            for (int step = 0; step < 4; ++step)
                m_timings.add("hold: undo", bench::longestHold([&] { m_app.document().undo(); }));
        }
        m_timings.print();
    }

private:
    const Encounter& fight() { return m_app.state<Table>().fight; }
    MapCanvas& canvas() { return *test::mapCanvas(m_app); }

    /// Every move is to another square, so that the sight is worked out anew each time.
    void dragAround(int direction)
    {
        const CombatantId hero = fight().actingCombatant().value();
        const QPoint from = fight().find(hero)->square.value();
        canvas().bringIntoView(QRect(from, from).adjusted(-4, -4, 4, 4));

        QWindow* window = m_app.window().windowHandle();
        QPoint pixel = test::windowPixelOf(m_app, middleOfSquare(from));
        QTest::mousePress(window, Qt::LeftButton, {}, pixel);
        for (int step = 0; step < 16; ++step) {
            pixel = test::windowPixelOf(m_app, middleOfSquare(from + QPoint(1 + step % 4, step / 4) * direction));
            m_timings.time(step == 0 ? "drag: first" : "drag", [&] { QTest::mouseMove(window, pixel); });
        }
        m_timings.add("hold: drop",
                      bench::longestHold([&] { QTest::mouseRelease(window, Qt::LeftButton, {}, pixel); }));
        if (fight().find(hero)->square == from)
            throw std::runtime_error("the token was not moved");

        // The draft is written meanwhile.
        for (int tenth = 0; tenth < 5; ++tenth)
            m_timings.add("hold: store", bench::longestHold([] {}));
    }

    test::Home m_home;
    test::App m_app;
    bench::Timings m_timings;
};

void start(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Benchmark().run();
}

const bool isEnlisted = bench::enlist("battle-map", start);

} // namespace

} // namespace kostka::combat::mapBench
