#pragma once

#include "app/cli/Subcommand.h"

namespace kostka::cli {

/// Plays a dungeon or a saved game from standard input.
Subcommand playCommand();

} // namespace kostka::cli
