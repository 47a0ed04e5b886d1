#include "libgame/combat/Table.h"
#include "libgame/dungeon/formats/generators/Donjon.h"
#include "libgame/dungeon/table/level/DungeonLevel.h"
#include "tests/bench/Benchmarks.h"
#include "tests/bench/Timings.h"
#include "tests/support/DungeonApp.h"

#include <QApplication>
#include <QTest>

#include <cstdio>

namespace kostka::dungeon::tableBench {
namespace {

/// About 60,000 sectors on one layer, in rooms of 5 by 5 with doors between. The generator's layers are far smaller.
Adventure wideDungeon()
{
    constexpr int across = 281;
    QByteArray table;
    for (int y = 0; y < across; ++y) {
        for (int x = 0; x < across; ++x) {
            const QPoint inRoom(x % 6, y % 6);
            table += inRoom == QPoint(5, 2)             ? "DL"
                     : inRoom == QPoint(2, 5)           ? "DT"
                     : inRoom.x() < 5 && inRoom.y() < 5 ? "F"
                                                        : "";
            table += x + 1 < across ? '\t' : '\n';
        }
    }
    return readDonjonTsv(table).value().adventure;
}

void start(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const test::Home home;
    test::DungeonApp app;
    const Adventure adventure = wideDungeon();
    app.openDungeon(home, adventure);
    app.problems();

    bench::Timings timings;
    timings.add("Making the level, on another thread",
                bench::millisecondsOf([&] { DungeonLevel(adventure, entranceOf(adventure).value()); }));
    timings.add("At the Table, until it is shown", bench::millisecondsOf([&] { goToTable(app); }));

    const combat::BattleMap map = *app.state<combat::Table>().fight.map;
    std::printf("%d by %d squares, %lld walls, %lld doors, %lld rooms\n", map.size.width(), map.size.height(),
                map.walls.size(), map.doors.size(), map.rooms.size());

    Random random(1);
    for (int i = 0; i < 100; ++i) {
        const QPoint from = partyAtTable(app);
        const double step = bench::longestHold([&] { walkParty(app, {Qt::Key(Qt::Key_Left + random.below(4))}); });
        timings.add(from == partyAtTable(app) ? "A step at a wall or a door" : "A step", step);
        if (i % 10 == 9)
            timings.add("Undo", bench::longestHold([&] { app.document().undo(); }));
    }
    timings.print();
}

const bool isEnlisted = bench::enlist("dungeon-table", start);

} // namespace

} // namespace kostka::dungeon::tableBench
