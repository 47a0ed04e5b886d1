#pragma once

#include "app/cli/Command.h"

/// The dungeon commands that prove and generate.
namespace kostka::cli {

Command solveCommand();
Command generateCommand();

} // namespace kostka::cli
