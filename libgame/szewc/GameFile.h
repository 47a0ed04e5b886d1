#pragma once

#include "libgame/core/FileFormat.h"
#include "libgame/szewc/Game.h"

namespace kostka::szewc {

inline constexpr FileFormat fileFormat{"kostka-szewc", 1, "kszewc"};

QByteArray writeGame(const Game& game);

/// Replays the stored moves, so a file with an impossible one is refused.
Result<Game> readGame(const QByteArray& bytes);

} // namespace kostka::szewc
