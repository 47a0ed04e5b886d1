#include "libgame/dungeon/edit/library/Scripts.h"

#include "libgame/dungeon/edit/Sweep.h"

#include <QSet>

namespace kostka::dungeon {
namespace {

void renumberScripts(Adventure& adventure, const Renumbering& renumbering)
{
    const auto renumber = [&](auto& record) { descriptionOf(record).renumber(record, renumbering); };

    std::ranges::for_each(adventure.heroes, renumber);
    std::ranges::for_each(adventure.companions, renumber);
    std::ranges::for_each(adventure.itemKinds, renumber);
    std::ranges::for_each(adventure.monsterKinds, renumber);
    for (Map& map : adventure.maps) {
        std::ranges::for_each(map.monsterKinds, renumber);
        changeLines(map, renumber);
    }
}

/// An imported map refers to scripts that it lacks, and a new one must not slip into their place.
QSet<int> scriptNumbersIn(Adventure adventure, ScriptKind kind)
{
    QSet<int> numbers;
    renumberScripts(adventure, {domainOf(kind), [&](int number) { return *numbers.insert(number); }});
    for (const Script& script : std::as_const(adventure.scripts)) {
        if (script.kind == kind)
            numbers.insert(script.id.value);
    }
    return numbers;
}

} // namespace

Text titleOf(const Adventure& adventure, const Script& script)
{
    if (!script.name.isEmpty())
        return adventure.shown(script.name);
    return (script.kind == ScriptKind::Dialogue ? translate("Dungeon", "Dialogue %1")
                                                : translate("Dungeon", "Spell %1"))
        .arg(script.id.value);
}

Result<ScriptId> addScript(Adventure& adventure, Script script)
{
    const QSet<int> taken = scriptNumbersIn(adventure, script.kind);
    script.id = ScriptId(1);
    while (taken.contains(script.id.value))
        ++script.id.value;
    if (script.id.value > Script::highestId)
        return fail(translate("Dungeon", "No number is left for another script."));

    adventure.scripts.append(script);
    return script.id;
}

void removeScript(Adventure& adventure, qsizetype index)
{
    const Script gone = adventure.scripts.takeAt(index);
    renumberScripts(adventure, {domainOf(gone.kind),
                                [&](int number) { return number == gone.id.value ? noScript(gone.kind) : number; }});
}

} // namespace kostka::dungeon
