#pragma once

#include "libgame/dungeon/model/Script.h"

namespace kostka::dungeon::content {

/// A line of a script. Its words stand apart from the code around them, so that lupdate finds them.
struct ScriptLine
{
    QString code;
    QString words; ///< put in quotes after the code
    QString rest;
};

Script makeScript(ScriptKind kind, int id, const QString& name, const QList<ScriptLine>& lines);

// Spells.cpp
namespace spell {
Script spark();
Script mend();
Script ward();
Script lantern();
Script sunbeam();
Script healingDraught();
Script hex();
Script gust();
Script deepFrost();
} // namespace spell

// Dialogues.cpp
namespace dialogue {

/// The game flag that Tobias sets, and the tower's door tests.
constexpr int knowsTheKnock = 1;

Script tobias();
Script agnes();
Script night();
Script bell();

} // namespace dialogue
} // namespace kostka::dungeon::content
