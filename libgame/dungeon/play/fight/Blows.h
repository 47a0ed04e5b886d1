#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

/// What heroes and monsters do to each other, alike for both. Any of it may kill, and end the fight.
namespace kostka::dungeon::fight {

enum class Weapon { Hand, Missile };

/// False for a monster that is gone.
bool isUp(const World& world, Someone who);

// These need a hero, or a monster that lives.
Stats statsOf(const World& world, Someone who);
int missingHealth(const World& world, Someone who);

/// One point for every four of the stat above the ordinary.
int bonusFor(const Stats& stats, Stat stat);

/// Reports a Strike, and tells the player how a monster takes to its element.
void announce(Engine& engine, event::Strike::Kind kind, Someone by, Someone at, script::Element element);

/// Takes health, and tells the player what did it. A monster that lives on may take flight.
void harm(Engine& engine, const Text& cause, Someone who, int amount);
void mend(Engine& engine, Someone who, int amount);

void strike(Engine& engine, Someone attacker, Someone defender, Weapon weapon);
void strikeWithThing(Engine& engine, const FlyingThing& thing, MonsterId defender);

/// One square away from the other side, if the way is open. A hero takes the whole party along.
void push(Engine& engine, Someone by, Someone who);

} // namespace kostka::dungeon::fight
