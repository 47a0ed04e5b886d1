#include "libgame/dungeon/generate/Layout.h"

#include "libgame/dungeon/generate/SideRooms.h"

#include <functional>
#include <map>
#include <set>

namespace kostka::dungeon::generation {
namespace {

/// Between the plots of two rooms. A corridor that turns in the middle of it touches neither.
constexpr int gap = 3;

int annexPairsFor(int cells)
{
    return (cells + 150) / 300;
}

/// Each room lies in a plot of a coarse grid, and covers the plot's middle. Corridors join plots that are neighbours.
class LayoutBuilder
{
public:
    LayoutBuilder(int cells, Random& random)
        : m_random(random)
        , m_cells(cells)
        , m_plotSize(cells < 200 ? 4 : 6)
        , m_levelCount(cells < 60 ? 1 : std::min(2 + cells / 1500, 12))
    {}

    Layout draw()
    {
        m_layout.levels.emplace_back();
        addRoom({}, randomFloorIn({}, m_cells), 0);

        do
            growZone();
        while (beginZone());

        addSideRooms(m_layout, m_cells - m_used, annexPairsFor(m_cells), m_random);
        return std::move(m_layout);
    }

private:
    /// A room, and one of its plot's sides.
    struct Way
    {
        int room = 0;
        Direction direction = Direction::North;
    };

    int zone() const { return m_layout.rooms.back().zone; }
    int roomCount() const { return int(m_layout.rooms.size()); }
    Cell plotBeyond(Way way) const { return m_plots[size_t(way.room)].beside(way.direction); }

    /// Some are kept back for closets and annexes.
    int cellsLeft() const { return m_cells - m_cells / 100 - annexPairsFor(m_cells) * cellsOfAnnexPair - m_used; }

    void growZone()
    {
        const int first = roomCount() - 1;
        const int wanted = m_cells < 200 ? m_random.between(1, 2) : m_random.between(2, 5);

        const auto isVacant = [&](Way way) { return !m_rooms.contains(plotBeyond(way)); };
        const auto closesRing = [&](Way way) {
            const auto leadsIntoZone = [&](Direction direction) {
                const auto other = m_rooms.find(plotBeyond(way).beside(direction));
                return other != m_rooms.end() && other->second >= first;
            };
            return isVacant(way) && std::ranges::count_if(allDirections, leadsIntoZone) > 1;
        };

        while (roomCount() - first < wanted) {
            auto way = pick(waysFrom(first, closesRing));
            way = way ? way : pick(waysFrom(first, isVacant));
            if (!way || !branch(*way, zone(), plotBeyond(*way).layer))
                break;
        }

        const auto leadsBackIn = [&](Way way) {
            const auto other = m_rooms.find(plotBeyond(way));
            return other != m_rooms.end() && other->second > way.room;
        };
        for (const Way way : waysFrom(first, leadsBackIn))
            addLoop(way);
    }

    /// Returns false when the cells have run out.
    bool beginZone()
    {
        const auto firstOf = [&](int wanted) {
            return int(std::ranges::lower_bound(m_layout.rooms, wanted, {}, &Room::zone) - m_layout.rooms.begin());
        };
        const int layer = m_layout.rooms.back().layer;
        const bool isLevelFull = qint64(m_used) * m_levelCount >= qint64(m_cells) * (1 - layer) - m_cells / 5;

        const auto isVacant = [&](Way way) {
            return plotBeyond(way).layer == layer && !m_rooms.contains(plotBeyond(way));
        };
        if (const auto way = pick(waysFrom(firstOf(zone() - m_random.below(2)), isVacant));
            way && (!isLevelFull || 1 - layer >= m_levelCount))
            return branch(*way, zone() + 1, layer);

        // A zone that is boxed in can still go down.
        const auto isOnThisLayer = [&](Way way) { return plotBeyond(way).layer == layer; };
        auto way = pick(waysFrom(firstOf(zone()), isOnThisLayer));
        way = way ? way : pick(waysFrom(0, isOnThisLayer));
        return way && branch(*way, zone() + 1, layer - 1);
    }

    /// The unused sides of the plots of that room and all later ones.
    std::vector<Way> waysFrom(int first, const std::function<bool(Way)>& suits) const
    {
        std::vector<Way> ways;
        for (int room = first; room < roomCount(); ++room) {
            for (const Direction direction : allDirections) {
                if (const Way way{room, direction};
                    !m_takenSides.contains({m_plots[size_t(room)], direction}) && suits(way))
                    ways.push_back(way);
            }
        }
        return ways;
    }

    std::optional<Way> pick(const std::vector<Way>& ways)
    {
        return ways.empty() ? std::nullopt : std::optional(ways[size_t(m_random.below(int(ways.size())))]);
    }

    /// Adds a room beyond the way, and a corridor to it. Returns false if there are too few cells left.
    bool branch(Way way, int newZone, int layer)
    {
        const Room from = m_layout.rooms[size_t(way.room)];
        const bool descends = layer != from.layer;

        Cell plot = plotBeyond(way);
        plot.layer = layer;
        const QRect floor = randomFloorIn(plot, cellsLeft() - 2 * gap);
        const std::vector<Cell> corridor = corridorBetween(from, floor, way.direction, descends);
        if (floor.width() * floor.height() + std::ssize(corridor) + int(descends) > cellsLeft())
            return false;

        if (descends)
            m_layout.levels.emplace_back();
        addRoom(plot, floor, newZone);
        m_layout.rooms.back().depth = newZone == from.zone ? from.depth + 1 : 0;

        dig(corridor, way, layer);
        m_layout.doorways.push_back({newZone == from.zone ? DoorwayKind::Open : DoorwayKind::Barrier,
                                     {corridor.front().beside(opposite(way.direction)), way.direction},
                                     way.room,
                                     roomCount() - 1});
        return true;
    }

