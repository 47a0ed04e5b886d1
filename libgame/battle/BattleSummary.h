#pragma once

#include "libgame/battle/Battle.h"

namespace kostka::battle {

/// A battle so far, summed up for its report.
struct BattleSummary
{
    struct Moment
    {
        int round = 1;
        int soviet = 0;
        int german = 0;

        int strengthOf(Faction side) const { return side == Faction::Soviet ? soviet : german; }
    };

    struct Totals
    {
        int unitsAtStart = 0;
        int damage = 0; ///< that it dealt; what a target had no hit points for does not count
        int kills = 0;
    };

    std::vector<Moment> moments; ///< the start, and one after each move
    std::vector<Totals> stacks;  ///< by StackId

    static BattleSummary of(const Battle& battle);
};

} // namespace kostka::battle
