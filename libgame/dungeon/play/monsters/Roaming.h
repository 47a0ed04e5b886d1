#pragma once

#include "libgame/dungeon/play/monsters/ActingMonster.h"

/// What monsters do while they are not fighting.
namespace kostka::dungeon::monsters {

/// Whether it must be updated as time passes. One that only stands and waits is skipped.
bool isRestless(const World& world, const MonsterKind& kind, const Monster& monster);

/// It has a dialogue and no quarrel with the party, and cannot be attacked.
bool isTalker(const World& world, const Monster& monster);

/// Looks out for the party, and returns whether it would start a fight. This is for every tick, while decisions follow
/// its pace.
bool lookOut(ActingMonster& actor);

/// Chooses a way and takes one step: by flight, an errand, its specproc, the party, an arrow, or at random.
void decide(ActingMonster& actor);

/// One step of a flight. Returns false, and stops fleeing, if it is cornered.
bool flee(ActingMonster& actor);

/// It forgets the party for a while.
void calmDown(Monster& monster);

} // namespace kostka::dungeon::monsters
