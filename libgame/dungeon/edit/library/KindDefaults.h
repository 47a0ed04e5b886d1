#pragma once

#include "libgame/dungeon/model/Map.h"

/// Values that follow from an author's change to a kind, so that the kind works without further changes.
namespace kostka::dungeon {

/// Where an item of that class is usually worn.
Slot usualSlot(ItemClass itemClass);

/// If the class has changed, the values that the author has left alone become those of the new class.
ItemKind withUsualValues(const Adventure& adventure, const ItemKind& before, ItemKind changed);

/// A monster that gets its first spell casts, and its maximum health follows its health.
MonsterKind withUsualValues(const MonsterKind& before, MonsterKind changed);

} // namespace kostka::dungeon
