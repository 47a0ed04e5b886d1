#include "editors/dungeon/tools/PickingTools.h"

namespace kostka::dungeon {

PickTool::PickTool(Workbench& bench, OnPick onPick)
    : Tool(bench)
    , m_onPick(std::move(onPick))
    , m_layer(bench.layer())
{}

void PickTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    if (const auto place = demandPlace(spot)) {
        m_isDone = true;
        bench().showLayer(m_layer);
        m_onPick(*place);
    }
}

Text PickTool::prompt() const
{
    return translate("DungeonTab", "Click the target. Page Up and Page Down change the layer; Esc cancels.");
}

RecipeTool::RecipeTool(Workbench& bench, const Recipe& recipe)
    : Tool(bench)
    , m_recipe(recipe)
    , m_before(bench.adventure())
{
    bench.beginGesture();
    m_step = bench.gestureStep(recipe.title);
}

void RecipeTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    const auto place = demandPlace(spot);
    if (!place)
        return;

    m_picks.push_back(*place);
    const bool built = bench().tryEditAdventure(m_step, [&](Adventure& adventure) {
        adventure = m_before;
        return m_recipe.build(adventure, bench().mapId(), m_picks);
    });

    if (built)
        bench().select(Selection(*place));
    else
        m_picks.pop_back();
}

PasteTool::PasteTool(Workbench& bench, CopiedSectors copied, PasteTarget pasteTarget)
    : Tool(bench)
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
    m_isDone = bench().tryEditAdventure({translate("DungeonTab", "pasting")}, [&](Adventure& adventure) {
        return pasteSectors(adventure, bench().mapId(), m_copied, motion, m_pasteTarget).map([&](const auto& ids) {
            pasted = ids;
        });
    });
    if (m_isDone)
        bench().select(Selection(pasted));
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
