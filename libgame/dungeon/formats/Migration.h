#pragma once

#include "libgame/dungeon/model/Map.h"

namespace kostka::dungeon {

/// Dungeons before version 3, and saved games before version 2, knew only the simplified rules, and keep them.
void migrateToSimplifiedRules(Adventure& adventure);

/// They also stored stat blocks as text. `owner` is the JSON of an adventure or of a map.
QJsonValue withStatBlocksRead(const QJsonValue& owner);

/// A kind of monster had one "spell", and 16 places for "carried_items".
QJsonValue withLootAndSpellsListed(const QJsonValue& owner);

} // namespace kostka::dungeon
