#pragma once

#include "editors/dungeon/tools/ToolSpecs.h"

namespace kostka::dungeon {

/// Joins two maps: a click on a side of this one turns the plan to the other, for a click on the other end.
ToolSpec mapLinkToolSpec();

} // namespace kostka::dungeon
