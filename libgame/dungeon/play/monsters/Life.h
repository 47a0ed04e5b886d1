#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

/// How monsters come and go. spawn() of Monsters.h belongs here too.
namespace kostka::dungeon::monsters {

/// It has died, and comes back later if its kind does.
void awaitRevival(World& world, const Monster& monster);

/// Once a tick: those that come back to life do so at home, when their time has come and nobody stands there.
void revive(Engine& engine);

} // namespace kostka::dungeon::monsters
