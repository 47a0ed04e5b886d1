#pragma once

#include "app/cli/Command.h"

namespace kostka::cli {

/// "import" and "convert", of the group "combat".
QList<Command> bestiaryCommands();

} // namespace kostka::cli
