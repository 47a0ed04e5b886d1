#pragma once

#include "libgame/core/Limits.h"
#include "libgame/core/files/FileFormat.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

inline constexpr FileFormat fileFormat{"kostka-dungeon", 3, "kdungeon", {"sectors", limits::sectors, 1}};

QByteArray writeAdventure(const Adventure& adventure);

/// What it returns has at least one map, and each map has its sector 0.
Result<Adventure> readAdventure(const QByteArray& bytes);

} // namespace kostka::dungeon
