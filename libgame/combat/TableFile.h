#pragma once

#include "libgame/combat/Table.h"
#include "libgame/core/Limits.h"
#include "libgame/core/files/FileFormat.h"

namespace kostka::combat {

inline constexpr FileFormat fileFormat{"kostka-combat", 2, "kcombat", {"combatants", limits::combatants}};

QByteArray writeTable(const Table& table);
Result<Table> readTable(const QByteArray& bytes);

/// The whole log as plain text, in the user's language.
QByteArray writeLog(const Encounter& encounter);

} // namespace kostka::combat
