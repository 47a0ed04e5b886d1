#pragma once

#include "libgame/dungeon/play/monsters/ActingMonster.h"

/// How monsters come into a fight, and how they die.
namespace kostka::dungeon::fight {

/// It looks out for the party, and starts a fight if it wants to and can.
void watch(monsters::ActingMonster& actor);

/// The party is about to step into the sector. Returns whether it may: not if a monster stays in the way.
bool meet(Engine& engine, SectorId sector);

/// A flying thing has come into its sector. Returns whether it hit a monster, and so falls there.
bool intercept(Engine& engine, const FlyingThing& thing);

/// A dialogue ends in a fight with its speaker, if that is a monster, or else with whoever is near.
void provoke(Engine& engine, std::optional<MonsterId> speaker);

/// Death by a pit or a teleport. The monster must exist. It drops what it carries, and a plate under it is updated.
void kill(Engine& engine, MonsterId id);

/// As kill(), and the party gains the experience.
void slay(Engine& engine, MonsterId id);

} // namespace kostka::dungeon::fight
