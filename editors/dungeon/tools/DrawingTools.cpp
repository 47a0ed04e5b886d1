#include "editors/dungeon/tools/DrawingTools.h"

#include "libgame/core/Limits.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Painting.h"

namespace kostka::dungeon {
namespace {

/// The next cell on a way from `cell` to `goal` that never goes diagonally, so that a quick stroke stays linked.
Cell towards(Cell cell, Cell goal)
{
    if (std::abs(goal.x - cell.x) >= std::abs(goal.y - cell.y))
        return cell.beside(goal.x > cell.x ? Direction::East : Direction::West);
    return cell.beside(goal.y > cell.y ? Direction::South : Direction::North);
}

/// New sectors look like the selected one, and the last of them is selected in its turn.
void drawCells(EditingContext& editing, const std::vector<Cell>& cells)
{
    const Place model = editing.selection().current();

    if (editing.tryEdit(editing.gestureStep(translate("DungeonTab", "drawing")), [&](Map& map) {
            const Style style = map.has(model.sector) ? styleForDrawing(map, map.sector(model.sector)) : Style();
            return drawSectors(map, cells, style).map([](const auto& /*ids*/) {});
        }))
        editing.select(Selection(Place{*editing.plan().index().at(cells.back())}));
}

} // namespace

void StrokeTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    m_sweptTo = spot.cell;
    sweep({spot.cell});
}

void StrokeTool::drag(Spot spot)
{
    std::vector<Cell> cells;
    while (m_sweptTo && (m_sweptTo->x != spot.cell.x || m_sweptTo->y != spot.cell.y))
        m_sweptTo = cells.emplace_back(towards(*m_sweptTo, spot.cell));

    if (!cells.empty())
        sweep(cells);
}

std::vector<SectorId> StrokeTool::sectorsAt(const std::vector<Cell>& cells) const
{
    std::vector<SectorId> ids;
    for (const Cell cell : cells) {
        if (const auto id = editing().plan().index().at(cell))
            ids.push_back(*id);
    }
    return ids;
}

void PencilTool::sweep(const std::vector<Cell>& cells)
{
    drawCells(editing(), cells);
}

void EraserTool::press(Spot spot, Qt::KeyboardModifiers modifiers)
{
    const Step step{translate("DungeonTab", "erasing")};
    const auto id = editing().plan().index().at(spot.cell);

    if (!takesWholeCell(spot))
        editing().edit(step, [&](Map& map) { clearSide(map, *editing().placeAt(spot)); });
    else if (id && hasLooseThings(editing().map(), *id))
        editing().edit(step, [&](Map& map) { removeLooseThings(map, *id); });
    else if (id && editing().map().sector(*id).type != SectorType::Normal)
        editing().edit(step, [&](Map& map) { setSectorType(map, *id, SectorType::Normal); });
    else
        StrokeTool::press(spot, modifiers);
}

bool EraserTool::takesWholeCell(Spot spot) const
{
    const auto place = editing().placeAt(spot);
    return !(place && spot.isNearEdge && isFitted(editing().map().side(*place)));
}

void EraserTool::sweep(const std::vector<Cell>& cells)
{
    if (const std::vector<SectorId> ids = sectorsAt(cells); !ids.empty()) {
        editing().editAdventure(editing().gestureStep(translate("DungeonTab", "erasing")),
                                [&](Adventure& adventure) { eraseSectors(adventure, editing().mapId(), ids); });
    }
}

void NoGoTool::press(Spot spot, Qt::KeyboardModifiers modifiers)
{
    const auto id = editing().plan().index().at(spot.cell);

    m_closes = !id || !editing().map().sector(*id).flags.testFlag(SectorFlag::NoPathSearch);
    StrokeTool::press(spot, modifiers);
}

void NoGoTool::sweep(const std::vector<Cell>& cells)
{
    editing().edit(editing().gestureStep(translate("DungeonTab", "change of a no-go area")), [&](Map& map) {
        for (const SectorId id : sectorsAt(cells))
            map.edit(id).flags.setFlag(SectorFlag::NoPathSearch, m_closes);
    });
}

void RoomTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    if (m_corner)
        finish(spot.cell);
    else
        m_corner = spot.cell;
}

void RoomTool::release(Spot spot)
{
    if (m_corner && spot.cell != m_corner)
        finish(spot.cell);
}

GesturePreview RoomTool::sketch(Spot cursor) const
{
    return m_corner ? GesturePreview{{areaBetween(*m_corner, cursor.cell)}} : GesturePreview();
}

Text RoomTool::prompt() const
{
    return m_corner ? translate("DungeonTab", "Now the opposite corner.") : Text();
}

void RoomTool::fill(const std::vector<Cell>& cells)
{
    drawCells(editing(), cells);
}

void RoomTool::finish(Cell otherCorner)
{
    const QRect area = areaBetween(*std::exchange(m_corner, {}), otherCorner);

    // Collect at most one cell more than a map can hold, which is enough for the edit to be refused.
    std::vector<Cell> cells;
    for (int y = area.top(); y <= area.bottom() && cells.size() <= limits::sectors; ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            cells.push_back({x, y, otherCorner.layer});
    }
    fill(cells);
}

} // namespace kostka::dungeon
