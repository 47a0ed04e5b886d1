#pragma once

#include "libgame/combat/Encounter.h"
#include "libgame/core/FileFormat.h"

namespace kostka::combat {

inline constexpr FileFormat fileFormat{"kostka-combat", 1, "kcombat"};

QByteArray writeEncounter(const Encounter& encounter);
Result<Encounter> readEncounter(const QByteArray& bytes);

} // namespace kostka::combat
