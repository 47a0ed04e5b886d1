#include "app/cli/SearchOptions.h"

#include "app/cli/Console.h"

namespace kostka::cli {

namespace {

QString keysOf(const Levels& levels)
{
    QStringList keys;
    for (const Level level : levels)
        keys << keyOf(level);
    return keys.join(", ");
}

} // namespace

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

    int milliseconds = 0;
    qint64 nodes = 0;
    Budget budget;
    if (const auto error = firstError(readNumberOption(parser, "ms", 1, INT_MAX, milliseconds),
                                      readNumberOption<qint64>(parser, "nodes", 1, INT64_MAX, nodes),
                                      readNumberOption(parser, "threads", 1, mostThreads, budget.threads)))
        return fail(*error);

    if (milliseconds > 0)
        budget.time = std::chrono::milliseconds(milliseconds);
    if (nodes > 0)
        budget.nodes = nodes;
    return readSeed(parser).map([&](Random random) { return SearchOptions{budget, random}; });
}

QCommandLineOption levelOption(const Levels& levels, const QString& name, const QString& role)
{
    const QString usual = keyOf(levels.back());
    return {name, QString("%1: %2. The default is %3.").arg(role, keysOf(levels), usual), "L", usual};
}

Result<Level> readLevel(const QCommandLineParser& parser, const Levels& levels, const QString& name)
{
    const auto found = std::ranges::find(levels, parser.value(name), [](Level level) { return keyOf(level); });
    if (found == levels.end())
        return fail(Text::verbatim("There is no level \"%1\". The levels are: %2.")
                        .arg(parser.value(name))
                        .arg(keysOf(levels)));
    return *found;
}

} // namespace kostka::cli
