#pragma once

#include "app/cli/Subcommand.h"
#include "libgame/core/Budget.h"
#include "libgame/core/Random.h"
#include "libgame/core/Seats.h"

namespace kostka::cli {

/// `value` stays as it is unless the option is given.
template <class Number>
Result<> readNumberOption(const QCommandLineParser& parser, const QString& name, Number least, Number most,
                          Number& value)
{
    if (!parser.isSet(name))
        return {};

    constexpr bool isWhole = std::is_integral_v<Number>;
    bool isNumber = false;
    const auto number = [&] {
        if constexpr (isWhole)
            return parser.value(name).toLongLong(&isNumber);
        else
            return parser.value(name).toDouble(&isNumber);
    }();
    if (!isNumber || !(number >= least && number <= most))
        return fail(Text::verbatim(isWhole ? "--%1 takes a whole number from %2 to %3, not \"%4\"."
                                           : "--%1 takes a number from %2 to %3, not \"%4\".")
                        .arg(name)
                        .arg(qint64(least))
                        .arg(qint64(most))
                        .arg(parser.value(name)));

    value = Number(number);
    return {};
}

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

/// The last of `levels` is the default.
QCommandLineOption levelOption(const Levels& levels, const QString& name = "level",
                               const QString& role = "The computer player");
Result<Level> readLevel(const QCommandLineParser& parser, const Levels& levels, const QString& name = "level");

} // namespace kostka::cli
