#include "libgame/dungeon/generate/SideRooms.h"

#include <algorithm>
#include <set>

namespace kostka::dungeon::generation {
namespace {

class SideRoomBuilder
{
public:
    SideRoomBuilder(Layout& layout, int cells, Random& random)
        : m_layout(layout)
        , m_cellsLeft(cells)
        , m_random(random)
    {
        for (const std::vector<Cell>& level : layout.levels)
            m_cells.insert(level.begin(), level.end());
    }

    /// The first room and the last get none.
    void addAnnexes(int pairs)
    {
        std::vector<int> rooms;
        for (int room = 1; room < std::ssize(m_layout.rooms) - 1; ++room)
            rooms.push_back(room);
        m_random.shuffle(rooms);

        int cellars = 0;
        int vaults = 0;
        for (const int room : rooms) {
            if (cellars < pairs && addCellar(room))
                ++cellars;
            else if (vaults < pairs && addVault(room))
                ++vaults;
        }
    }

    void addClosets()
    {
        std::vector<std::pair<int, Direction>> sides;
        for (int room = 0; room < std::ssize(m_layout.rooms); ++room) {
            for (const Direction direction : allDirections)
                sides.emplace_back(room, direction);
        }
        m_random.shuffle(sides);

        for (const auto& [room, direction] : sides) {
            if (const auto wall = m_cellsLeft > 0 ? wallForRecess(room, direction) : std::nullopt) {
                dig(wall->cell.beside(direction));
                m_layout.doorways.push_back({DoorwayKind::Closet, *wall, room, room});
            }
        }
    }

    /// A side of a room is at least two cells long, and has at most one opening.
    void findBareWalls(Room& room)
    {
        for (const Direction direction : allDirections)
            std::ranges::copy_if(wallsOf(room, direction), std::back_inserter(room.bareWalls),
                                 [&](const CellSide& wall) { return isBare(wall); });
        m_random.shuffle(room.bareWalls);
    }

private:
    static std::vector<CellSide> wallsOf(const Room& room, Direction direction)
    {
        const bool runsAcross = direction == Direction::East || direction == Direction::West;
        const int first = runsAcross ? room.floor.top() : room.floor.left();
        const int last = runsAcross ? room.floor.bottom() : room.floor.right();

        std::vector<CellSide> walls;
        for (int lane = first; lane <= last; ++lane)
            walls.push_back({wallOf(room, direction, lane), direction});
        return walls;
    }

    bool isBare(const CellSide& wall) const { return !m_cells.contains(wall.cell.beside(wall.direction)); }

    /// Drawing links a cell with all its neighbours, so a new one may have none but the one that is meant.
    int neighboursOf(Cell cell) const
    {
        return int(std::ranges::count_if(
            allDirections, [&](Direction direction) { return m_cells.contains(cell.beside(direction)); }));
    }

    /// Empty if that side of the room has an opening already.
    std::optional<CellSide> wallForRecess(int room, Direction direction)
    {
        const std::vector<CellSide> walls = wallsOf(m_layout.rooms[size_t(room)], direction);
        const CellSide wall = walls[size_t(m_random.below(int(walls.size())))];
        const bool fits = std::ranges::all_of(walls, [&](const CellSide& each) { return isBare(each); }) &&
                          neighboursOf(wall.cell.beside(direction)) == 1;
        return fits ? std::optional(wall) : std::nullopt;
    }

    /// The pit lies away from the walls, so there is always a way round it.
    bool addCellar(int index)
    {
        const Room& room = m_layout.rooms[size_t(index)];
        const QRect inner = room.floor.adjusted(1, 1, -1, -1);
        if (inner.isEmpty())
            return false;

        const int x = m_random.between(inner.left(), inner.right());
        const Cell pit{x, m_random.between(inner.top(), inner.bottom()), room.layer};
        return addChamber({index, pit, {pit.beside(Direction::North), Direction::North}},
                          {pit.x, pit.y, pit.layer - 1});
    }

    bool addVault(int index)
    {
        constexpr int stepsIntoRock = 5;

        for (const Direction direction : allDirections) {
            const auto wall = wallForRecess(index, direction);
            if (!wall)
                continue;

            Cell corner = wall->cell;
            for (int step = 0; step < stepsIntoRock; ++step)
                corner = corner.beside(direction);

            const Cell recess = wall->cell.beside(direction);
            if (addChamber({index, recess, {wall->cell, opposite(direction)}}, corner)) {
                dig(recess);
                return true;
            }
        }
        return false;
    }

    /// Two cells by two, from the one where the party arrives, and a recess in the far corner for the way back.
    bool addChamber(Annex annex, Cell arrival)
    {
        const Cell east = arrival.beside(Direction::East);
        const Cell farCorner = east.beside(Direction::South);
        const std::array cells{arrival, east, arrival.beside(Direction::South), farCorner,
                               farCorner.beside(Direction::East)};
        if (std::ranges::any_of(cells, [&](Cell cell) { return m_cells.contains(cell) || neighboursOf(cell) > 0; }))
            return false;

        for (const Cell cell : cells)
            dig(cell);
        annex.chamber = {QRect(arrival.x, arrival.y, 2, 2), arrival.layer};
        annex.arrival = {arrival, Direction::East};
        annex.exit = cells.back();
        m_layout.annexes.push_back(annex);
        return true;
    }

    void dig(Cell cell)
    {
        m_layout.levels.resize(std::max(m_layout.levels.size(), size_t(-cell.layer) + 1));
        m_layout.levels[size_t(-cell.layer)].push_back(cell);
        m_cells.insert(cell);
        --m_cellsLeft;
    }

    Layout& m_layout;
    int m_cellsLeft;
    Random& m_random;
    std::set<Cell> m_cells;
};

} // namespace

void addSideRooms(Layout& layout, int cells, int annexPairs, Random& random)
{
    SideRoomBuilder builder(layout, cells, random);
    builder.addAnnexes(annexPairs);
    builder.addClosets();

    for (Room& room : layout.rooms)
        builder.findBareWalls(room);
    for (Annex& annex : layout.annexes)
        builder.findBareWalls(annex.chamber);
}

} // namespace kostka::dungeon::generation
