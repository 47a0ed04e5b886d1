#pragma once

#include "libgame/battle/engine/Search.h"

#include <memory>

namespace kostka::battle::engine {

/// Runs searches on several threads, and keeps what outlasts one of them.
class Engine
{
public:
    explicit Engine(const Weights& weights = tunedWeights);

    /// The battle must not be over, and the budget must have a limit.
    Finding think(const Rules& rules, Random random, const Budget& budget, const std::stop_token& stop = {},
                  int mostDepth = Search::deepest);

private:
    Weights m_weights;
    std::unique_ptr<Terrain> m_terrain = std::make_unique<Terrain>();
    Table m_table;
};

} // namespace kostka::battle::engine
