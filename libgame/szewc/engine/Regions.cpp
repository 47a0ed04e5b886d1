#include "libgame/szewc/engine/Regions.h"

#include <algorithm>

namespace kostka::szewc::engine {

Regions::Regions(const Graph& graph)
    : m_graph(graph)
{
    std::array<quint8, Graph::mostEnds> longStrands{};
    for (const Strand& strand : graph.strands()) {
        longStrands[strand.from] += int(strand.isLong());
        longStrands[strand.to] += int(strand.isLong());
    }

    m_leaderOf[ground] = m_leaderOf[nowhere] = ground;
    for (End joint = firstJoint; joint < graph.endCount(); ++joint)
        m_leaderOf[joint] = graph.degreeOf(joint) > 0 && longStrands[joint] < 2 ? joint : ground;

    const auto topOf = [this](End end) {
        while (m_leaderOf[end] != end)
            end = m_leaderOf[end];
        return end;
    };

    for (const Strand& strand : graph.strands()) {
        if (strand.isLong())
            continue;

        const auto [low, high] = std::minmax({topOf(strand.from), topOf(strand.to)});
        if (high == ground)
            ++m_looseMoves;
        else if (low != ground)
            m_leaderOf[high] = low;
    }

    // Flattens the union-find. A joint's leader has a lower number, so it is already final.
    std::array<quint8, Graph::mostEnds> sizes{};
    for (End joint = firstJoint; joint < graph.endCount(); ++joint) {
        m_leaderOf[joint] = m_leaderOf[m_leaderOf[joint]];
        ++sizes[m_leaderOf[joint]];
        if (m_leaderOf[joint] == joint)
            m_leaders[m_count++] = joint;
    }

    for (int index = 1; index < m_count; ++index) {
        if (sizes[m_leaders[index]] > sizes[m_leaders[m_largest]])
            m_largest = index;
    }
}

Graph Regions::at(int index) const
{
    Graph region;
    std::array<End, Graph::mostEnds> renamed{};
    for (End joint = m_leaders[index]; joint < m_graph.endCount(); ++joint) {
        if (m_leaderOf[joint] == m_leaders[index])
            renamed[joint] = region.addJoint();
    }

    for (const Strand& strand : m_graph.strands()) {
        const End from = renamed[strand.from];
        const End to = renamed[strand.to];
        if (from == ground && to == ground)
            continue;

        if (!strand.isLong()) {
            region.add({from, to, strand.boxes, strand.name});
            continue;
        }
        for (const End end : {from, to}) {
            if (end != ground)
                region.add({end, ground, Strand::longChain, strand.name});
        }
    }
    return region;
}

} // namespace kostka::szewc::engine
