#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon::fight {

/// How many squares away its target may be. The caster's own side is always within it.
int rangeOf(const script::Compiled& spell);

bool isAimedAtEnemies(const script::Compiled& spell);

/// Of the first harm that its script may do; None if it does none.
script::Element elementOf(const script::Compiled& spell);

/// Of the caster's own side: the party, or the monsters in the fight.
std::vector<Someone> alliesOf(const World& world, Someone caster);

/// Whom it reaches. `chosen` is the enemy that it is aimed at, or the ally; with no ally chosen, the worst hurt.
std::vector<Someone> targetsOf(const World& world, const script::Compiled& spell, Someone caster,
                               std::optional<Someone> chosen);

/// Runs the script, and adds `bonus` to what it hurts or heals at once. Paying for it is the caller's business.
void runSpell(Engine& engine, const script::Compiled& spell, Someone caster, const std::vector<Someone>& targets,
              int bonus = 0);

} // namespace kostka::dungeon::fight
