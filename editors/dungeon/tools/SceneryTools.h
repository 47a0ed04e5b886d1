#pragma once

#include "editors/dungeon/tools/ToolSpecs.h"

namespace kostka::dungeon {

/// Paint and Furniture.
std::vector<ToolSpec> sceneryTools();

} // namespace kostka::dungeon
