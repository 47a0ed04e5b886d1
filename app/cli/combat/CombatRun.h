#pragma once

#include "app/cli/Subcommand.h"

namespace kostka::cli {

/// `combat run`: the tracker in a terminal.
Subcommand combatRunCommand();

} // namespace kostka::cli
