#include "editors/dungeon/tools/ClickTools.h"

namespace kostka::dungeon {

StampTool::StampTool(EditingContext& editing, Text stepName, Aim aim, Work work)
    : Tool(editing)
    , m_stepName(std::move(stepName))
    , m_aim(aim)
    , m_work(std::move(work))
{}

void StampTool::press(Spot spot, Qt::KeyboardModifiers /*modifiers*/)
{
    const auto place = demandPlace(spot);
    if (!place)
        return;

    const Map before = editing().map();
    editing().tryEditAdventure({m_stepName}, [&](Adventure& adventure) { return m_work(adventure, *place, spot); });

    const Map& map = editing().map();
    const auto gainedLine = [&](Place side) {
        return before.has(side.sector) && map.side(side).program.size() > before.side(side).program.size();
    };
    const auto back = map.facing(*place);
    editing().select(gainedLine(*place) && back && gainedLine(*back) ? Selection(*back).toggled(*place)
                                                                     : Selection(*place));

    // The inspector turns to what waits for the author's words. With no sector named, the plan stays where it is.
    if (gainedLine(*place))
        emit editing().revealed({.line = LineId(int(map.side(*place).program.size()) - 1)});
    else if (map.side(*place).action.code == ActionCode::ShowText &&
             before.side(*place).action.code != ActionCode::ShowText)
        emit editing().revealed({.side = place -> direction});
}

LinkTool::LinkTool(EditingContext& editing, Link link)
    : Tool(editing)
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
    m_step = editing().gestureStep(m_link.stepName);
    if (!m_from)
        return;

    if (m_link.begin)
        editing().edit(m_step, [&](Map& map) { m_link.begin(map, *m_from); });
    editing().select(Selection(*m_from));
}

void LinkTool::release(Spot spot)
{
    // A small movement within one cell is a click, not a drag.
    const auto place = editing().placeAt(spot);
    if (m_from && place != m_from && (spot.cell != m_pressed || spot.isNearEdge))
        finish(spot);
}

void LinkTool::finish(Spot spot)
{
    const Place from = *std::exchange(m_from, {});
    editing().tryEdit(m_step, [&](Map& map) { return m_link.finish(map, from, editing().placeAt(spot)); });
}

} // namespace kostka::dungeon
