#include "libgame/dungeon/script/Compiler.h"

#include "libgame/dungeon/script/Parser.h"

namespace kostka::dungeon::script {

Error Mistake::error() const
{
    return {.cause = cause, .place = translate("Dungeon", "line %1, column %2").arg(line).arg(column)};
}

Result<Compiled> compile(const Script& script, const Adventure& adventure)
{
    return compileOrLocate(script, adventure).map_error([](const Mistake& mistake) { return mistake.error(); });
}

tl::expected<Compiled, Mistake> compileOrLocate(const Script& script, const Adventure& adventure)
{
    Names names(adventure);
    names.addVariablesOf(script);
    return Parser(script, names, adventure.translations).compile();
}

CompiledScripts::CompiledScripts(const Adventure& adventure)
{
    if (adventure.scripts.isEmpty())
        return;

    const Names names(adventure);
    for (const Script& script : adventure.scripts) {
        if (script.id.value > 0)
            m_scripts.try_emplace({script.kind, script.id}, Parser(script, names, adventure.translations).compile());
    }
}

const Compiled* CompiledScripts::find(ScriptKind kind, ScriptId id) const
{
    const auto found = m_scripts.find({kind, id});
    return found != m_scripts.end() && found->second ? &*found->second : nullptr;
}

const Mistake* CompiledScripts::mistakeIn(ScriptKind kind, ScriptId id) const
{
    const auto found = m_scripts.find({kind, id});
    return found != m_scripts.end() && !found->second ? &found->second.error() : nullptr;
}

} // namespace kostka::dungeon::script
