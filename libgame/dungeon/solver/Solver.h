#pragma once

#include "libgame/core/Budget.h"
#include "libgame/dungeon/solver/Walkthrough.h"

namespace kostka::dungeon::solver {

struct SolverOptions
{
    Budget budget; ///< a node is one macro move
    Random random; ///< of the game
    std::stop_token stop;

    /// Called now and then on the thread of the search, with the number of states so far.
    std::function<void(qint64 states)> onProgress;
};

enum class Verdict { Finishable, Unfinishable, Undecided };

struct Solution
{
    Verdict verdict = Verdict::Undecided;
    Text summary;
    QList<Text> assumptions;
    qint64 states = 0;

    Walkthrough walkthrough;                             ///< if it is finishable
    std::vector<MacroMove> macroMoves;                   ///< of the walkthrough
    WeightSources weightSources = WeightSources::AtHand; ///< in the walkthrough
    QList<Finding> obstacles;
    QList<Finding> hindrances; ///< why it is undecided
    QList<Location> cutOff;    ///< the sectors that can never be reached, whatever the verdict
};

/// Can the adventure be finished in a peaceful game? Any thread may ask. Fails if it has no start.
Result<Solution> solve(const Adventure& adventure, const SolverOptions& solverOptions = {});
/// Whether a game that is under way can still be finished. `relevance` is that of its beginning.
Verdict verdictFrom(const Playthrough& game, const Relevance& relevance, const SolverOptions& solverOptions);

} // namespace kostka::dungeon::solver
