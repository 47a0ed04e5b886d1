#pragma once

#include "libgame/battle/Scenario.h"

namespace kostka::battle {

/// Five scouts, who reach everything, against nine.
inline Scenario scoutsDuel()
{
    return {.unitTypes = {{"Scouts", "german-infantry", {10, 4, 10, 28}}},
            .stacks = {{Faction::Soviet, {}, 5, 4}, {Faction::German, {}, 9, 4}}};
}

} // namespace kostka::battle
