#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

/// Who is on the ring, and whose turn it is. Whatever takes a monster off may end the fight.
namespace kostka::dungeon::fight {

/// In the order of joining; none outside a fight.
std::vector<MonsterId> enemiesOf(const World& world);

/// Begins a fight if there is none; its first turn comes with the next tick. A full ring takes no more.
void join(Engine& engine, MonsterId id);

/// Does nothing if it takes no part.
void withdraw(Engine& engine, MonsterId id);

/// Gives the first turn, or the next.
void passTurn(Engine& engine);

/// The same, unless the turn has gone on by itself, because whoever had it has left the ring.
void finishTurn(Engine& engine, const combat::RingPlace& turn);

} // namespace kostka::dungeon::fight
