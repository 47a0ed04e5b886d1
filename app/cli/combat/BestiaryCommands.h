#pragma once

#include "app/cli/Subcommand.h"
#include "libgame/combat/bestiary/import/Import.h"

#include <QCommandLineOption>

namespace kostka::cli {

/// "import" and "convert", of the group "combat".
QList<Subcommand> bestiaryCommands();

/// Says on standard error what was guessed or left out.
void printRemarksOn(const combat::Import& import, const QString& path);

} // namespace kostka::cli
