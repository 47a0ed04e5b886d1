#pragma once

#include "libgame/battle/Scenario.h"

namespace kostka::battle {

/// Five scouts, who reach everything, against nine.
inline Scenario scoutsDuel()
{
    return {.unitTypes = {{"Scouts", "german-infantry", {10, 4, 10, 28}}},
            .stacks = {{Side::Soviet, {}, 5, 4}, {Side::German, {}, 9, 4}}};
}

} // namespace kostka::battle
