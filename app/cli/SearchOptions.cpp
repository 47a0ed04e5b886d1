#include "app/cli/SearchOptions.h"

namespace kostka::cli {

Result<std::optional<qint64>> readCount(const QCommandLineParser& parser, const QString& name, qint64 most)
{
    if (!parser.isSet(name))
        return std::nullopt;

    const qint64 count = parser.value(name).toLongLong();
    if (count < 1 || count > most)
        return fail(Text::verbatim("--%1 takes a whole number from 1 to %2, not \"%3\".")
                        .arg(name)
                        .arg(most)
                        .arg(parser.value(name)));
    return count;
}

QCommandLineOption seedOption()
{
    return {"seed", "The seed of all that is left to chance. The default is 0.", "S", "0"};
}

Result<Random> readSeed(const QCommandLineParser& parser)
{
    bool isNumber = false;
    const quint64 seed = parser.value("seed").toULongLong(&isNumber);

    if (!isNumber)
        return fail(Text::verbatim("--seed takes a whole number from 0 up, not \"%1\".").arg(parser.value("seed")));
    return Random(seed);
}

QList<QCommandLineOption> SearchOptions::options()
{
    return {
        {"ms", "Think for at most N milliseconds a move.", "N"},
        {"nodes", "Look at no more than N positions a move, for a repeatable search.", "N"},
        {"threads", "Use at most N threads. The default is 1.", "N"},
        seedOption(),
    };
}

Result<SearchOptions> SearchOptions::read(const QCommandLineParser& parser)
{
    constexpr int mostThreads = 1024;

    const auto milliseconds = readCount(parser, "ms", INT_MAX);
    const auto nodes = readCount(parser, "nodes", INT64_MAX);
    const auto threads = readCount(parser, "threads", mostThreads);
    for (const auto& count : {milliseconds, nodes, threads}) {
        if (!count)
            return fail(count.error());
    }

    Budget budget{.nodes = *nodes, .threads = int(threads->value_or(1))};
    if (*milliseconds)
        budget.time = std::chrono::milliseconds(**milliseconds);
    return readSeed(parser).map([&](Random random) { return SearchOptions{budget, random}; });
}

QCommandLineOption LevelNames::option(const QString& name, const QString& role) const
{
    return {name, QString("%1: %2. The default is %3.").arg(role, names.join(", "), names.last()), "L", names.last()};
}

Result<qsizetype> LevelNames::indexOf(const QString& level) const
{
    if (!names.contains(level))
        return fail(Text::verbatim("There is no level \"%1\". The levels are: %2.").arg(level).arg(names.join(", ")));
    return names.indexOf(level);
}

} // namespace kostka::cli
