#include "libgame/szewc/engine/Key.h"

#include <algorithm>

namespace kostka::szewc::engine {
namespace {

constexpr quint64 scrambled(quint64 bits)
{
    bits = (bits ^ bits >> 32) * 0xbf58476d1ce4e5b9;
    return bits ^ bits >> 29;
}

constexpr auto lengthWeights = [] {
    std::array<quint64, Graph::mostEnds> weights{};
    quint64 weight = 0;
    for (quint64& each : weights) {
        weight = scrambled(scrambled(weight + 0x9e3779b97f4a7c15));
        each = weight | 1;
    }
    return weights;
}();

/// Colour refinement: gives each joint a hash that depends only on its surroundings.
class Colouring
{
public:
    explicit Colouring(const Graph& graph)
        : m_graph(graph)
    {
        m_colours[ground] = 0x94d049bb133111eb;
        m_colours[nowhere] = 0xd6e8feb86659fd93;
        for (End joint = firstJoint; joint < graph.endCount(); ++joint) {
            m_colours[joint] = lengthWeights[graph.degreeOf(joint)];
            m_joints[m_jointCount] = joint;
            m_jointCount += int(graph.degreeOf(joint) > 0);
        }
    }

    /// Mixes into each colour the colours of the neighbours, and the lengths of the strands to them.
    void refine()
    {
        std::array<quint64, Graph::mostEnds> sums;
        std::copy_n(m_colours.begin(), m_graph.endCount(), sums.begin());
        for (const Strand& strand : m_graph.strands()) {
            sums[strand.from] += m_colours[strand.to] * lengthWeights[strand.boxes];
            sums[strand.to] += m_colours[strand.from] * lengthWeights[strand.boxes];
        }
        for (const End joint : joints())
            m_colours[joint] = scrambled(sums[joint]);
    }

    /// Of the joints that share a colour with another, one with the lowest. `ground` if there is none.
    End findTwin() const
    {
        constexpr int slotBits = 8;
        std::array<End, 1 << slotBits> seen{};

        End twin = ground;
        for (const End joint : joints()) {
            auto slot = quint8(m_colours[joint] >> (64 - slotBits));
            while (seen[slot] != ground && m_colours[seen[slot]] != m_colours[joint])
                ++slot;

            if (seen[slot] != ground && (twin == ground || m_colours[joint] < m_colours[twin]))
                twin = joint;
            seen[slot] = joint;
        }
        return twin;
    }

    void singleOut(End joint) { m_colours[joint] = scrambled(m_colours[joint] + 1); }

    /// With all colours different, this describes the whole graph.
    quint64 key() const
    {
        quint64 sum = 0;
        for (const Strand& strand : m_graph.strands())
            sum += scrambled((m_colours[strand.from] + m_colours[strand.to]) * lengthWeights[strand.boxes]);
        return scrambled(sum);
    }

private:
    std::span<const End> joints() const { return {m_joints.data(), size_t(m_jointCount)}; }

    const Graph& m_graph;
    std::array<quint64, Graph::mostEnds> m_colours;
    std::array<End, Graph::mostEnds> m_joints;
    int m_jointCount = 0;
};

} // namespace

quint64 keyOf(const Graph& graph)
{
    Colouring colouring(graph);
    colouring.refine();
    colouring.refine();

    // Refinement alone cannot tell some regular graphs apart, so joints of equal colour are recoloured one at a time
    // until all differ.
    for (End twin = colouring.findTwin(); twin != ground; twin = colouring.findTwin()) {
        colouring.singleOut(twin);
        colouring.refine();
    }
    return colouring.key();
}

} // namespace kostka::szewc::engine
