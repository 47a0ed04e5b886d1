#pragma once

#include "libgame/szewc/BoardMaking.h"
#include "libgame/szewc/Tally.h"
#include "libgame/szewc/ThinkingTime.h"

namespace kostka::szewc {

/// How fast the computer plays against itself.
enum class Pace { Slow, Normal, Fast, Instant };

/// What the tab remembers from one start to the next.
struct SzewcOptions
{
    SzewcSeats seats;
    BoardRecipe recipe;
    ThinkingTime thinking;
    Pace pace = Pace::Normal;
    bool showsChains = false;
    bool showsValues = false;
    bool suitsColourBlind = false;
    Tally tally;

    static Description<SzewcOptions> describe();
    bool operator==(const SzewcOptions&) const = default;
};

} // namespace kostka::szewc
