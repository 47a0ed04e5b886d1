#pragma once

#include "libgame/dungeon/model/Map.h"

#include <set>

namespace kostka::dungeon {

/// Which sides of whole sectors a form edits.
enum class SideScope { Walls, Passages, Doors, All };

/// Some sides that were picked one by one, or some whole sectors. One side is the current one.
class Selection
{
public:
    Selection() = default;
    explicit Selection(Place side);
    explicit Selection(std::vector<SectorId> sectors);

    bool isEmpty() const { return m_sectors.empty(); }
    bool isOfWholeSectors() const { return !isEmpty() && m_sides.empty(); }
    bool isOneSide() const { return m_sides.size() == 1; }
    bool contains(SectorId id) const { return std::ranges::binary_search(m_sectors, id); }

    /// Nowhere if it is empty.
    Place current() const { return m_current; }

    /// In order.
    const std::vector<SectorId>& sectors() const { return m_sectors; }

    /// The picked sides, the current one first; of whole sectors, those in the scope.
    std::vector<Place> sides(const Map& map, SideScope scope) const;

    /// With that side, or for whole sectors that sector, added or taken out.
    [[nodiscard]] Selection toggled(Place side) const;

    /// Without the sectors that the map lacks.
    [[nodiscard]] Selection within(const Map& map) const;

    bool operator==(const Selection&) const = default;

private:
    static Selection ofSides(const std::set<Place>& sides, Place current);

    std::vector<SectorId> m_sectors;
    std::set<Place> m_sides;
    Place m_current;
};

} // namespace kostka::dungeon
