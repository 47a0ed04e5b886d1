#pragma once

#include "libgame/dungeon/model/Map.h"
#include "libgame/dungeon/script/Compiled.h"

#include <map>

// docs/scripts.md describes the language.

namespace kostka::dungeon::script {

/// The first thing that is wrong with a script.
struct Mistake
{
    int line = 1;   ///< from 1
    int column = 1; ///< from 1, in UTF-16 units
    int length = 0; ///< of what to underline; 0 where something is missing
    Text cause;

    /// With "line 3, column 7" as its place.
    Error error() const;
};

/// Items, spells, sectors and variables are looked up in the adventure. The script itself need not be part of it.
Result<Compiled> compile(const Script& script, const Adventure& adventure);

/// The same, with the place of a mistake as numbers.
tl::expected<Compiled, Mistake> compileOrLocate(const Script& script, const Adventure& adventure);

/// All scripts of an adventure, compiled once.
class CompiledScripts
{
public:
    CompiledScripts() = default;
    explicit CompiledScripts(const Adventure& adventure);

    bool contains(ScriptKind kind, ScriptId id) const { return m_scripts.contains({kind, id}); }

    /// Null if there is no such script, or it has a mistake.
    const Compiled* find(ScriptKind kind, ScriptId id) const;

    /// Null if there is no such script, or it compiles.
    const Mistake* mistakeIn(ScriptKind kind, ScriptId id) const;

private:
    std::map<std::pair<ScriptKind, ScriptId>, tl::expected<Compiled, Mistake>> m_scripts;
};

} // namespace kostka::dungeon::script
