#pragma once

#include "libgame/core/Result.h"

#include <QCommandLineParser>

#include <functional>

namespace kostka::cli {

enum class ExitCode { Done = 0, BadInput = 1, WrongUsage = 2, CutShort = 3 };

/// Such as "move" in "kostka-cli szewc move".
struct Subcommand
{
    QString name;
    QString summary;
    QString example;
    QStringList arguments; ///< the names of the positional ones; the last may be [OPTIONAL]
    QList<QCommandLineOption> options;
    std::function<ExitCode(const QCommandLineParser&)> run;
};

/// The commands of one game.
struct CommandGroup
{
    QString name;
    QString summary;
    QList<Subcommand> commands;
};

CommandGroup szewcCommands();
CommandGroup battleCommands();
CommandGroup dungeonCommands();
CommandGroup combatCommands();
CommandGroup audioCommands();

/// Runs the command that `words` name, or answers --help and --version. `words` leave out the program's name.
ExitCode dispatch(const QList<CommandGroup>& groups, const QStringList& words);

} // namespace kostka::cli
