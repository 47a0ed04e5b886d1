#include "editors/dungeon/tools/PickingTools.h"

namespace kostka::dungeon {

PickTool::PickTool(EditingContext& editing, OnPick onPick)
    : Tool(editing)
    , m_onPick(std::move(onPick))
    , m_layer(editing.layer())
{}

void PickTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    if (const auto place = demandPlace(spot)) {
        m_isDone = true;
        editing().showLayer(m_layer);
        m_onPick(*place);
    }
}

Text PickTool::prompt() const
{
    return translate("DungeonTab", "Click the target. Page Up and Page Down change the layer; Esc cancels.");
}

RecipeTool::RecipeTool(EditingContext& editing, const Recipe& recipe)
    : Tool(editing)
    , m_recipe(recipe)
    , m_before(editing.adventure())
{
    editing.beginGesture();
    m_step = editing.gestureStep(recipe.title);
}

void RecipeTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    const auto place = demandPlace(spot);
    if (!place)
        return;

    m_picks.push_back(*place);
    const bool built = editing().tryEditAdventure(m_step, [&](Adventure& adventure) {
        adventure = m_before;
        return m_recipe.build(adventure, editing().mapId(), m_picks);
    });

    if (built)
        editing().select(Selection(*place));
    else
        m_picks.pop_back();
}

PasteTool::PasteTool(EditingContext& editing, CopiedSectors copied, PasteTarget pasteTarget)
    : Tool(editing)
    , m_copied(std::move(copied))
    , m_pasteTarget(pasteTarget)
{
    const Map& source = m_copied.source.map(m_copied.map);

    Cell middle = turnInPlace(source, m_copied.sectors, 0).pivot;
    middle.layer = source.sector(m_copied.sectors.front()).cell.layer;
    m_motion = {.shift = {-middle.x, -middle.y, -middle.layer}, .pivot = middle};
    PasteTool::turn(0);
}

void PasteTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    Motion motion = m_motion;
    motion.shift = {motion.shift.x + spot.cell.x, motion.shift.y + spot.cell.y, motion.shift.layer + spot.cell.layer};

    std::vector<SectorId> pasted;
    m_isDone = editing().tryEditAdventure({translate("DungeonTab", "pasting")}, [&](Adventure& adventure) {
        return pasteSectors(adventure, editing().mapId(), m_copied, motion, m_pasteTarget).map([&](const auto& ids) {
            pasted = ids;
        });
    });
    if (m_isDone)
        editing().select(Selection(pasted));
}

bool PasteTool::turn(int quarters)
{
    m_motion.quarters = (m_motion.quarters + quarters) & 3;

    std::vector<Cell> cells;
    for (const SectorId id : m_copied.sectors)
        cells.push_back(m_motion(m_copied.source.map(m_copied.map).sector(id).cell));
    m_areas = runsOf(cells);
    return true;
}

GesturePreview PasteTool::sketch(Spot cursor) const
{
    GesturePreview sketch{m_areas};
    for (QRect& area : sketch.areas)
        area.translate(cursor.cell.x, cursor.cell.y);
    return sketch;
}

Text PasteTool::prompt() const
{
    return translate("DungeonTab", "Click where the copy should go. Z rotates it; Esc cancels.");
}

} // namespace kostka::dungeon
