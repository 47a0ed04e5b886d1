#pragma once

#include "libgame/dungeon/play/state/World.h"

namespace kostka::dungeon {

/// An item in the pack that fits a lock on the side ahead, while that side still blocks the party.
std::optional<ItemId> keyForLockAhead(const World& world);

} // namespace kostka::dungeon
