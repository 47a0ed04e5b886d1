#pragma once

#include "libgame/battle/Position.h"
#include "libgame/core/Random.h"

/// Computer players that do not look ahead. The battle must not be over.
namespace kostka::battle {

/// The attack that removes the most strength, with wounds breaking ties; else a walk to the enemy nearest by path.
Move greedyMove(const Position& position);

/// Goes for an enemy chosen at random, even past one that it could strike.
Move easyMove(const Position& position, Random random);

} // namespace kostka::battle
