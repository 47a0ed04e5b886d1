#pragma once

#include "libgame/combat/ring/Encounter.h"

/// What of a fight is put aside, as a party or a prepared encounter.
namespace kostka::combat {

/// Those of one role with their stat blocks and lasting effects, in a fight that has not started.
Encounter partWithRole(Role role, const Encounter& fight);

/// A map with an origin, such as a dungeon's, is kept by whoever made it.
bool hasOwnMap(const Encounter& fight);

} // namespace kostka::combat
