#include "editors/dungeon/tools/SelectTool.h"

namespace kostka::dungeon {

void SelectTool::press(Spot spot, Qt::KeyboardModifiers modifiers)
{
    const Selection& selection = editing().selection();
    const auto sector = editing().plan().index().at(spot.cell);
    const bool grabs = !modifiers && sector && selection.isOfWholeSectors() && selection.contains(*sector);

    m_pressed = spot;
    m_modifiers = modifiers;
    m_carried = grabs ? selectedAreas(editing()) : std::vector<QRect>();
}

void SelectTool::release(Spot spot)
{
    if (!m_pressed)
        return;

    const Spot pressed = *std::exchange(m_pressed, {});
    if (spot.cell == pressed.cell)
        click(pressed);
    else if (m_carried.empty())
        selectArea(areaBetween(pressed.cell, spot.cell));
    else
        moveSelection(editing(), {.shift = {spot.cell.x - pressed.cell.x, spot.cell.y - pressed.cell.y,
                                            spot.cell.layer - pressed.cell.layer}});
}

void SelectTool::doubleClick(Spot spot, Qt::KeyboardModifiers modifiers)
{
    if (const auto sector = editing().plan().index().at(spot.cell); sector && !modifiers)
        editing().select(Selection(roomOf(editing().map(), *sector)));
    else
        press(spot, modifiers);
}

GesturePreview SelectTool::sketch(Spot cursor) const
{
    if (!m_pressed || cursor.cell == m_pressed->cell)
        return {};
    if (m_carried.empty())
        return {{areaBetween(m_pressed->cell, cursor.cell)}};

    GesturePreview sketch{m_carried};
    for (QRect& area : sketch.areas)
        area.translate(cursor.cell.x - m_pressed->cell.x, cursor.cell.y - m_pressed->cell.y);
    return sketch;
}

void SelectTool::click(Spot spot)
{
    const Selection& selection = editing().selection();
    const auto place = editing().placeAt(spot);

    if (m_modifiers.testFlag(Qt::ShiftModifier) && !selection.isEmpty())
        selectArea(areaBetween(editing().map().sector(selection.current().sector).cell, spot.cell));
    else if (!m_modifiers.testFlag(Qt::ControlModifier))
        editing().select(place ? Selection(*place) : Selection());
    else if (place)
        editing().select(selection.toggled(*place));
}

void SelectTool::selectArea(const QRect& area)
{
    std::vector<SectorId> sectors = editing().plan().index().within(editing().layer(), area);
    if (m_modifiers)
        std::ranges::copy(editing().selection().sectors(), std::back_inserter(sectors));
    editing().select(Selection(sectors));
}

bool moveSelection(EditingContext& editing, const Motion& motion, Repeats repeats)
{
    const Text name = motion.quarters == 0 ? translate("DungeonTab", "move") : translate("DungeonTab", "rotation");
    const Step step = repeats == Repeats::Join ? editing.fieldStep(name, "place") : Step{name};
    return editing.tryEditAdventure(step, [&](Adventure& adventure) {
        return moveSectors(adventure, editing.mapId(), editing.selection().sectors(), motion);
    });
}

std::vector<QRect> selectedAreas(const EditingContext& editing)
{
    std::vector<Cell> cells;
    for (const SectorId id : editing.selection().sectors()) {
        if (const Cell cell = editing.map().sector(id).cell; cell.layer == editing.layer())
            cells.push_back(cell);
    }
    return runsOf(cells);
}

} // namespace kostka::dungeon
