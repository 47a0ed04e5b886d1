#pragma once

#include "libgame/szewc/engine/Nimstring.h"

namespace kostka::szewc::engine {

/// What has been proved about a graph's value.
struct Proof
{
    Bounds value;
    std::optional<int> strand; ///< cutting it gets at least the lower bound

    bool isComplete() const { return value.isExact() && strand; }
};

/// Finds exact values, by alpha-beta searches that each answer "does the mover get this much?".
class Solver
{
public:
    explicit Solver(Worker& worker)
        : m_worker(worker)
        , m_nimstring(worker)
    {}

    /// Tests `target` first, and then narrows the bounds on the value while the budget lasts.
    Proof solve(const Graph& graph, int target);

    /// Empty if the budget ran out.
    std::optional<bool> reaches(const Graph& graph, int target);

private:
    struct Outcome
    {
        int bound;
        int strand;
    };

    // Each gives a lower bound of the value if that reaches the target, and else an upper bound below the target.
    int bound(const Graph& graph, quint64 key, int target);
    Outcome boundOfBestCut(const Graph& graph, quint64 key, int target);
    int boundOfLoonyCut(const Graph& graph, const Cut& cut, int target);

    void narrowByControl(const Graph& graph, Bounds& known);

    Worker& m_worker;
    Nimstring m_nimstring;
    CutOrder m_order;
};

} // namespace kostka::szewc::engine
