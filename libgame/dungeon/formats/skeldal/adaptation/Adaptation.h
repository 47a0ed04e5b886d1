#pragma once

#include "libgame/dungeon/formats/skeldal/LossLog.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon::skeldal {

/// The kinds of monster in an ENEMY.DAT that stays as it is. Empty if the adventure's own are written.
using KeptMonsters = std::optional<QList<MonsterKind>>;

/// The same adventure, built so that the original game plays it as Kostka does: a plate's mask goes through a side,
/// and no monster is one that the game drops or stops at. An adventure that the game plays already stays as it is.
Adventure adaptedToGame(Adventure adventure, const KeptMonsters& kept, LossLog& losses);

} // namespace kostka::dungeon::skeldal
