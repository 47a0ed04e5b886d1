#pragma once

#include "libgame/dungeon/play/Engine.h"

/// How monsters come and go. spawn() and kill() of Monsters.h belong here too.
namespace kostka::dungeon::monsters {

/// As kill(), and the party gains the experience.
void slay(Engine& engine, MonsterId id);

/// Once a tick: those that come back to life do so at home, when their time has come and nobody stands there.
void revive(Engine& engine);

} // namespace kostka::dungeon::monsters
