#pragma once

#include "editors/dungeon/play/LiveGame.h"

class QMenu;

/// Menus of the moves that can be made with an item or a spell. What the rules would refuse is left out.
namespace kostka::dungeon {

/// For an item in the pack or the hand.
void addItemMoves(QMenu& menu, LiveGame& game, ItemId item);

void addEquipmentMoves(QMenu& menu, LiveGame& game, HeroId wearer, ItemId item);

/// Those of that hero. With none, in a fight those of the hero whose turn it is, and otherwise everybody's.
void addSpellMoves(QMenu& menu, LiveGame& game, std::optional<HeroId> caster = {});

/// Leaving a hero behind, and going on with those who wait.
void addGroupMoves(QMenu& menu, LiveGame& game);

} // namespace kostka::dungeon
