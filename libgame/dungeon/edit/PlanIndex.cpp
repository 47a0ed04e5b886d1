#include "libgame/dungeon/edit/PlanIndex.h"

#include <ranges>

namespace kostka::dungeon {

std::vector<SectorId> PlanIndex::follow(const Map& map)
{
    std::vector<SectorId> changed;
    for (const qsizetype index : map.sectors.differencesFrom(m_sectors)) {
        if (index == 0)
            continue;

        const SectorId id = changed.emplace_back(int(index));
        if (index < m_sectors.size() && m_sectors[index].isInUse())
            remove(id, m_sectors[index].cell);
        if (map.has(id))
            add(id, map.sector(id).cell);
    }

    m_sectors = map.sectors;
    return changed;
}

std::optional<SectorId> PlanIndex::at(Cell cell) const
{
    const auto tile = m_tiles.find(tileOf(cell));
    if (tile == m_tiles.end() || tile->second.sectors[slotOf(cell)] == nowhere)
        return std::nullopt;
    return tile->second.sectors[slotOf(cell)];
}

template <class Visit>
void PlanIndex::visitTiles(int layer, const QRect& area, const Visit& visit) const
{
    // Tiles are in the order of their columns.
    const auto first = m_tiles.lower_bound(tileOf({area.left(), INT_MIN}));
    for (const auto& [corner, tile] : std::ranges::subrange(first, m_tiles.end())) {
        const QRect cells(corner.x * tileSize, corner.y * tileSize, tileSize, tileSize);
        if (cells.left() > area.right())
            break;
        if (corner.layer != layer || !cells.intersects(area))
            continue;

        for (int slot = 0; slot < tileSize * tileSize; ++slot) {
            if (const SectorId id = tile.sectors[size_t(slot)]; id != nowhere)
                visit(id, cells.topLeft() + QPoint(slot % tileSize, slot / tileSize));
        }
    }
}

std::vector<SectorId> PlanIndex::within(int layer, const QRect& area) const
{
    std::vector<SectorId> ids;
    visitTiles(layer, area, [&](SectorId id, QPoint point) {
        if (area.contains(point))
            ids.push_back(id);
    });
    return ids;
}

QRect PlanIndex::boundsOf(int layer) const
{
    constexpr int beyond = Cell::farthest + 1;

    QRect bounds;
    visitTiles(layer, QRect(QPoint(-beyond, -beyond), QPoint(beyond, beyond)),
               [&](SectorId /*id*/, QPoint point) { bounds |= QRect(point, point); });
    return bounds;
}

std::vector<int> PlanIndex::layers() const
{
    std::set<int> found;
    for (const auto& [corner, tile] : m_tiles)
        found.insert(corner.layer);
    return {found.begin(), found.end()};
}

void PlanIndex::add(SectorId id, Cell cell)
{
    Tile& tile = m_tiles[tileOf(cell)];
    SectorId& shown = tile.sectors[slotOf(cell)];

    ++tile.count;
    if (shown != nowhere)
        m_covered.emplace(cell, std::max(shown, id));
    shown = shown == nowhere ? id : std::min(shown, id);
}

void PlanIndex::remove(SectorId id, Cell cell)
{
    const auto tile = m_tiles.find(tileOf(cell));

    if (m_covered.erase({cell, id}) == 0) {
        const auto next = m_covered.lower_bound({cell, nowhere});
        const bool uncovers = next != m_covered.end() && next->first == cell;
        tile->second.sectors[slotOf(cell)] = uncovers ? next->second : nowhere;
        if (uncovers)
            m_covered.erase(next);
    }
    if (--tile->second.count == 0)
        m_tiles.erase(tile);
}

} // namespace kostka::dungeon
