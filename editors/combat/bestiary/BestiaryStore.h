#pragma once

#include "libgame/combat/Bestiary.h"

/// The user's bestiary, which lives with the application's data and is shared by all encounters.
namespace kostka::combat::bestiaryStore {

/// Empty if nothing was ever imported.
Result<Bestiary> load();

/// Adds creatures to what is stored now, which another running Kostka may have changed. Returns how many were new.
/// A stored file that cannot be read is an error, and is left as it is.
Result<qsizetype> add(const QList<Creature>& creatures);

} // namespace kostka::combat::bestiaryStore
