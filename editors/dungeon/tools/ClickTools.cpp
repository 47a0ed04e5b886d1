#include "editors/dungeon/tools/ClickTools.h"

namespace kostka::dungeon {

StampTool::StampTool(Workbench& bench, Text stepName, Aim aim, Work work)
    : Tool(bench)
    , m_stepName(std::move(stepName))
    , m_aim(aim)
    , m_work(std::move(work))
{}

void StampTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    if (const auto place = demandPlace(spot)) {
        bench().tryEditAdventure({m_stepName}, [&](Adventure& adventure) { return m_work(adventure, *place, spot); });
        bench().select(Selection(*place));
    }
}

LinkTool::LinkTool(Workbench& bench, Link link)
    : Tool(bench)
    , m_link(std::move(link))
{}

void LinkTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    if (m_from) {
        finish(spot);
        return;
    }

    m_from = demandPlace(spot);
    m_pressed = spot.cell;
    m_step = bench().gestureStep(m_link.stepName);
    if (!m_from)
        return;

    if (m_link.begin)
        bench().edit(m_step, [&](Map& map) { m_link.begin(map, *m_from); });
    bench().select(Selection(*m_from));
}

void LinkTool::release(Spot spot)
{
    // A small movement within one cell is a click, not a drag.
    const auto place = bench().placeAt(spot);
    if (m_from && place != m_from && (spot.cell != m_pressed || spot.isNearEdge))
        finish(spot);
}

void LinkTool::finish(Spot spot)
{
    const Place from = *std::exchange(m_from, {});
    bench().tryEdit(m_step, [&](Map& map) { return m_link.finish(map, from, bench().placeAt(spot)); });
}

} // namespace kostka::dungeon
