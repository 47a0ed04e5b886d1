#pragma once

#include "libgame/dungeon/formats/AdventureFile.h"
#include "libgame/dungeon/play/Playthrough.h"

namespace kostka::dungeon {

/// A saved game holds its whole adventure, so it needs no other file.
inline constexpr FileFormat savedGameFormat{"kostka-dungeon-save", 2, "ksave", fileFormat.longestList};

QByteArray writeSavedGame(const World& world);

/// Refuses a file that is damaged, or whose parts do not fit together.
Result<Playthrough> readSavedGame(const QByteArray& bytes);

/// The same for a player who goes on with it, which raises "Map entered".
Result<Playthrough> loadSavedGame(const QByteArray& bytes);

} // namespace kostka::dungeon
