#pragma once

#include "libgame/dungeon/model/Map.h"

/// Adding and removing an adventure's dialogues and spells.
namespace kostka::dungeon {

/// The name, in the user's language if it has it; the number if it has none.
Text titleOf(const Adventure& adventure, const Script& script);

/// What a reference to that kind of script holds for none.
constexpr int noScript(ScriptKind kind)
{
    return kind == ScriptKind::Dialogue ? -1 : 0;
}

/// Adds it last, under a number that no script has, and that nothing refers to as yet.
Result<ScriptId> addScript(Adventure& adventure, Script script);

/// The lines, monsters and items that named it then name none.
void removeScript(Adventure& adventure, qsizetype index);

} // namespace kostka::dungeon
