#pragma once

#include "libgame/battle/engine/Candidates.h"
#include "libgame/battle/engine/Judge.h"
#include "libgame/battle/engine/Table.h"
#include "libgame/core/Budget.h"
#include "libgame/core/Random.h"

namespace kostka::battle::engine {

/// A search's answer.
struct Finding
{
    Action action;
    int score = 0; ///< the judge's
    int depth = 0; ///< of the last iteration that was finished
    qint64 nodes = 0;
};

/// All that the threads of a search read and never change.
struct Problem
{
    Problem(const Rules& battle, const Terrain& terrain, const Weights& weights);
    Q_DISABLE_COPY_MOVE(Problem)

    const Rules& rules;
    const Evaluation evaluation;
    const Judge judge;
    const Candidates candidates;
};

/// One thread's alpha-beta search, deepened a turn at a time.
/// It tries every move at the root, candidates below, and far from the leaves also the moves that look best.
class Search
{
public:
    static constexpr int deepest = 60;

    /// The clock is read once in some hundred nodes, so its budget must not limit nodes: `mostNodes` does.
    Search(const Problem& problem, Table& table, Meter clock, qint64 mostNodes);

    Finding run(int mostDepth, Random random);

private:
    struct ScoredAction
    {
        Action action;
        int score = 0;
        bool isCandidate = false;
    };

    struct Window
    {
        int alpha = -Judge::infinite;
        int beta = Judge::infinite;
    };

    std::vector<ScoredAction> rootActions(Random random) const;
    void searchRoot(std::vector<ScoredAction>& actions, int depth, Finding& finding);

    /// Scores and windows are those of the side that acts in `state`.
    int search(const State& state, int depth, int ply, Window window);
    int searchActions(const State& state, int depth, int ply, Window window, std::optional<Action> hint);
    int scoreOf(const State& state, Action action, int depth, int ply, Window window);
    int scoreOfLater(const State& state, Action action, int depth, int reduction, int ply, Window window);

    void addBestLooking(ActionList& actions, const State& state, int ply);
    int signOf(const State& state) const;
    void countNode();

    const Problem& m_problem;
    const Rules& m_rules;
    Table& m_table;
    Meter m_clock;
    qint64 m_mostNodes;
    quint64 m_salt = 0;
    qint64 m_nodes = 0;
    bool m_stopped = false;
};

} // namespace kostka::battle::engine
