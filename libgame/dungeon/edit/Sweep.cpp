#include "libgame/dungeon/edit/Sweep.h"

namespace kostka::dungeon {
namespace {

qint64 keyOfCell(Cell cell)
{
    constexpr qint64 span = 1 << 20;
    return (cell.layer * span + cell.y) * span + cell.x;
}

bool hasProgram(const Sector& sector)
{
    return std::ranges::any_of(sector.sides, [](const Side& side) { return !side.program.isEmpty(); });
}

} // namespace

SectorSet::SectorSet(std::span<const SectorId> ids)
    : m_members(ids.empty() ? 0 : size_t(std::ranges::max(ids).value) + 1)
{
    for (const SectorId id : ids)
        m_members[size_t(id.value)] = true;
}

Surroundings::Surroundings(const Map& map, std::span<const Cell> cells, const SectorSet& leftOut)
{
    if (cells.empty())
        return;

    const auto across = std::ranges::minmax(cells, {}, &Cell::x);
    const auto down = std::ranges::minmax(cells, {}, &Cell::y);
    const auto up = std::ranges::minmax(cells, {}, &Cell::layer);

    map.forEachSector([&](SectorId id, const Sector& sector) {
        const Cell cell = sector.cell;
        if (cell.x >= across.min.x - 1 && cell.x <= across.max.x + 1 && cell.y >= down.min.y - 1 &&
            cell.y <= down.max.y + 1 && cell.layer >= up.min.layer && cell.layer <= up.max.layer &&
            !leftOut.contains(id) && !at(cell))
            add(cell, id);
    });
}

std::optional<SectorId> Surroundings::at(Cell cell) const
{
    const SectorId id = m_sectors.value(keyOfCell(cell));
    return id == nowhere ? std::nullopt : std::optional(id);
}

void Surroundings::add(Cell cell, SectorId id)
{
    m_sectors.insert(keyOfCell(cell), id);
}

std::vector<SectorId> sectorsThatReferTo(const Map& map, const SectorSet& targets)
{
    const auto isTarget = [&](SectorId id) { return targets.contains(id); };

    // Renumbering a copy is a way to visit each reference of a line, whatever its kind.
    bool isMentioned = false;
    const Renumbering probe{domain::sector, [&](int id) {
                                isMentioned = isMentioned || isTarget(SectorId(id));
                                return id;
                            }};
    const auto refers = [&](const Side& side) {
        isMentioned = isTarget(side.action.target.sector);
        for (Line line : side.program)
            descriptionOf<Line>().renumber(line, probe);
        return isMentioned;
    };

    std::vector<SectorId> ids;
    map.forEachSector([&](SectorId id, const Sector& sector) {
        if (std::ranges::any_of(sector.exits, isTarget) || std::ranges::any_of(sector.sides, refers) ||
            isTarget(sector.target.sector))
            ids.push_back(id);
    });
    return ids;
}

void renumberSectors(Sector& sector, const std::function<SectorId(SectorId)>& newId)
{
    const Place target = sector.target;
    descriptionOf<Sector>().renumber(sector, {domain::sector, [&](int id) { return newId(SectorId(id)).value; }});

    if (sector.targetIsText())
        sector.target = target;
}

void changeProgrammedSectors(Map& map, const std::function<void(Sector&)>& change)
{
    const Map before = map;
    before.forEachSector([&](SectorId id, const Sector& sector) {
        if (!hasProgram(sector))
            return;

        Sector changed = sector;
        change(changed);
        if (changed != sector)
            map.edit(id) = changed;
    });
}

void changeLines(Map& map, const std::function<void(Line&)>& change)
{
    changeProgrammedSectors(map, [&](Sector& sector) {
        for (Side& side : sector.sides)
            std::ranges::for_each(side.program, change);
    });
}

void changeArrivals(Adventure& adventure, MapId map, const std::function<void(op::GoToMap&)>& change)
{
    const QString file = adventure.map(map).file;
    if (adventure.mapCalled(file) != map)
        return;

    for (Map& each : adventure.maps) {
        changeLines(each, [&](Line& line) {
            auto* arrival = std::get_if<op::GoToMap>(&line.multiaction);
            if (arrival && arrival->file.compare(file, Qt::CaseInsensitive) == 0)
                change(*arrival);
        });
    }
}

Place* placeIn(Line& line)
{
    return std::visit(
        [](auto& multiaction) -> Place* {
            if constexpr (requires { multiaction.action.target; })
                return &multiaction.action.target;
            else if constexpr (requires { multiaction.target; })
                return &multiaction.target;
            else if constexpr (requires { multiaction.side; })
                return &multiaction.side;
            else
                return nullptr;
        },
        line.multiaction);
}

} // namespace kostka::dungeon
