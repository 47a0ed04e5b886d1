#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

/// Lasting effects. In a fight the ring of turns times them, and otherwise ticks do. addEffect(), declared in
/// Fighting.h, is also defined here.
namespace kostka::dungeon::fight {

// The bearer is on the ring.
void putEffectsOnRing(World& world, Someone who);
void takeEffectsOffRing(World& world, Someone who);

/// Ends the effects that the ring has ended, and notes how many rounds the others have left.
void followRing(Engine& engine);

/// An effect that hurts or heals has the turn.
void playEffect(Engine& engine, combat::EffectId id);

/// One tick outside a fight.
void ageEffects(Engine& engine);
bool anyEffectLasts(const World& world);

} // namespace kostka::dungeon::fight
