#pragma once

#include "libgame/core/Random.h"
#include "libgame/dungeon/model/Map.h"

/// Pairs of dungeons and of fights that differ only in what the players must not know.
namespace kostka::test {

/// Rooms, doors, gates, windows, pillars, torches and stairs on two layers, and a second map. It has no secret.
dungeon::Adventure dungeonWithoutSecrets(Random& random);

/// The same dungeon with secret rooms, layers and doors, traps, hidden teleports, spare sectors, notes, items and
/// monsters. It has also been moved on the plan, and its sectors have other numbers.
dungeon::Adventure withHiddenThings(dungeon::Adventure adventure, Random& random);

/// A typed command that the players may see the result of. It names only Ann, Bob, Orc and goblins.
QString openCommand(Random& random);

/// A typed command that must make no difference to them.
QString hiddenCommand(Random& random);

} // namespace kostka::test
