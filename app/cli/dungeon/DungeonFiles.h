#pragma once

#include "app/cli/Subcommand.h"
#include "libgame/dungeon/model/Map.h"

/// The dungeon commands that are about files.
namespace kostka::cli {

/// In any readable format. What the reader has to remark goes to standard error.
Result<dungeon::Adventure> openFirstArgument(const QCommandLineParser& parser);

Subcommand convertCommand();
Subcommand checkCommand();

} // namespace kostka::cli