    void addLoop(Way way)
    {
        const QRect other = m_layout.rooms[size_t(m_rooms.at(plotBeyond(way)))].floor;
        const Room& from = m_layout.rooms[size_t(way.room)];

        if (const auto corridor = corridorBetween(from, other, way.direction, false);
            std::ssize(corridor) <= cellsLeft()) {
            dig(corridor, way, from.layer);
            m_layout.doorways.push_back({DoorwayKind::Open,
                                         {corridor.front().beside(opposite(way.direction)), way.direction},
                                         way.room,
                                         m_rooms.at(plotBeyond(way))});
        }
    }

    /// On the first room's layer, from beside one room to beside the other. With stairs in it, it is straight.
    std::vector<Cell> corridorBetween(const Room& from, const QRect& to, Direction direction, bool isStraight)
    {
        const bool runsAcross = direction == Direction::East || direction == Direction::West;
        const auto laneIn = [&](const QRect& floor) {
            return runsAcross ? m_random.between(floor.top(), floor.bottom())
                              : m_random.between(floor.left(), floor.right());
        };
        const auto laneOf = [&](Cell cell) { return runsAcross ? cell.y : cell.x; };

        const QRect shared = runsAcross
                                 ? QRect(0, from.floor.y(), 1, from.floor.height()) & QRect(0, to.y(), 1, to.height())
                                 : QRect(from.floor.x(), 0, from.floor.width(), 1) & QRect(to.x(), 0, to.width(), 1);
        isStraight = isStraight || m_random.below(2) == 0;
        const int firstLane = laneIn(isStraight ? shared : from.floor);
        const int lastLane = isStraight ? firstLane : laneIn(to);
        const Direction sideways = runsAcross ? (lastLane > firstLane ? Direction::South : Direction::North)
                                              : (lastLane > firstLane ? Direction::East : Direction::West);

        std::vector<Cell> cells;
        for (Cell cell = wallOf(from, direction, firstLane).beside(direction); !to.contains(cell.x, cell.y);) {
            cells.push_back(cell);
            cell = cell.beside(isMidway(cell, runsAcross) && laneOf(cell) != lastLane ? sideways : direction);
        }
        return cells;
    }

    bool isMidway(Cell cell, bool runsAcross) const
    {
        const int pitch = m_plotSize + gap;
        return ((runsAcross ? cell.x : cell.y) % pitch + pitch) % pitch == m_plotSize + gap / 2;
    }

    void dig(const std::vector<Cell>& corridor, Way way, int farLayer)
    {
        const bool runsAcross = way.direction == Direction::East || way.direction == Direction::West;

        int layer = corridor.front().layer;
        for (Cell cell : corridor) {
            if (layer != farLayer && isMidway(cell, runsAcross)) {
                addCell(cell);
                m_layout.stairs.push_back({cell, way.direction});
                layer = farLayer;
            }
            cell.layer = layer;
            addCell(cell);
        }

        Cell plot = m_plots[size_t(way.room)];
        take(plot, way.direction);
        plot.layer = farLayer;
        take(plot, way.direction);
    }

    void take(Cell plot, Direction direction)
    {
        m_takenSides.insert({plot, direction});
        m_takenSides.insert({plot.beside(direction), opposite(direction)});
    }

    QRect randomFloorIn(Cell plot, int mostCells)
    {
        const int width = m_random.between(m_plotSize / 2, m_plotSize);
        QSize size(width, m_random.between(m_plotSize / 2, m_plotSize));
        while (size.width() * size.height() > mostCells && size != QSize(2, 2))
            --(size.width() > size.height() ? size.rwidth() : size.rheight());

        const int middle = m_plotSize / 2;
        const auto startOf = [&](int plotNumber, int length) {
            return plotNumber * (m_plotSize + gap) +
                   m_random.between(std::max(0, middle - length + 1), std::min(middle, m_plotSize - length));
        };
        const int x = startOf(plot.x, size.width());
        return {{x, startOf(plot.y, size.height())}, size};
    }

    void addRoom(Cell plot, const QRect& floor, int inZone)
    {
        m_rooms[plot] = roomCount();
        m_plots.push_back(plot);
        m_layout.rooms.push_back({floor, plot.layer, inZone});

        for (int y = floor.top(); y <= floor.bottom(); ++y) {
            for (int x = floor.left(); x <= floor.right(); ++x)
                addCell({x, y, plot.layer});
        }
    }

    void addCell(Cell cell)
    {
        m_layout.levels[size_t(-cell.layer)].push_back(cell);
        ++m_used;
    }

    Random& m_random;
    int m_cells;
    int m_plotSize;
    int m_levelCount;
    int m_used = 0;

    Layout m_layout;
    std::vector<Cell> m_plots;   ///< by room
    std::map<Cell, int> m_rooms; ///< by plot
    std::set<std::pair<Cell, Direction>> m_takenSides;
};

} // namespace

Cell wallOf(const Room& room, Direction direction, int lane)
{
    switch (direction) {
    case Direction::North: return {lane, room.floor.top(), room.layer};
    case Direction::East: return {room.floor.right(), lane, room.layer};
    case Direction::South: return {lane, room.floor.bottom(), room.layer};
    default: return {room.floor.left(), lane, room.layer};
    }
}

Layout Layout::make(int cells, Random& random)
{
    return LayoutBuilder(cells, random).draw();
}

} // namespace kostka::dungeon::generation
