#pragma once

#include "libgame/dungeon/model/Map.h"

/// Copies entries of the standard library, starters(), into an adventure. Each brings its translations, and the items
/// and scripts that it refers to. Where the adventure has an entry of the same name, that one is used instead.
namespace kostka::dungeon {

/// The numbers of the texts in its map.
enum class StarterText {
    DoorIsLocked = 1,
    DartsFly,
};

/// Returns the words, for the caller to put where they belong.
QString takeStarterText(Adventure& adventure, StarterText text);

// These go by the kind's name, and throw if starters() lacks it.

/// The kind is not added, so that the caller can change it first.
ItemKind takeStarterItem(Adventure& adventure, const QString& name);

/// Adds the kind unless the adventure has one of that name.
ItemId addStarterItem(Adventure& adventure, const QString& name);
MonsterKindId addStarterMonster(Adventure& adventure, const QString& name);
ScriptId addStarterSpell(Adventure& adventure, const QString& name);

/// One of the library's heroes, who is not added.
HeroKind takeStarterHero(Adventure& adventure, const HeroKind& hero);
void addStarterParty(Adventure& adventure);

/// Adds the items and spells that the script names and the adventure lacks. The script must be a copy.
void addStartersNamedIn(Adventure& adventure, const Script& script);

/// Forgets the translations of entries that were removed or renamed, so that an author can use those words.
void dropUnusedStarterTranslations(Adventure& adventure);

/// An adventure with an empty map, and with the name and the party of starters().
Adventure starterAdventure();

} // namespace kostka::dungeon
