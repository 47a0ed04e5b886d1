#pragma once

#include "libgame/szewc/engine/Graph.h"

#include <QVarLengthArray>

namespace kostka::szewc::engine {

/// A move in a graph.
struct Cut
{
    int strand;
    Sacrifice gift;
    qint64 promise;
};

using Cuts = QVarLengthArray<Cut, 48>;

/// Puts a graph's moves in the order in which a search should try them, and learns from those that succeed.
class CutOrder
{
public:
    /// Loony moves, which let the opponent choose who moves next, come last. Dominated moves are left out.
    Cuts cutsOf(const Graph& graph) const;

    void reward(const Graph& graph, int strand);

private:
    std::array<qint64, Graph::mostStrands> m_merits{}; ///< by the name of a strand
};

} // namespace kostka::szewc::engine
