#pragma once

#include "app/cli/Command.h"

namespace kostka::cli {

/// `combat run`: the tracker in a terminal.
Command combatRunCommand();

} // namespace kostka::cli
