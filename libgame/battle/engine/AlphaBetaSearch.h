#pragma once

#include "libgame/battle/engine/Candidates.h"
#include "libgame/battle/engine/PositionScorer.h"
#include "libgame/battle/engine/TranspositionTable.h"
#include "libgame/core/Budget.h"
#include "libgame/core/Random.h"

namespace kostka::battle::engine {

/// A search's answer.
struct SearchResult
{
    SearchMove action;
    int score = 0; ///< as the PositionScorer counts it
    int depth = 0; ///< of the last iteration that was finished
    qint64 nodes = 0;
};

/// All that the threads of a search read and never change.
struct SearchTask
{
    SearchTask(const SearchRules& battle, const Terrain& terrain, const Weights& weights);
    Q_DISABLE_COPY_MOVE(SearchTask)

    const SearchRules& rules;
    const Evaluation evaluation;
    const PositionScorer scorer;
    const Candidates candidates;
};

/// One thread's alpha-beta search, deepened a turn at a time.
/// It tries every move at the root, candidates below, and far from the leaves also the moves that look best.
class AlphaBetaSearch
{
public:
    static constexpr int deepest = 60;

    /// The clock is read once in some hundred nodes, so its budget must not limit nodes: `mostNodes` does.
    AlphaBetaSearch(const SearchTask& task, TranspositionTable& table, NodeCounter clock, qint64 mostNodes);

    SearchResult run(int mostDepth, Random random);

private:
    struct ScoredAction
    {
        SearchMove action;
        int score = 0;
        bool isCandidate = false;
    };

    struct Window
    {
        int alpha = -PositionScorer::infinite;
        int beta = PositionScorer::infinite;
    };

    std::vector<ScoredAction> rootActions(Random random) const;
    void searchRoot(std::vector<ScoredAction>& actions, int depth, SearchResult& finding);

    /// Scores and windows are those of the side that acts in `state`.
    int search(const SearchState& state, int depth, int ply, Window window);
    int searchActions(const SearchState& state, int depth, int ply, Window window, std::optional<SearchMove> hint);
    int scoreOf(const SearchState& state, SearchMove action, int depth, int ply, Window window);
    int scoreOfLater(const SearchState& state, SearchMove action, int depth, int reduction, int ply, Window window);

    void addBestLooking(SearchMoveList& actions, const SearchState& state, int ply);
    int signOf(const SearchState& state) const;
    void countNode();

    const SearchTask& m_task;
    const SearchRules& m_rules;
    TranspositionTable& m_table;
    NodeCounter m_clock;
    qint64 m_mostNodes;
    quint64 m_salt = 0;
    qint64 m_nodes = 0;
    bool m_stopped = false;
};

} // namespace kostka::battle::engine
