#pragma once

#include "libgame/dungeon/analysis/Problems.h"
#include "libgame/dungeon/analysis/Survey.h"

/// One check for each rule. A new one is a function here, and its name in findProblems().
namespace kostka::dungeon::analysis {

using Problems = std::vector<Problem>;

// MapChecks.cpp
void checkStart(const Survey& survey, Problems& problems);
void checkFileNames(const Survey& survey, Problems& problems);
void checkCells(const Survey& survey, Problems& problems);
void checkFittings(const Survey& survey, Problems& problems);

// ReferenceChecks.cpp
void checkReferences(const Survey& survey, Problems& problems);
void checkMapLinks(const Survey& survey, Problems& problems);

// AssetChecks.cpp
void checkAssets(const Survey& survey, Problems& problems);

// ScriptChecks.cpp
void checkScripts(const Survey& survey, Problems& problems);
void checkScriptUses(const Survey& survey, Problems& problems);
void checkScriptTargets(const Survey& survey, Problems& problems);

// ReachCheck.cpp
void checkReach(const Survey& survey, Problems& problems);

// ProgramChecks.cpp
void checkTriggers(const Survey& survey, Problems& problems);
void checkJumpRange(const Survey& survey, Problems& problems);
void checkKeyLocks(const Survey& survey, Problems& problems);
void checkCodeLocks(const Survey& survey, Problems& problems);
void checkUnplayedLines(const Survey& survey, Problems& problems);

// LoopChecks.cpp
void checkJumpLoops(const Survey& survey, Problems& problems);
void checkCallLoops(const Survey& survey, Problems& problems);
void checkPitRings(const Survey& survey, Problems& problems);

} // namespace kostka::dungeon::analysis
