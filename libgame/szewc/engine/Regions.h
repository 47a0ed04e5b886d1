#pragma once

#include "libgame/szewc/engine/Graph.h"

namespace kostka::szewc::engine {

/// The parts of a graph that cannot affect each other as long as nobody opens a long chain. A long chain stays long
/// whatever joins it, so it separates its two ends as the border would. So does a joint between two long chains.
class Regions
{
public:
    /// The graph must outlive this.
    explicit Regions(const Graph& graph);

    /// Short strands that touch no region. Each is one move.
    int looseMoves() const { return m_looseMoves; }

    int count() const { return m_count; }
    int largest() const { return m_largest; }

    /// In it, every long chain has three boxes and leads to the ground.
    Graph at(int index) const;

private:
    const Graph& m_graph;
    std::array<End, Graph::mostEnds> m_leaderOf; ///< the joint that stands for an end's region, or `ground`
    std::array<End, Graph::mostEnds> m_leaders;
    int m_count = 0;
    int m_largest = 0;
    int m_looseMoves = 0;
};

} // namespace kostka::szewc::engine
