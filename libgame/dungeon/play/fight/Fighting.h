#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

/// What the engine asks of fights, spells and lasting effects.
/// After a refusal the world is put back as it was, so these may fail halfway. Heroes that they are given exist.
namespace kostka::dungeon::fight {

/// Once a tick, after the monsters: their turns in a fight, and the passing of lasting effects outside one.
/// Before a move that takes a turn, ticks pass until a hero has the turn or the fight is over.
void tick(Engine& engine);

/// Whether a tick would change anything.
bool isBusy(const World& world);

/// The acting hero has spent the turn on a step or an item. Only called in a fight.
void spendTurn(Engine& engine);

// These end the hero's turn themselves, and may be called outside a fight.

/// With no monster in reach it strikes the wall ahead, or in a fight is refused.
Result<> attack(Engine& engine, HeroId hero, std::optional<MonsterId> target);
Result<> cast(Engine& engine, HeroId hero, ScriptId spell, std::optional<Someone> target);

/// From a wand, scroll or potion: it costs the hero no mana, and does not end the turn.
Result<> castFromItem(Engine& engine, HeroId hero, ScriptId spell, std::optional<Someone> target);

void addEffect(Engine& engine, Someone who, const script::TimedEffect& effect);

} // namespace kostka::dungeon::fight
