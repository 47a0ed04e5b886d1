#pragma once

#include "libgame/combat/creature/Creature.h"

/// Moves a stat block from one challenge rating of the fifth edition to another.
namespace kostka::combat {

/// As a number: 1/4 is 0.25.
double valueOf(Challenge rating);

/// 0, 1/8, 1/4, 1/2, and 1 to 30.
const QList<Challenge>& usualRatings();

/// Its hit points, hit dice, armour class, attack bonuses, DCs and damage change as those of a typical creature do
/// between the two ratings, in its texts too. One with no rating only gets one.
Creature scaledTo(Creature creature, Challenge rating);

/// Its hit dice follow.
Creature withHitPointsTimes(Creature creature, double factor);

/// A nameless creature with one attack, and the figures that are typical of the rating.
Creature typicalCreature(Challenge rating);

} // namespace kostka::combat
