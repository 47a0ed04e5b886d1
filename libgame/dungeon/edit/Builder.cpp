#include "libgame/dungeon/edit/Builder.h"

namespace kostka::dungeon {

Builder::Builder(Map& map, const QStringList& rows, int layer)
    : m_map(map)
    , m_layer(layer)
{
    std::vector<Cell> cells;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] != u' ') {
                cells.push_back({x, y, layer});
                m_marks += rows[y][x];
            }
        }
    }
    m_sectors = drawSectors(map, cells).value();
}

std::vector<SectorId> Builder::marked(char mark) const
{
    std::vector<SectorId> found;
    for (qsizetype i = 0; i < m_marks.size(); ++i) {
        if (m_marks[i] == QLatin1Char(mark))
            found.push_back(m_sectors[size_t(i)]);
    }
    return found;
}

std::vector<SectorId> Builder::between(Cell topLeft, Cell bottomRight) const
{
    std::vector<SectorId> found;
    std::ranges::copy_if(m_sectors, std::back_inserter(found), [&](SectorId id) {
        const Cell cell = m_map.sector(id).cell;
        return cell.x >= topLeft.x && cell.x <= bottomRight.x && cell.y >= topLeft.y && cell.y <= bottomRight.y;
    });
    return found;
}

void Builder::paint(const std::vector<SectorId>& sectors, Style style) const
{
    for (const SectorId id : sectors) {
        Sector& sector = m_map.edit(id);
        sector.floor = style.floor;
        sector.ceiling = style.ceiling;
        for (Side& side : sector.sides)
            side.primary = side.showsPrimary() ? style.wall : side.primary;
    }
}

void Builder::hang(Look look, Place place) const
{
    placeOrnament(m_map, place, wallPicture(m_map, look));
}

Line& Builder::say(Place place, Triggers triggers, const QString& words) const
{
    const LineId id = addMessage(m_map, place, triggers, words);
    return m_map.edit(place).program[id.value];
}

} // namespace kostka::dungeon
