#include "libgame/dungeon/table/level/LevelLayout.h"

#include "libgame/combat/map/FogMask.h"
#include "libgame/dungeon/edit/Arranging.h"

#include <algorithm>
#include <deque>

namespace kostka::dungeon {
namespace {

/// The first and the last cell of a stretch that fits on a battle map and holds `wanted`.
std::pair<int, int> stretchAround(int wanted, int first, int last)
{
    constexpr int most = combat::FogMask::mostSquaresAcross;
    constexpr int stride = most / 4;

    const int start =
        std::clamp(first + ((wanted - first) / stride - 2) * stride, first, std::max(first, last - most + 1));
    return {start, std::min(last, start + most - 1)};
}

} // namespace

QPoint squareBeside(QPoint square, Direction direction)
{
    const Cell cell = Cell{square.x(), square.y()}.beside(direction);
    return {cell.x, cell.y};
}

LevelLayout::LevelLayout(const Map& map, SectorId focus)
    : m_focus(focus)
    , m_squares(size_t(map.sectors.size()))
{
    const Cell centre = map.sector(focus).cell;
    std::vector<SectorId> ofLayer;
    QRect bounds;
    map.forEachSector([&](SectorId id, const Sector& sector) {
        if (sector.cell.layer == centre.layer) {
            ofLayer.push_back(id);
            bounds |= QRect(sector.cell.x - 1, sector.cell.y - 1, 3, 3);
        }
    });

    const auto [left, right] = stretchAround(centre.x, bounds.left(), bounds.right());
    const auto [top, bottom] = stretchAround(centre.y, bounds.top(), bounds.bottom());
    m_cells = QRect(QPoint(left, top), QPoint(right, bottom));
    m_grid.resize(size_t(m_cells.width()) * size_t(m_cells.height()));

    const bool isCovered = map.sectorAt(centre) != focus;
    if (isCovered)
        placeJoinedTo(map, focus);
    for (const SectorId id : ofLayer)
        place(map, id);

    std::ranges::copy_if(m_grid, std::back_inserter(m_sectors), [](SectorId id) { return id != nowhere; });
    if (!isCovered && m_cells == bounds)
        m_focus = m_sectors.front();
}

SectorId LevelLayout::at(QPoint square) const
{
    if (!QRect({}, size()).contains(square))
        return nowhere;
    return m_grid[size_t(square.y()) * size_t(size().width()) + size_t(square.x())];
}

std::optional<QPoint> LevelLayout::squareOf(SectorId id) const
{
    return size_t(id.value) < m_squares.size() ? m_squares[size_t(id.value)] : std::nullopt;
}

SectorId LevelLayout::nearestTo(QPoint square) const
{
    if (at(square) != nowhere)
        return at(square);
    return std::ranges::min(m_sectors, {}, [&](SectorId id) { return (*squareOf(id) - square).manhattanLength(); });
}

QList<QRect> LevelLayout::floorOf(const std::vector<SectorId>& sectors) const
{
    std::vector<QPoint> squares(sectors.size());
    std::ranges::transform(sectors, squares.begin(), [this](SectorId id) { return *squareOf(id); });
    std::ranges::sort(squares, {}, [](QPoint square) { return std::pair(square.y(), square.x()); });

    QList<QRect> runs;
    for (const QPoint square : squares) {
        if (!runs.isEmpty() && runs.constLast().topRight() + QPoint(1, 0) == square)
            runs.last().setRight(square.x());
        else
            runs << QRect(square, square);
    }
    return runs;
}

bool LevelLayout::place(const Map& map, SectorId id)
{
    const Cell cell = map.sector(id).cell;
    const QPoint square = QPoint(cell.x, cell.y) - m_cells.topLeft();
    if (!m_cells.contains(cell.x, cell.y) || at(square) != nowhere)
        return false;

    m_grid[size_t(square.y()) * size_t(size().width()) + size_t(square.x())] = id;
    m_squares[size_t(id.value)] = square;
    return true;
}

void LevelLayout::placeJoinedTo(const Map& map, SectorId first)
{
    for (std::deque pending{first}; !pending.empty(); pending.pop_front()) {
        if (!place(map, pending.front()))
            continue;
        for (const Direction direction : allDirections) {
            if (const Place side{pending.front(), direction}; isOrdinaryExit(map, side))
                pending.push_back(*map.exitOf(side));
        }
    }
}

} // namespace kostka::dungeon
