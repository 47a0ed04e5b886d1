#pragma once

#include "libgame/dungeon/model/Map.h"

/// Kinds that stand in for those which a map refers to, when their file is not at hand.
namespace kostka::dungeon::skeldal {

/// Items are known by their position, so there is one for every number up to the highest.
QList<ItemKind> placeholderItems(const Adventure& adventure);

/// One for each kind that is placed in the map, but is not among its own.
QList<MonsterKind> placeholderMonsters(const Map& map);

} // namespace kostka::dungeon::skeldal
