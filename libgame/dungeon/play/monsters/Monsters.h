#pragma once

#include "libgame/dungeon/play/Engine.h"

/// What the engine asks of monsters. Sectors that it names are in use, on the party's map.
namespace kostka::dungeon::monsters {

/// Brings the placed monsters of every map to life, as play begins.
void spawn(World& world);

void tick(Engine& engine);

/// Whether a tick would change anything.
bool isBusy(const World& world);

/// Floods along corridors, turns those who hear it, and reports an event::Noise.
void makeNoise(Engine& engine, SectorId source);

void send(Engine& engine, SectorId from, SectorId to);

/// The party is about to step into the sector. Returns whether it may: not if a monster stays in the way.
bool meet(Engine& engine, SectorId sector);

/// A flying thing has come into its sector. Returns whether it hit a monster, and so falls there.
bool intercept(Engine& engine, const FlyingThing& thing);

/// By a pit or a teleport. The monster exists; it leaves what it carries, and its plate is weighed.
void kill(Engine& engine, MonsterId id);

/// A dialogue ends in a fight with its speaker, if that is a monster, or else with whoever is near.
void provoke(Engine& engine, std::optional<MonsterId> speaker);

/// Those that take up the sector, and weigh on its plate.
std::vector<MonsterId> standingIn(const World& world, SectorId sector);

bool canBeReached(const World& world, SectorId from);

/// Whether an enemy is so near that the party cannot rest.
bool threaten(const World& world);

/// Says why a saved game cannot have these monsters. Their ids and places are checked already.
Result<> validate(const World& world);

} // namespace kostka::dungeon::monsters
