#pragma once

#include "libgame/core/Random.h"
#include "libgame/dungeon/model/Map.h"

namespace kostka::test {

/// Does one thing that the editor can do, somewhere in the first map. It may be refused, as an author's click may be.
Result<> editAtRandom(dungeon::Adventure& adventure, Random& random);

} // namespace kostka::test
