#pragma once

#include "libgame/battle/engine/AlphaBetaSearch.h"

#include <memory>

namespace kostka::battle::engine {

/// Runs searches on several threads, and keeps what outlasts one of them.
class SearchEngine
{
public:
    explicit SearchEngine(const Weights& weights = tunedWeights);

    /// The battle must not be over, and the budget must have a limit.
    SearchResult think(const SearchRules& rules, Random random, const Budget& budget, const std::stop_token& stop = {},
                       int mostDepth = AlphaBetaSearch::deepest);

private:
    Weights m_weights;
    std::unique_ptr<Terrain> m_terrain = std::make_unique<Terrain>();
    TranspositionTable m_table;
};

} // namespace kostka::battle::engine
