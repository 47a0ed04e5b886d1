#pragma once

#include "libgame/core/Dice.h"

/// Arithmetic on dice. It fails only if the result has more dice than a roll may.
namespace kostka::combat {

/// "8d6" and "2d6+1" make "10d6+1".
Result<Dice> sumOf(const Dice& one, const Dice& other, int timesOther = 1);

/// "2d6+4" makes "4d6+4".
Result<Dice> withDiceTwice(const Dice& dice);

/// As if every die were kept.
double averageOf(const Dice& dice);

} // namespace kostka::combat
