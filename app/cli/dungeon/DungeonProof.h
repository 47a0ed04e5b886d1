#pragma once

#include "app/cli/Subcommand.h"

/// The dungeon commands that prove and generate.
namespace kostka::cli {

Subcommand solveCommand();
Subcommand generateCommand();

} // namespace kostka::cli
