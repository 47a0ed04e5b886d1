#pragma once

#include "libgame/dungeon/formats/skeldal/Container.h"
#include "libgame/dungeon/formats/skeldal/Fields.h"

/// Kinds of item and of monster, and the two files that all of a game's maps take them from.
namespace kostka::dungeon::skeldal {

inline constexpr QLatin1String itemFileName("ITEMS.DAT");
inline constexpr QLatin1String enemyFileName("ENEMY.DAT");

constexpr int itemKindSize = 222;

void layOutItemKind(Fields& fields, ItemKind& kind);

/// The block of a map's own kinds.
Result<> readOwnMonsterKinds(const Block& block, Map& map);
QByteArray writeOwnMonsterKinds(const Map& map, LossLog& losses);

// These leave the adventure as it was if they fail.
Result<> readItemFile(const QByteArray& bytes, Adventure& adventure);
Result<> readEnemyFile(const QByteArray& bytes, Adventure& adventure);

// These are empty if the adventure has no such kinds, or only placeholders.
std::optional<QByteArray> writeItemFile(const Adventure& adventure, LossLog& losses);
std::optional<QByteArray> writeEnemyFile(const Adventure& adventure, LossLog& losses);

// Whether the adventure has a real kind for each one in an existing file, and all else that the file holds.
bool coversItemFile(const Adventure& adventure, const QByteArray& existing);
bool coversEnemyFile(const Adventure& adventure, const QByteArray& existing);

} // namespace kostka::dungeon::skeldal
