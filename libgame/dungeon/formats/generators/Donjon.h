#pragma once

#include "libgame/dungeon/formats/Imported.h"

/// The two exports of donjon's random dungeon generator.
namespace kostka::dungeon {

// These are cheap. A file that they claim may still be refused.
bool isDonjonJson(const QByteArray& bytes);
bool isDonjonTsv(const QByteArray& bytes);

Result<Imported> readDonjonJson(const QByteArray& bytes);

/// The map has no name, because the file has none.
Result<Imported> readDonjonTsv(const QByteArray& bytes);

} // namespace kostka::dungeon
