#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QRect>

#include <map>
#include <set>

namespace kostka::dungeon {

/// Finds a map's sectors by where they are drawn. Following an edit costs only as much as the edit changed.
class PlanIndex
{
public:
    PlanIndex() = default;
    explicit PlanIndex(const Map& map) { follow(map); }

    /// Catches up with a later, an earlier or quite another map. Returns the sectors that are different there.
    std::vector<SectorId> follow(const Map& map);

    /// If several sectors are drawn on one cell, the one with the lowest number.
    std::optional<SectorId> at(Cell cell) const;

    /// One for each cell that has any. `area` is in cells.
    std::vector<SectorId> within(int layer, const QRect& area) const;

    /// Empty for a layer with no sectors.
    QRect boundsOf(int layer) const;

    /// Those with sectors, from the lowest up.
    std::vector<int> layers() const;

private:
    static constexpr int tileBits = 4;
    static constexpr int tileSize = 1 << tileBits;

    struct Tile
    {
        std::array<SectorId, size_t(tileSize) * tileSize> sectors;
        int count = 0;
    };

    static Cell tileOf(Cell cell) { return {cell.x >> tileBits, cell.y >> tileBits, cell.layer}; }
    static size_t slotOf(Cell cell) { return size_t((cell.y & (tileSize - 1)) * tileSize + (cell.x & (tileSize - 1))); }

    void add(SectorId id, Cell cell);
    void remove(SectorId id, Cell cell);

    /// Calls `visit(id, point)` for the sectors of that layer in tiles that touch the area.
    template <class Visit>
    void visitTiles(int layer, const QRect& area, const Visit& visit) const;

    SharedList<Sector> m_sectors; ///< as they were last seen
    std::map<Cell, Tile> m_tiles;
    std::set<std::pair<Cell, SectorId>> m_covered; ///< sectors that lie under another
};

} // namespace kostka::dungeon
