#pragma once

#include "libgame/core/Random.h"
#include "libgame/szewc/engine/Captures.h"
#include "libgame/szewc/engine/Reduction.h"
#include "libgame/szewc/engine/Solver.h"

namespace kostka::szewc::engine {

/// Spends one move's budget on the best that is within its reach: the exact value, the fight for control, or a move
/// that gives nothing away.
class Strategy
{
public:
    /// The budget must have a limit.
    Strategy(BoundsTable& table, const Budget& budget, std::stop_token stop);

    /// `lead` is the mover's score minus the opponent's.
    Edge move(const Board& board, int lead, Random random);

private:
    bool shouldHandOver(const Graph& rest, int boxesLeft);
    int strandToCut(const Graph& graph, int lead, Random random);
    int fightForControl(const Graph& graph, const Cuts& cuts, double share);

    /// Runs a search on that share of the budget that is left.
    void search(const Graph& graph, double share, const std::function<void(Worker&)>& job);

    /// How far the graph's complexity exceeds the budget, in bits: 0 if the budget could just visit all its positions.
    double excessOf(const Graph& graph) const;

    BoundsTable& m_table;
    Budget m_budget;
    std::stop_token m_stop;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    qint64 m_nodes = 0;
};

} // namespace kostka::szewc::engine
