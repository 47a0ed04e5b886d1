#pragma once

#include "libgame/dungeon/play/Playthrough.h"

#include <set>

namespace kostka::test {

/// The truth about a tiny dungeon, found by trying every single move at every single tick.
/// It shares nothing with the solver but the rules.
struct BruteForce
{
    enum class Drops { Anywhere, OnPlates };

    bool canFinish = false;
    bool hasDeadEnd = false;             ///< looked for only with drops on plates
    std::set<dungeon::SectorId> stoodIn; ///< with drops anywhere, only until an ending is found

    /// Empty if there are more states than that.
    static std::optional<BruteForce> of(const dungeon::Playthrough& game, Drops drops, size_t mostStates);
};

} // namespace kostka::test
