#pragma once

#include "libgame/dungeon/analysis/AdventureLookup.h"

namespace kostka::dungeon::analysis {

/// A script's number in a line, or in a kind of monster or item. The script need not exist.
struct ScriptUse
{
    ScriptKind kind = ScriptKind::Dialogue;
    ScriptId id;
    Location location; ///< of a kind: no more than its map
    Text user;
};

void forEachScriptUse(const AdventureLookup& lookup, const std::function<void(const ScriptUse&)>& visit);

} // namespace kostka::dungeon::analysis
