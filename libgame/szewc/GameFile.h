#pragma once

#include "libgame/core/files/FileFormat.h"
#include "libgame/szewc/Game.h"

namespace kostka::szewc {

inline constexpr FileFormat fileFormat{"kostka-szewc", 2, "kszewc"};

QByteArray writeGame(const Game& game);

/// Reads our own file, a position as text, or the 1990s board file. The last two give a game with no moves.
/// Stored moves are replayed, so a file with an impossible one is refused.
Result<Game> readGame(const QByteArray& bytes);

} // namespace kostka::szewc
