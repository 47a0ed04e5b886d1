#pragma once

#include "libgame/core/Limits.h"
#include "libgame/core/files/FileFormat.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

inline constexpr FileFormat fileFormat{"kostka-dungeon", 3, "kdungeon", {"sectors", limits::sectors, 1, "maps"}};

QByteArray writeAdventure(const Adventure& adventure);

/// For a file that holds an adventure. `outline` is its record there, whose maps are the parts of `json`.
Result<Adventure> readAdventureIn(const JsonInParts& json, const QJsonValue& outline, bool isOlder);

/// What it returns has at least one map, and each map has its sector 0.
Result<Adventure> readAdventure(const QByteArray& bytes);

} // namespace kostka::dungeon
