#pragma once

#include "libgame/dungeon/analysis/OptimisticReach.h"
#include "libgame/dungeon/solver/Relevance.h"

namespace kostka::dungeon::solver {

using analysis::OptimisticReach;

/// Sides that are taken to be open, to find out what stands in the way.
struct OpenSides
{
    std::optional<Location> one;
    bool all = false;
};

/// What might still happen in a game. The world and the relevance must outlive the result.
OptimisticReach reachFrom(const World& world, const Relevance& relevance, const OpenSides& open = {});

} // namespace kostka::dungeon::solver
