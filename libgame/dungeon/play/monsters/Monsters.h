#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

/// The monsters of a map as a whole. Sectors are in use, on the party's map.
namespace kostka::dungeon::monsters {

/// Brings the placed monsters of every map to life, as play begins.
void spawn(World& world);

class ActingMonster;

/// `watch` lets a monster look out for the party, and may start a fight.
void tick(Engine& engine, void (&watch)(ActingMonster&));

/// Whether a tick would change anything.
bool isBusy(const World& world);

/// Floods along corridors, turns those who hear it, and reports an event::Noise.
void makeNoise(Engine& engine, SectorId source);

void send(Engine& engine, SectorId from, SectorId to);

std::vector<MonsterId> allIn(const World& world, SectorId sector);
std::vector<MonsterId> nearParty(const World& world);
bool canBeReached(const World& world, SectorId from);

/// Whether an enemy is so near that the party cannot rest.
bool threaten(const World& world);

/// Whether someone who talks takes up the sector.
bool hasTalker(const World& world, SectorId sector);

/// Clears the landing of stairs, across which no blow can be struck, unless a talker stands there. The monsters step
/// aside, or else come over to the party's end.
void makeWay(Engine& engine, SectorId landing);

} // namespace kostka::dungeon::monsters
