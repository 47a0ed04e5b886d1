#include "libgame/szewc/engine/Graph.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kostka::szewc::engine {
namespace {

End farEnd(const Strand& strand, End near)
{
    return strand.from == near ? strand.to : strand.from;
}

} // namespace

Graph::Graph(const Graph& other)
    : m_strandCount(other.m_strandCount)
    , m_endCount(other.m_endCount)
    , m_boxes(other.m_boxes)
{
    std::copy_n(other.m_strands.begin(), m_strandCount, m_strands.begin());
    std::copy_n(other.m_degrees.begin() + firstJoint, m_endCount - firstJoint, m_degrees.begin() + firstJoint);
}

End Graph::addJoint()
{
    m_degrees[m_endCount] = 0;
    ++m_boxes;
    return End(m_endCount++);
}

void Graph::add(Strand strand)
{
    m_strands[m_strandCount++] = strand;
    m_boxes += strand.boxes;
    for (const End end : {strand.from, strand.to}) {
        if (isJoint(end))
            ++m_degrees[end];
    }
}

Sacrifice Graph::giftOf(int strand) const
{
    const Strand& given = m_strands[strand];
    if (isNoose(given))
        return {given.boxes + 1 + m_strands[stemOf(given.from)].boxes, Sacrifice::chainHandOver};
    if (!given.isLong())
        return {given.boxes};
    return {given.boxes, given.isLoop() ? Sacrifice::loopHandOver : Sacrifice::chainHandOver};
}

void Graph::cut(int strand)
{
    const bool stemFalls = isNoose(m_strands[strand]);
    Strand last = take(strand);
    if (stemFalls) {
        last = take(stemOf(last.from));
        --m_boxes;
    }

    dissolveIfInChain(last.from);
    dissolveIfInChain(last.to);
}

Graph Graph::without(int strand) const
{
    Graph rest = *this;
    rest.cut(strand);
    return rest;
}

Graph Graph::skeleton() const
{
    Graph bare = *this;
    for (int strand = 0; strand < m_strandCount; ++strand)
        bare.m_boxes -= std::exchange(bare.m_strands[strand].boxes, 0);
    return bare;
}

double Graph::complexity() const
{
    // Counts the subsets of strands, minus those that leave exactly one strand at some joint.
    double bits = m_strandCount;
    for (End joint = firstJoint; joint < endCount(); ++joint)
        bits += std::log2(1 - m_degrees[joint] / std::exp2(m_degrees[joint]));
    return bits;
}

/// Whether the strand loops back to a joint that has only one other strand, the stem. Cutting it also gives away the
/// joint and the stem.
bool Graph::isNoose(const Strand& strand) const
{
    return strand.from == strand.to && isJoint(strand.from) && m_degrees[strand.from] == 3;
}

int Graph::stemOf(End joint) const
{
    int index = 0;
    while ((m_strands[index].from == joint) == (m_strands[index].to == joint))
        ++index;
    return index;
}

Strand Graph::take(int strand)
{
    const Strand taken = m_strands[strand];
    m_strands[strand] = m_strands[--m_strandCount];
    m_boxes -= taken.boxes;
    for (const End end : {taken.from, taken.to}) {
        if (isJoint(end))
            --m_degrees[end];
    }
    return taken;
}

/// A joint with two strands left is a box in the middle of one longer strand.
void Graph::dissolveIfInChain(End joint)
{
    if (!isJoint(joint) || m_degrees[joint] != 2)
        return;
    m_degrees[joint] = 0;

    const auto nextAtJoint = [joint](Strand* strand) {
        while (strand->from != joint && strand->to != joint)
            ++strand;
        return strand;
    };

    Strand* one = nextAtJoint(m_strands.data());
    if (one->from == one->to) {
        *one = {nowhere, nowhere, quint8(one->boxes + 1), one->name};
        return;
    }

    Strand* other = nextAtJoint(one + 1);
    *one = {farEnd(*one, joint), farEnd(*other, joint), quint8(one->boxes + other->boxes + 1),
            std::min(one->name, other->name)};
    *other = m_strands[--m_strandCount];
}

} // namespace kostka::szewc::engine
