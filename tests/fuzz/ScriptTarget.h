#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::test {

/// What the examples in docs/scripts.md assume.
dungeon::Adventure adventureForScripts();

/// Those examples.
QList<dungeon::Script> scriptsInManual();

/// Compiles the bytes as a dialogue and as a spell, and runs whatever is accepted, saving it at each question.
/// Returns what went wrong, or nothing.
QString scriptFault(const QByteArray& input);

} // namespace kostka::test
