#include "libgame/dungeon/content/Scripts.h"

namespace kostka::dungeon::content {

Script makeScript(ScriptKind kind, int id, const QString& name, const QList<ScriptLine>& lines)
{
    QString source;
    for (const ScriptLine& line : lines) {
        source += line.code;
        if (!line.words.isEmpty())
            source += " \"" + line.words + u'"';
        if (!line.rest.isEmpty())
            source += u' ' + line.rest;
        source += u'\n';
    }
    return {ScriptId(id), kind, name, source};
}

} // namespace kostka::dungeon::content
