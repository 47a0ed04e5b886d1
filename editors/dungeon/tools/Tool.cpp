#include "editors/dungeon/tools/Tool.h"

namespace kostka::dungeon {

std::optional<Place> Tool::demandPlace(Spot spot) const
{
    const auto place = m_editing.placeAt(spot);
    if (!place)
        emit m_editing.notice(translate("DungeonTab", "There is no sector here. Draw one first."));
    return place;
}

QRect areaBetween(Cell one, Cell other)
{
    return QRect::span({one.x, one.y}, {other.x, other.y});
}

std::vector<QRect> runsOf(std::vector<Cell> cells)
{
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });

    std::vector<QRect> runs;
    for (const Cell cell : cells) {
        if (!runs.empty() && runs.back().y() == cell.y && runs.back().right() + 1 >= cell.x)
            runs.back().setRight(cell.x);
        else
            runs.emplace_back(cell.x, cell.y, 1, 1);
    }
    return runs;
}

} // namespace kostka::dungeon
