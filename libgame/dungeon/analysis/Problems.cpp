#include "libgame/dungeon/analysis/Problems.h"

#include "libgame/dungeon/analysis/Checks.h"

namespace kostka::dungeon {
namespace {

Text mapCaption(const Adventure& adventure, MapId id)
{
    if (id.value >= 0 && id.value < adventure.maps.size()) {
        const Map& map = adventure.map(id);
        if (!map.name.isEmpty())
            return adventure.shown(map.name);
        if (!map.file.isEmpty())
            return Text::verbatim(map.file);
    }
    return translate("Dungeon", "map %1").arg(id.value + 1);
}

Text placeInMap(const Location& location)
{
    if (!location.side)
        return translate("Dungeon", "sector %1").arg(location.sector.value);

    const Text side = Place{location.sector, *location.side}.text();
    return location.line ? translate("Dungeon", "%1, line %2").arg(side).arg(location.line->value + 1) : side;
}

Text placeInScript(const Adventure& adventure, const ScriptPlace& place)
{
    const Text name = adventure.shown(adventure.scripts.value(place.index).name);
    return translate("Dungeon", "script “%1”, line %2, column %3").arg(name).arg(place.line).arg(place.column);
}

} // namespace

std::vector<Problem> findProblems(const Adventure& adventure, const std::stop_token& stop)
{
    using namespace analysis;
    constexpr std::array checks{
        checkStart,         checkReferences,    checkMapLinks,      checkAssets,   checkItemKinds, checkFileNames,
        checkReach,         checkFittings,      checkCells,         checkKeyLocks, checkCodeLocks, checkTriggers,
        checkJumpRange,     checkJumpLoops,     checkCallLoops,     checkPitRings, checkScripts,   checkScriptUses,
        checkScriptTargets, checkUnplayedLines, checkShopsAndBooks, checkWares};

    const AdventureLookup lookup(adventure);
    Problems problems;
    for (const auto check : checks) {
        if (stop.stop_requested())
            return {};
        check(lookup, problems);
    }

    std::ranges::stable_partition(problems, [](const Problem& each) { return each.severity == Severity::Error; });
    return problems;
}

Text whereIs(const Adventure& adventure, const Location& location)
{
    if (location.script)
        return placeInScript(adventure, *location.script);
    if (location.sector == nowhere && !location.side)
        return mapCaption(adventure, location.map);
    if (adventure.maps.size() == 1)
        return placeInMap(location);
    return translate("Dungeon", "%1, %2", "a map, and a place in it")
        .arg(mapCaption(adventure, location.map))
        .arg(placeInMap(location));
}

} // namespace kostka::dungeon
