#pragma once

#include "libgame/dungeon/play/state/Move.h"
#include "libgame/dungeon/play/state/World.h"

/// Moves as lines of English, for the command line and for recorded walkthroughs:
///
///     forward, back, left, right, turn-left, turn-right, touch, wait N, stow, talk, answer N, pass, rest
///     take [ITEM]      drop ITEM      put ITEM (into the niche)      push ITEM (beyond the side)
///     throw ITEM       hold ITEM      equip ITEM [by HERO]           unequip ITEM [by HERO]
///     use ITEM [by HERO] [on WHOM]    attack [by HERO] [on MONSTER]  cast SPELL [by HERO] [on WHOM]
///     buy ITEM         sell ITEM      read BOOK      close (the book or the shop)
///
/// A name is the one in the file, or the start of only one, in quotes if need be; `#3` is the number of an
/// item, a spell, a book or a monster, and `@2` the second hero. Answers count from 1.
namespace kostka::dungeon {

/// Whether the line has the form of a move, whatever its names may mean.
bool namesMove(const QString& line);

Result<PartyMove> parseMove(const World& world, const QString& line);

/// A line that parseMove() reads as this move, in this world.
QString textOf(const World& world, const PartyMove& move);

} // namespace kostka::dungeon
