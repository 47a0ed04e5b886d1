#pragma once

#include "app/cli/Subcommand.h"

#include <QCommandLineOption>

namespace kostka::cli {

/// "import" and "convert", of the group "combat".
QList<Subcommand> bestiaryCommands();

} // namespace kostka::cli
