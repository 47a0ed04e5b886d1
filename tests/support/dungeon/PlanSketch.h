#pragma once

#include "libgame/dungeon/media/Looks.h"

#include <map>

namespace kostka::test {

/// Builds small maps for tests of the plan, straight from the records.
struct PlanSketch
{
    dungeon::Adventure adventure{.maps = {dungeon::Map()}};

    PlanSketch()
    {
        addOwnPictures(map());
        map().sectors.append({.type = dungeon::SectorType::Unused});
    }

    dungeon::Map& map() { return adventure.maps.first(); }
    dungeon::SectorId id(int x, int y, int layer = 0) const { return m_ids.at({x, y, layer}); }
    dungeon::Sector& sector(int x, int y, int layer = 0) { return map().edit(id(x, y, layer)); }
    dungeon::Side& side(int x, int y, dungeon::Direction direction) { return map().edit({id(x, y), direction}); }

    /// A sector for each character but a space, open to its neighbours. The first of all is the start.
    void draw(const QStringList& rows, int layer = 0)
    {
        for (int y = 0; y < rows.size(); ++y) {
            for (int x = 0; x < rows[y].size(); ++x) {
                if (rows[y][x] != u' ')
                    add({x, y, layer});
            }
        }
    }

    void add(dungeon::Cell cell)
    {
        using namespace dungeon;
        const SectorId added = m_ids[cell] = SectorId(int(map().sectors.size()));
        map().sectors.append({.cell = cell});
        map().start = {SectorId(1), Direction::East};

        for (const Direction direction : allDirections) {
            if (const auto neighbour = m_ids.find(cell.beside(direction)); neighbour != m_ids.end()) {
                open({added, direction}, neighbour->second);
                open({neighbour->second, opposite(direction)}, added);
            }
        }
    }

    void open(dungeon::Place from, dungeon::SectorId to)
    {
        map().edit(from.sector).exits[size_t(from.direction)] = to;
        map().edit(from) = dungeon::Side::passage();
    }

    /// Puts the side on both faces of a passage.
    void build(int x, int y, dungeon::Direction direction, const dungeon::Side& built)
    {
        side(x, y, direction) = built;
        map().edit(map().facing({id(x, y), direction}).value()) = built;
    }

    dungeon::Side door(dungeon::Look look = dungeon::Look::Door)
    {
        using namespace dungeon;
        return {.primary = wallPicture(map(), look),
                .flags = blocksAll | SideFlag::PrimaryVisible | SideFlag::SeeThrough,
                .primaryAnimation = {.last = 7}};
    }

    static dungeon::Side wallWith(dungeon::SideFlags flags)
    {
        return {.flags = flags | dungeon::SideFlag::PrimaryVisible};
    }

    dungeon::Side& hang(int x, int y, dungeon::Direction direction, dungeon::Look look)
    {
        const dungeon::PictureId picture = wallPicture(map(), look);
        dungeon::Side& wall = side(x, y, direction);
        wall.secondary = picture;
        wall.flags |= dungeon::SideFlag::SecondaryVisible;
        return wall;
    }

private:
    std::map<dungeon::Cell, dungeon::SectorId> m_ids;
};

} // namespace kostka::test
