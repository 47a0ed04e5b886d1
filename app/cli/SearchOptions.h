#pragma once

#include "app/cli/Command.h"
#include "libgame/core/Budget.h"
#include "libgame/core/Random.h"

namespace kostka::cli {

QCommandLineOption seedOption();
Result<Random> readSeed(const QCommandLineParser& parser);

/// What the command line says to a computer player.
struct SearchOptions
{
    Budget budget;
    Random random;

    static QList<QCommandLineOption> options();
    static Result<SearchOptions> read(const QCommandLineParser& parser);
};

} // namespace kostka::cli
