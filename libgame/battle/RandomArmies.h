#pragma once

#include "libgame/battle/Scenario.h"
#include "libgame/core/Random.h"

namespace kostka::battle {

/// How one army compares with the other.
enum class Odds { Equal, Superior, Outnumbered };

/// The scenario with both armies drawn anew from its unit types; `odds` are those of `side`.
/// As in the original, the balance is only a rough one. A valid scenario stays valid.
Scenario withRandomArmies(Scenario scenario, Odds odds, Random random, Faction side = Faction::Soviet);

/// A field, unit types and equal armies, all drawn at random, to measure players on. Nothing in it has a name.
Scenario randomScenario(Random random);

/// What a unit costs when armies are balanced: its strength, and more if it shoots.
double priceOf(const Figures& figures);

} // namespace kostka::battle
