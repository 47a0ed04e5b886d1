#include "app/cli/Matches.h"

#include "app/cli/Console.h"

#include <QJsonArray>

namespace kostka::cli {

QList<QCommandLineOption> matchOptions(const Levels& levels)
{
    return QList<QCommandLineOption>{
               levelOption(levels, "a", "The player whose result is printed"),
               levelOption(levels, "b", "Its opponent"),
               {"pairs", "Play N pairs of games, with the sides swapped in each. The default is 10.", "N", "10"},
           } +
           SearchOptions::options();
}

Result<int> readPairs(const QCommandLineParser& parser)
{
    constexpr int mostPairs = 1'000'000;
    int pairs = parser.value("pairs").toInt();
    return readNumberOption(parser, "pairs", 1, mostPairs, pairs).map([&] { return pairs; });
}

Match playPairs(int pairs, const std::function<std::pair<GameResult, GameResult>()>& playPair)
{
    Match match;
    while (match.pairs() < pairs) {
        showProgress(QString("%1 of %2 pairs: +%3 =%4 -%5")
                         .arg(match.pairs())
                         .arg(pairs)
                         .arg(match.wins())
                         .arg(match.draws())
                         .arg(match.losses()));
        const auto [one, other] = playPair();
        match.addPair(one, other);
    }
    showProgress({});
    return match;
}

QJsonObject toJson(const Match& match)
{
    const auto [low, high] = match.interval();
    return {{"wins", match.wins()},
            {"draws", match.draws()},
            {"losses", match.losses()},
            {"score", match.score()},
            {"interval", QJsonArray{low, high}}};
}

} // namespace kostka::cli
