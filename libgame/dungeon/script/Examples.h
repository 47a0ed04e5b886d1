#pragma once

#include "libgame/dungeon/model/Script.h"

// Source for an author to learn from, with comments in their language.

namespace kostka::dungeon::script {

/// A small script to start from, which compiles in any adventure. It has no id yet.
Script newScript(ScriptKind kind);

/// The commands at a glance. It names the items, the spell and the sector of the manual's examples.
QString cheatSheet(ScriptKind kind);

} // namespace kostka::dungeon::script
