#pragma once

#include "libgame/battle/Position.h"

namespace kostka::battle {

/// The hexes on which `enemy` could hit the acting stack if it ended its turn there, and nobody else moved.
HexSet threatenedBy(const Position& position, StackId enemy);

/// The same for all enemies that fight at close quarters. Those that shoot would cover the whole field.
HexSet threatenedAtCloseQuarters(const Position& position);

/// The enemies that could hit the acting stack after this legal move, if nobody else moved.
std::vector<StackId> threatsAfter(const Position& position, const Move& move);

} // namespace kostka::battle
