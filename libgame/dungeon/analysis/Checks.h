#pragma once

#include "libgame/dungeon/analysis/AdventureLookup.h"
#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/analysis/ReachPremises.h"

/// One check for each rule. A new one is a function here, and its name in findProblems().
namespace kostka::dungeon::analysis {

using Problems = std::vector<Problem>;

// MapChecks.cpp
void checkStart(const AdventureLookup& lookup, Problems& problems);
void checkFileNames(const AdventureLookup& lookup, Problems& problems);
void checkCells(const AdventureLookup& lookup, Problems& problems);
void checkFittings(const AdventureLookup& lookup, Problems& problems);

// ReferenceChecks.cpp
void checkReferences(const AdventureLookup& lookup, Problems& problems);
void checkMapLinks(const AdventureLookup& lookup, Problems& problems);

// AssetChecks.cpp
void checkAssets(const AdventureLookup& lookup, Problems& problems);

// ShopAndBookChecks.cpp
void checkShopsAndBooks(const AdventureLookup& lookup, Problems& problems);
void checkWares(const AdventureLookup& lookup, Problems& problems);

// ScriptChecks.cpp
void checkScripts(const AdventureLookup& lookup, Problems& problems);
void checkScriptUses(const AdventureLookup& lookup, Problems& problems);
void checkScriptTargets(const AdventureLookup& lookup, Problems& problems);

// KindChecks.cpp
void checkItemKinds(const AdventureLookup& lookup, Problems& problems);

// ReachCheck.cpp
void checkReach(const AdventureLookup& lookup, Problems& problems);

/// An imported map lacks its items and the rest of its game, so these assume nothing of the party. Needs a first map.
ReachPremises premisesFor(const AdventureLookup& lookup);

// ProgramChecks.cpp
void checkTriggers(const AdventureLookup& lookup, Problems& problems);
void checkJumpRange(const AdventureLookup& lookup, Problems& problems);
void checkKeyLocks(const AdventureLookup& lookup, Problems& problems);
void checkCodeLocks(const AdventureLookup& lookup, Problems& problems);
void checkUnplayedLines(const AdventureLookup& lookup, Problems& problems);

// LoopChecks.cpp
void checkJumpLoops(const AdventureLookup& lookup, Problems& problems);
void checkCallLoops(const AdventureLookup& lookup, Problems& problems);
void checkPitRings(const AdventureLookup& lookup, Problems& problems);

} // namespace kostka::dungeon::analysis
