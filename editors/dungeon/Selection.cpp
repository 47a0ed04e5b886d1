#include "editors/dungeon/Selection.h"

namespace kostka::dungeon {
namespace {

SideScope scopeOf(const Side& side)
{
    if (side.isDoor() || side.isSecret())
        return SideScope::Doors;
    return side.showsPrimary() ? SideScope::Walls : SideScope::Passages;
}

} // namespace

Selection::Selection(Place side)
    : m_sectors{side.sector}
    , m_sides{side}
    , m_current(side)
{}

Selection::Selection(std::vector<SectorId> sectors)
    : m_sectors(std::move(sectors))
{
    std::ranges::sort(m_sectors);
    m_sectors.erase(std::unique(m_sectors.begin(), m_sectors.end()), m_sectors.end());
    m_current.sector = isEmpty() ? nowhere : m_sectors.front();
}

std::vector<Place> Selection::sides(const Map& map, SideScope scope) const
{
    std::vector<Place> places;
    if (!m_sides.empty()) {
        places.push_back(m_current);
        std::ranges::remove_copy(m_sides, std::back_inserter(places), m_current);
        return places;
    }

    for (const SectorId id : m_sectors) {
        for (const Direction direction : allDirections) {
            if (scope == SideScope::All || scopeOf(map.side({id, direction})) == scope)
                places.push_back({id, direction});
        }
    }
    return places;
}

Selection Selection::toggled(Place side) const
{
    if (isOfWholeSectors()) {
        std::vector<SectorId> sectors = m_sectors;
        if (std::erase(sectors, side.sector) == 0)
            sectors.push_back(side.sector);
        return Selection(sectors);
    }

    std::set<Place> sides = m_sides;
    if (sides.erase(side) == 0)
        sides.insert(side);
    return ofSides(sides, side);
}

Selection Selection::within(const Map& map) const
{
    const auto isGone = [&](SectorId id) { return !map.has(id); };
    if (std::ranges::none_of(m_sectors, isGone))
        return *this;

    if (isOfWholeSectors()) {
        std::vector<SectorId> sectors = m_sectors;
        std::erase_if(sectors, isGone);
        return Selection(sectors);
    }

    std::set<Place> sides = m_sides;
    std::erase_if(sides, [&](Place side) { return isGone(side.sector); });
    return ofSides(sides, m_current);
}

Selection Selection::ofSides(const std::set<Place>& sides, Place current)
{
    std::vector<SectorId> sectors;
    std::ranges::transform(sides, std::back_inserter(sectors), &Place::sector);

    Selection selection(sectors);
    selection.m_sides = sides;
    if (!sides.empty())
        selection.m_current = sides.contains(current) ? current : *sides.begin();
    return selection;
}

} // namespace kostka::dungeon
