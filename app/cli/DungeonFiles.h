#pragma once

#include "app/cli/Command.h"
#include "libgame/dungeon/model/Map.h"

/// The dungeon commands that are about files.
namespace kostka::cli {

/// In any readable format. What the reader has to remark goes to standard error.
Result<dungeon::Adventure> openFirstArgument(const QCommandLineParser& parser);

Command convertCommand();
Command checkCommand();

} // namespace kostka::cli
