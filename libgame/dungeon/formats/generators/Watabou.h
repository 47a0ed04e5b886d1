#pragma once

#include "libgame/dungeon/formats/Imported.h"

/// The JSON that Watabou's One Page Dungeon exports.
namespace kostka::dungeon {

/// Cheap. A file that it claims may still be refused.
bool isWatabou(const QByteArray& bytes);

Result<Imported> readWatabou(const QByteArray& bytes);

} // namespace kostka::dungeon
