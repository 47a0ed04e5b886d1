#pragma once

#include "app/cli/Subcommand.h"

namespace kostka::cli {

Subcommand combatMapCommand();

} // namespace kostka::cli
