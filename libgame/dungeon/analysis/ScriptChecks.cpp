#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/analysis/ScriptUses.h"
#include "libgame/dungeon/script/CommandEffects.h"

#include <map>
#include <set>

namespace kostka::dungeon::analysis {
namespace {

/// The maps on which one line or monster may start a dialogue. The first is its own.
using DialogueMaps = std::vector<MapId>;

std::map<ScriptId, std::set<DialogueMaps>> venuesOfDialogues(const AdventureLookup& lookup)
{
    std::map<ScriptId, std::set<DialogueMaps>> mapsOfDialogues;
    for (const SideProgram& owner : lookup.programs()) {
        // If the program also leads to another map, the dialogue may begin there.
        DialogueMaps maps{owner.map};
        const GameEffects effects = effectsOf(*owner.program);
        for (const auto& go : only<effect::LeavesMap>(effects)) {
            if (const auto other = lookup.mapCalled(go.file); other && std::ranges::count(maps, *other) == 0)
                maps.push_back(*other);
        }
        for (const auto& start : only<effect::StartsDialogue>(effects))
            mapsOfDialogues[start.dialogue].insert(maps);
    }

    for (const MapId map : lookup.maps()) {
        for (const PlacedMonster& monster : lookup.adventure().map(map).monsters) {
            if (const MonsterKind* kind = lookup.monsterKind(map, monster.kind)) {
                for (const int script : {kind->dialogue, kind->deathScript})
                    mapsOfDialogues[ScriptId(script)].insert(DialogueMaps{map});
            }
        }
    }
    return mapsOfDialogues;
}

/// The sectors that a script gives by number, each with its line of the source.
std::vector<std::pair<SectorId, int>> targetsIn(const script::Compiled& compiled)
{
    std::vector<std::pair<SectorId, int>> targets;
    for (const script::Instruction& instruction : compiled.code) {
        const GameEffects effects = effectsOf(compiled, instruction);
        for (const auto& send : only<effect::SendsAction>(effects)) {
            if (!send.map)
                targets.emplace_back(send.action.target.sector, instruction.line);
        }
        for (const auto& move : only<effect::MovesParty>(effects)) {
            if (!move.map)
                targets.emplace_back(move.to, instruction.line);
        }
    }
    return targets;
}

} // namespace

void checkScriptTargets(const AdventureLookup& lookup, Problems& problems)
{
    const QList<Script>& scripts = lookup.adventure().scripts;
    if (scripts.isEmpty())
        return;

    auto mapsOfDialogues = venuesOfDialogues(lookup);
    for (int i = 0; i < scripts.size(); ++i) {
        const script::Compiled* compiled = lookup.scripts().find(scripts[i].kind, scripts[i].id);
        if (compiled == nullptr || scripts[i].kind != ScriptKind::Dialogue)
            continue;

        const std::set<DialogueMaps>& uses = mapsOfDialogues[scripts[i].id];
        for (const auto& [target, line] : targetsIn(*compiled)) {
            const SectorId sector = target;
            const auto lacksIt = [&](const DialogueMaps& maps) {
                return std::ranges::none_of(maps, [&](MapId map) { return lookup.sector(map, sector) != nullptr; });
            };
            const auto lacking = std::ranges::find_if(uses, lacksIt);
            if (lacking == uses.end())
                continue;

            // A dialogue that can take place on several maps may test which one it is on, so this need not be an error.
            const Text text = translate("Dungeon", "There is no sector %2 in the map where this dialogue is held: %1.");
            problems.push_back({.severity = std::ranges::all_of(uses, lacksIt) ? Severity::Error : Severity::Warning,
                                .key = "dangling-target",
                                .location = {.script = ScriptPlace{i, line, 1}},
                                .text = text.arg(whereIs(lookup.adventure(), {lacking->front()})).arg(sector.value)});
        }
    }
}

void checkScripts(const AdventureLookup& lookup, Problems& problems)
{
    const QList<Script>& scripts = lookup.adventure().scripts;
    for (int i = 0; i < scripts.size(); ++i) {
        if (const script::Mistake* mistake = lookup.scripts().mistakeIn(scripts[i].kind, scripts[i].id)) {
            problems.push_back({.severity = Severity::Error,
                                .key = "script-mistake",
                                .location = {.script = ScriptPlace{i, mistake->line, mistake->column}},
                                .text = mistake->cause});
        }
    }
}

void checkScriptUses(const AdventureLookup& lookup, Problems& problems)
{
    lookup.forEach<effect::StartsDialogue>([&](const Location& here, const effect::StartsDialogue& start) {
        if (start.dialogue.value < 1)
            problems.push_back({Severity::Warning, "no-target", here, translate("Dungeon", "The line has no target.")});
    });

    // Skeldal keeps its scripts apart from its maps, so an imported map always lacks them, and plays all the same.
    forEachScriptUse(lookup, [&](const ScriptUse& use) {
        if (lookup.scripts().contains(use.kind, use.id))
            return;

        const bool isDialogue = use.kind == ScriptKind::Dialogue;
        const Text text = isDialogue ? translate("Dungeon", "%1: there is no dialogue with the number %2.")
                                     : translate("Dungeon", "%1: there is no spell with the number %2.");
        problems.push_back({Severity::Warning, isDialogue ? "missing-dialogue" : "missing-spell", use.location,
                            text.arg(use.user).arg(use.id.value)});
    });
}

} // namespace kostka::dungeon::analysis
