#pragma once

#include "app/cli/Command.h"
#include "libgame/core/Budget.h"
#include "libgame/core/Random.h"

namespace kostka::cli {

/// `value` stays as it is unless the option is given.
template <class Number>
Result<> readNumberOption(const QCommandLineParser& parser, const QString& name, Number least, Number most,
                          Number& value)
{
    if (!parser.isSet(name))
        return {};

    bool isNumber = false;
    const double number = parser.value(name).toDouble(&isNumber);
    if (!isNumber || !(number >= least && number <= most) || double(Number(number)) != number)
        return fail(Text::verbatim("--%1 takes a number from %2 to %3, not \"%4\".")
                        .arg(name)
                        .arg(qint64(least))
                        .arg(qint64(most))
                        .arg(parser.value(name)));
    value = Number(number);
    return {};
}

/// Empty if the option is not given.
Result<std::optional<qint64>> readCount(const QCommandLineParser& parser, const QString& name, qint64 most);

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

/// The names of a game's levels, in the order of its enum. The last is the default.
struct LevelNames
{
    QStringList names;

    QCommandLineOption option(const QString& name = "level", const QString& role = "The computer player") const;

    template <class Level>
    Result<Level> read(const QCommandLineParser& parser, const QString& name = "level") const
    {
        return indexOf(parser.value(name)).map([](qsizetype index) { return Level(index); });
    }

    Result<qsizetype> indexOf(const QString& level) const;
};

} // namespace kostka::cli
