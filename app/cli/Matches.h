#pragma once

#include "app/cli/SearchOptions.h"
#include "libgame/core/Match.h"

#include <QJsonObject>

namespace kostka::cli {

/// The options of a match: --a, --b, --pairs, and those of a search.
QList<QCommandLineOption> matchOptions(const Levels& levels);
Result<int> readPairs(const QCommandLineParser& parser);

/// Calls `playPair` that many times, with progress on a terminal.
Match playPairs(int pairs, const std::function<std::pair<GameResult, GameResult>()>& playPair);
QJsonObject toJson(const Match& match);

} // namespace kostka::cli
