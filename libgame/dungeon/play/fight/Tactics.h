#pragma once

#include "libgame/dungeon/play/monsters/ActingMonster.h"

/// How monsters fight.
namespace kostka::dungeon::fight {

/// Whether it can strike the party, or has a short way to where it could. If not, it has no place in a fight.
bool canEngage(const monsters::ActingMonster& actor);

/// The party has provoked it: it is hostile from now on, and fights if it can. In a peaceful game it dies.
void anger(Engine& engine, MonsterId id);

/// Hostile monsters near the party join the fight.
void gatherEnemies(Engine& engine);

/// Those who take no part walk on, as far as a fighter could in a round.
void moveBystanders(Engine& engine);

/// One tick of its turn, of which it has two: the first for a step, the second for a blow or another step.
/// Returns whether the turn is over.
bool playMonster(Engine& engine, MonsterId id, bool isSecondTick);

} // namespace kostka::dungeon::fight
