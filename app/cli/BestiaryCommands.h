#pragma once

#include "app/cli/Subcommand.h"

namespace kostka::cli {

/// "import" and "convert", of the group "combat".
QList<Subcommand> bestiaryCommands();

} // namespace kostka::cli
