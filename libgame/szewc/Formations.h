#pragma once

#include "libgame/szewc/Board.h"

namespace kostka::szewc {

/// A corridor as a player thinks of it.
struct Formation
{
    enum class Kind { Chain, Loop, Opened };

    Kind kind = Kind::Chain;
    std::vector<Box> boxes; ///< in their order along it

    int length() const { return int(boxes.size()); }

    /// Whoever takes a long one can always hand its end back, and so keep control.
    bool isLong() const { return kind == Kind::Loop || length() >= 3; }
};

/// Each open box with one or two free edges is in exactly one. The longest come first.
std::vector<Formation> formationsOf(const Board& board);

} // namespace kostka::szewc
