#pragma once

#include "editors/common/forms/FieldEditors.h"
#include "libgame/dungeon/model/Map.h"

/// The entries of the standard library in drop-down lists. Such an entry's value is its name, until it is copied in.
namespace kostka::dungeon {

// Those that the adventure does not have yet.
std::vector<ListedValue> libraryItems(const Adventure& adventure);
std::vector<ListedValue> libraryMonsters(const Adventure& adventure);
std::vector<ListedValue> librarySpells(const Adventure& adventure);

// The adventure's own, by number, and then those.
std::vector<ListedValue> offerItems(const Adventure& adventure);
std::vector<ListedValue> offerMonsters(const Adventure& adventure, MapId map);
std::vector<ListedValue> offerSpells(const Adventure& adventure);

/// The same for keys. The adventure's own go by their key number.
std::vector<ListedValue> offerKeys(const Adventure& adventure);

// What the value of such an entry means. One of the library is copied in.
ItemId takeOfferedItem(Adventure& adventure, const QJsonValue& value);
MonsterKindId takeOfferedMonster(Adventure& adventure, const QJsonValue& value);

} // namespace kostka::dungeon
