#include "editors/dungeon/PlanTools.h"

#include "libgame/dungeon/model/Editing.h"

namespace kostka::dungeon {
namespace {

/// The next cell on a way from `cell` to `goal` that never goes diagonally, so that a quick stroke stays linked.
Cell towards(Cell cell, Cell goal)
{
    if (std::abs(goal.x - cell.x) >= std::abs(goal.y - cell.y))
        return cell.beside(goal.x > cell.x ? Direction::East : Direction::West);
    return cell.beside(goal.y > cell.y ? Direction::South : Direction::North);
}

} // namespace

std::vector<ToolSpec> toolSpecs()
{
    return {
        {Tool::Select,
         {"tool-select", translate("DungeonTab", "Select"), "select", {Qt::Key_V}},
         translate("DungeonTab", "Click near a side of a sector to inspect it.")},
        {Tool::Draw,
         {"tool-draw", translate("DungeonTab", "Draw"), "draw", {Qt::Key_B}},
         translate("DungeonTab", "Click or drag to draw sectors. Neighbours link by themselves.")},
        {Tool::Erase,
         {"tool-erase", translate("DungeonTab", "Erase"), "erase", {Qt::Key_X}},
         translate("DungeonTab", "Click a sector to erase it, or a door or lever to take it away.")},
        {Tool::Door,
         {"tool-door", translate("DungeonTab", "Door"), "door", {Qt::Key_O}},
         translate("DungeonTab", "Click the edge between two sectors.")},
        {Tool::Lever,
         {"tool-lever", translate("DungeonTab", "Lever"), "lever", {Qt::Key_L}},
         translate("DungeonTab", "Click a wall.")},
        {Tool::Wire,
         {"tool-wire", translate("DungeonTab", "Wire"), "wire", {Qt::Key_R}},
         translate("DungeonTab", "Drag from a lever to a door, or click one and then the other.")},
        {Tool::Start,
         {"tool-start", translate("DungeonTab", "Start"), "start", {Qt::Key_T}},
         translate("DungeonTab", "Click a sector, near the side that the party should face.")},
    };
}

PlanTools::PlanTools(DungeonDocument& document)
    : m_document(document)
{
    connect(&document, &Document::changed, this, &PlanTools::cancel);
}

void PlanTools::setTool(Tool tool)
{
    m_tool = tool;
    m_sweptTo.reset();
    cancel();
}

void PlanTools::press(Spot spot)
{
    ++m_gesture;

    if (takesWholeCell(spot)) {
        m_sweptTo = spot.cell;
        sweep(spot.cell);
    } else if (const auto place = placeAt(spot)) {
        useOnSide(*place);
    } else if (m_tool != Tool::Select) {
        cancel();
        emit refused(translate("DungeonTab", "There is no sector here. Draw one first."));
    }
}

void PlanTools::drag(Spot spot)
{
    while (m_sweptTo && (m_sweptTo->x != spot.cell.x || m_sweptTo->y != spot.cell.y)) {
        m_sweptTo = towards(*m_sweptTo, spot.cell);
        sweep(*m_sweptTo);
    }
}

void PlanTools::release(Spot spot)
{
    m_sweptTo.reset();

    if (const auto place = placeAt(spot); m_looseWire && place && place != m_looseWire)
        finishWire(*place);
}

void PlanTools::cancel()
{
    m_looseWire.reset();
    emit looseWireChanged();
}

std::optional<Place> PlanTools::placeAt(Spot spot) const
{
    const Map& map = m_document.map();

    if (const auto sector = map.sectorAt(spot.cell))
        return Place{*sector, spot.direction};
    if (const auto neighbour = map.sectorAt(spot.cell.beside(spot.direction)); neighbour && spot.isNearEdge)
        return Place{*neighbour, opposite(spot.direction)};
    return std::nullopt;
}

bool PlanTools::takesWholeCell(Spot spot) const
{
    if (m_tool != Tool::Erase)
        return m_tool == Tool::Draw;

    const auto place = placeAt(spot);
    return !(place && spot.isNearEdge && isFitted(m_document.map().side(*place)));
}

void PlanTools::sweep(Cell cell)
{
    if (m_tool == Tool::Draw) {
        if (run(translate("DungeonTab", "drawing"),
                [&](Map& map) { return drawSector(map, cell).map([](SectorId) {}); }))
            emit picked({*m_document.map().sectorAt(cell), Direction::North});
    } else if (const auto sector = m_document.map().sectorAt(cell)) {
        run(translate("DungeonTab", "erasing"), [&](Map& map) {
            eraseSector(map, *sector);
            return Result<>();
        });
    }
}

void PlanTools::useOnSide(Place place)
{
    if (m_looseWire) {
        finishWire(place);
        return;
    }

    switch (m_tool) {
    case Tool::Select:
    case Tool::Draw: break;
    case Tool::Erase:
        m_document.edit({translate("DungeonTab", "erasing")}, [&](Map& map) { clearSide(map, place); });
        break;
    case Tool::Door: run(translate("DungeonTab", "new door"), [&](Map& map) { return placeDoor(map, place); }); break;
    case Tool::Lever:
        run(translate("DungeonTab", "new lever"), [&](Map& map) { return placeLever(map, place); });
        break;
    case Tool::Start:
        m_document.edit({translate("DungeonTab", "new start")}, [&](Map& map) { map.start = place; });
        break;
    case Tool::Wire: m_looseWire = place; emit looseWireChanged();
    }
    emit picked(place);
}

void PlanTools::finishWire(Place to)
{
    const Place from = *m_looseWire;

    cancel();
    run(translate("DungeonTab", "new wire"), [&](Map& map) { return wire(map, from, to); });
}

bool PlanTools::run(const Text& name, const std::function<Result<>(Map&)>& work)
{
    const auto done = m_document.tryEdit({.text = name, .mergeKey = QString("gesture %1").arg(m_gesture)}, work);
    emit refused(done ? Text() : done.error().text());
    return done.has_value();
}

} // namespace kostka::dungeon
