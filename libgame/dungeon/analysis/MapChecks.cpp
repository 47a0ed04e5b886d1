#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/analysis/Fixes.h"

namespace kostka::dungeon::analysis {
namespace {

bool isIdleLever(const Map& map, const Side& side)
{
    const Action& action = side.action;
    const bool invitesTouch = side.isSwitch() || action.code != ActionCode::None;
    const bool sends =
        action.code == ActionCode::ShowText || action.target.sector != nowhere || map.receives(action.target);
    return side.showsSecondary() && invitesTouch && !sends && side.program.isEmpty();
}

/// Stairs and teleports between maps need no target: a line on the way in takes the party away. On stairs, where the
/// party can stand, a line on one of their own sides does too.
bool isAtMapLink(const AdventureLookup& lookup, MapId map, const Sector& stairs)
{
    const auto leavesMap = [](const Side& side) { return hasAny<effect::LeavesMap>(effectsOf(side.program)); };

    return std::ranges::any_of(allDirections, [&](Direction direction) {
        const Sector* neighbour = lookup.sector(map, stairs.exits[size_t(direction)]);
        return (!stairs.isTeleport() && leavesMap(stairs.sides[size_t(direction)])) ||
               (neighbour != nullptr && leavesMap(neighbour->sides[size_t(opposite(direction))]));
    });
}

/// What is amiss with a sector that has no target; empty if it needs none. A pit to nowhere is a death trap.
Text lackOfTarget(const AdventureLookup& lookup, MapId map, const Sector& sector)
{
    if (sector.type == SectorType::Stairs && !isAtMapLink(lookup, map, sector))
        return translate("Dungeon", "The stairs lead nowhere.");
    if (sector.isTeleport() && !isAtMapLink(lookup, map, sector))
        return sector.simplifiedRules ? translate("Dungeon", "The teleport leads nowhere.")
                                      : translate("Dungeon", "The teleport leads nowhere, so it kills.");
    if (sector.isPlate() && sector.actionCode != ActionCode::ShowText &&
        !lookup.adventure().map(map).receives(sector.target))
        return translate("Dungeon", "The pressure plate does nothing.");
    return {};
}

} // namespace

void checkStart(const AdventureLookup& lookup, Problems& problems)
{
    const QList<Map>& maps = lookup.adventure().maps;
    if (!maps.isEmpty() && maps.first().has(maps.first().start.sector))
        return;

    const Problem problem{Severity::Error, "no-start", {}, translate("Dungeon", "The dungeon has no start.")};
    const auto sectors = maps.isEmpty() ? std::vector<SectorId>() : maps.first().sectorsInUse();
    problems.push_back(sectors.empty() ? problem : fix::byStartingAt(problem, sectors.front()));
}

void checkFileNames(const AdventureLookup& lookup, Problems& problems)
{
    for (const MapId id : lookup.maps()) {
        const QString& file = lookup.adventure().map(id).file;
        if (lookup.mapCalled(file).value_or(id) != id) {
            problems.push_back({Severity::Warning, "shared-file-name", Location{id},
                                translate("Dungeon", "An earlier map has the file name “%1” too.").arg(file)});
        }
    }
}

void checkCells(const AdventureLookup& lookup, Problems& problems)
{
    for (const MapId map : lookup.maps()) {
        std::vector<std::pair<Cell, SectorId>> drawn;
        lookup.adventure().map(map).forEachSector(
            [&](SectorId id, const Sector& sector) { drawn.emplace_back(sector.cell, id); });
        std::ranges::sort(drawn);

        for (size_t i = 1; i < drawn.size(); ++i) {
            if (drawn[i].first != drawn[i - 1].first)
                continue;
            problems.push_back({Severity::Warning, "shared-cell", Location{map, drawn[i].second},
                                translate("Dungeon", "Sector %1 is drawn on the same square of the plan.")
                                    .arg(drawn[i - 1].second.value)});
        }
    }
}

void checkFittings(const AdventureLookup& lookup, Problems& problems)
{
    lookup.forEachSector([&](const Location& here, const Sector& sector) {
        if (sector.target.sector == nowhere) {
            if (const Text text = lackOfTarget(lookup, here.map, sector); !text.isEmpty())
                problems.push_back({Severity::Warning, "no-target", here, text});
        }

        for (const Direction direction : allDirections) {
            if (isIdleLever(lookup.adventure().map(here.map), sector.sides[size_t(direction)])) {
                problems.push_back({Severity::Warning, "no-target", Location{here.map, here.sector, direction},
                                    translate("Dungeon", "The lever does nothing.")});
            }
        }
    });
}

} // namespace kostka::dungeon::analysis
