#pragma once

#include "libgame/dungeon/play/state/Move.h"
#include "libgame/dungeon/play/state/World.h"

/// The move that a player means by a gesture with an item.
namespace kostka::dungeon {

/// Whether it is eaten, drunk or learnt.
bool isUsedOnHero(const Adventure& adventure, ItemId item);

/// That hero eats it, drinks it, learns it or puts it on.
PartyMove givingMove(const World& world, ItemId item, HeroId hero);

/// The same, except that a wand, or what cannot be worn, is used.
PartyMove obviousMoveWith(const World& world, ItemId item, HeroId hero);

} // namespace kostka::dungeon
