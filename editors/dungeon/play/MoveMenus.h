#pragma once

#include "editors/dungeon/play/LiveGame.h"

#include <QIcon>

class QMenu;

/// Menus of the moves that can be made with an item or a spell. What the rules would refuse is left out.
namespace kostka::dungeon {

QIcon iconOf(const World& world, ItemId item);

/// Its name, and what it does.
QString descriptionOfItem(const World& world, ItemId item);

/// For an item in the pack or the hand.
void addItemMoves(QMenu& menu, LiveGame& game, ItemId item);

void addEquipmentMoves(QMenu& menu, LiveGame& game, HeroId wearer, ItemId item);

/// A submenu for each kind of item that the party has, so that the keyboard reaches them all.
void addPackMoves(QMenu& menu, LiveGame& game);

/// In a fight those of the hero whose turn it is, and otherwise everybody's.
void addSpellMoves(QMenu& menu, LiveGame& game);

/// Leaving a hero behind, and going on with those who wait.
void addGroupMoves(QMenu& menu, LiveGame& game);

} // namespace kostka::dungeon
