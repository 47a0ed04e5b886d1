#pragma once

#include "app/cli/Command.h"

namespace kostka::cli {

/// Plays a dungeon or a saved game from standard input.
Command playCommand();

} // namespace kostka::cli
