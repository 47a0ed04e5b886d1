#pragma once

#include "libgame/dungeon/model/Map.h"

/// Takes things from starters() into an adventure, each with its translations.
namespace kostka::dungeon {

/// The numbers of the texts in its map.
enum class StarterText {
    RoofHasFallen = 1,
    DaylightPours,
    LeverEndsGame,
    ChainsRattle,
    LeverRaisesGate,
    KeyIsNear,
    KeyLiesHere,
    Treasure,
    DoorIsLocked,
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

/// An adventure with an empty map, and with the name, the party and the spells of starters().
Adventure starterAdventure();

} // namespace kostka::dungeon
