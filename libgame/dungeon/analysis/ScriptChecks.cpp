#include "libgame/dungeon/analysis/Checks.h"
#include "libgame/dungeon/analysis/ScriptUses.h"

namespace kostka::dungeon::analysis {

void checkScripts(const Survey& survey, Problems& problems)
{
    const QList<Script>& scripts = survey.adventure().scripts;
    for (int i = 0; i < scripts.size(); ++i) {
        if (const script::Mistake* mistake = survey.scripts().mistakeIn(scripts[i].kind, scripts[i].id)) {
            problems.push_back({.severity = Severity::Error,
                                .key = "script-mistake",
                                .location = {.script = ScriptPlace{i, mistake->line, mistake->column}},
                                .text = mistake->cause});
        }
    }
}

void checkScriptUses(const Survey& survey, Problems& problems)
{
    survey.forEach<op::StartDialogue>([&](const Location& here, const op::StartDialogue& start) {
        if (start.paragraph < 1)
            problems.push_back({Severity::Warning, "no-target", here, translate("Dungeon", "The line has no target.")});
    });

    // Skeldal keeps its scripts apart from its maps, so an imported map always lacks them, and plays all the same.
    forEachScriptUse(survey, [&](const ScriptUse& use) {
        if (survey.scripts().contains(use.kind, use.id))
            return;

        const bool isDialogue = use.kind == ScriptKind::Dialogue;
        const Text text = isDialogue ? translate("Dungeon", "%1: there is no dialogue with the number %2.")
                                     : translate("Dungeon", "%1: there is no spell with the number %2.");
        problems.push_back({Severity::Warning, isDialogue ? "missing-dialogue" : "missing-spell", use.location,
                            text.arg(use.user).arg(use.id.value)});
    });
}

} // namespace kostka::dungeon::analysis
