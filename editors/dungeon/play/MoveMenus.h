#pragma once

#include "editors/dungeon/play/Game.h"

#include <QIcon>

class QMenu;

/// Menus of the moves that can be made with an item or a spell. What the rules would refuse is left out.
namespace kostka::dungeon {

QIcon iconOf(const World& world, ItemId item);

/// Its name, and what it does.
QString descriptionOfItem(const World& world, ItemId item);

/// For an item in the pack or the hand.
void addItemMoves(QMenu& menu, Game& game, ItemId item);

void addEquipmentMoves(QMenu& menu, Game& game, HeroId wearer, ItemId item);

/// A submenu for each kind of item that the party has, so that the keyboard reaches them all.
void addPackMoves(QMenu& menu, Game& game);

/// In a fight those of the hero whose turn it is, and otherwise everybody's.
void addSpellMoves(QMenu& menu, Game& game);

/// Leaving a hero behind, and going on with those who wait.
void addGroupMoves(QMenu& menu, Game& game);

} // namespace kostka::dungeon
