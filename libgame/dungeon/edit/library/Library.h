#pragma once

#include "libgame/dungeon/media/Looks.h"

/// What an adventure's maps draw on: kinds of item and monster, and the author's own pictures and sounds.
/// A refusal leaves the adventure as it was.
namespace kostka::dungeon {

/// The name, in the user's language if it has it; the number if it has none, or is missing.
Text titleOf(const Adventure& adventure, ItemId item);
Text titleOf(const Adventure& adventure, MapId map, MonsterKindId kind);

/// A kind to start from, with figures that work.
ItemKind newItemKind();
MonsterKind newMonsterKind();

ItemId addItemKind(Adventure& adventure, const ItemKind& kind);

/// A placeholder that the author has changed is one no longer.
void replaceItemKind(Adventure& adventure, ItemId item, const ItemKind& kind);

/// Takes away every such item too. Lines that named it name a missing item, which the checker finds.
void removeItemKind(Adventure& adventure, ItemId item);

/// Those that a map can use: its own, and then the adventure's.
QList<MonsterKind> monsterKindsOf(const Adventure& adventure, MapId map);

/// Gives it an id that no kind in any map has.
MonsterKindId addMonsterKind(Adventure& adventure, MonsterKind kind);

/// Replaces the kind with that id, whether it is the map's or the adventure's.
void replaceMonsterKind(Adventure& adventure, MapId map, const MonsterKind& kind);

/// Takes away every such monster too.
void removeMonsterKind(Adventure& adventure, MapId map, MonsterKindId kind);

/// The heroes, for changing. An adventure that has none gets the default party first.
QList<HeroKind>& ownParty(Adventure& adventure);

Result<> addHero(Adventure& adventure, const HeroKind& hero);

/// Refuses to remove the last one.
Result<> removeHero(Adventure& adventure, qsizetype index);

/// Refuses more pictures and sounds than a file can hold.
Result<> checkSizeOfAssets(const Adventure& adventure);

/// One of the same name is replaced, which updates it wherever it is used.
/// Refuses what would make the dungeon too large to open again.
Result<> addAsset(Adventure& adventure, const Asset& asset);

/// What used it keeps its name, so the checker finds that, and adding the file again mends it.
void removeAsset(Adventure& adventure, const QString& name);

/// The number of a picture in one of the map's lists, to which it is added if it is missing.
PictureId listPicture(Map& map, Domain pictures, const QString& name);

/// The names of our pictures and the author's that suit that list, and are not in it yet.
QStringList unlistedPictures(const Adventure& adventure, MapId map, Domain pictures);

} // namespace kostka::dungeon
