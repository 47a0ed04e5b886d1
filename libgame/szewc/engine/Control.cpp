#include "libgame/szewc/engine/Control.h"

#include "libgame/szewc/engine/Key.h"

namespace kostka::szewc::engine {
namespace {

constexpr quint64 loopsSalt = 0xa0761d6478bd642f;

// A box that changes hands changes the lead by two.
constexpr int costOfChain = 2 * Sacrifice::chainHandOver;
constexpr int costOfLoop = 2 * Sacrifice::loopHandOver;

bool touchesGround(const Strand& strand)
{
    return strand.from == ground || strand.to == ground;
}

/// What the estimate gets back at the end, since the controller takes the opponent's last gift whole. With no strand to
/// the ground, the game ends in a loop: either a long one is that gift, or it has three boxes at most.
int savingAtTheEnd(const Graph& graph)
{
    if (std::ranges::any_of(graph.strands(), touchesGround))
        return costOfChain;
    if (std::ranges::all_of(graph.strands(), &Strand::isLong))
        return costOfLoop;
    return costOfChain + costOfLoop - 2 * (Strand::longLoop - 1);
}

/// A strand that can be removed without search: a loop, or one that some largest set of disjoint loops does not use. -1
/// if none is obvious.
int strandToClear(const Graph& graph)
{
    const auto strands = graph.strands();
    End looped = ground;
    int keeper = -1;
    for (int index = 0; index < graph.strandCount(); ++index) {
        if (strands[index].isLoop() || touchesGround(strands[index]))
            return index;
        if (strands[index].from == strands[index].to) {
            looped = strands[index].from;
            keeper = index;
        }
    }

    // If a strand forms a loop at its joint, some best set uses it, so the joint's other strands can go.
    for (int index = 0; index < graph.strandCount() && looped != ground; ++index) {
        if (index != keeper && (strands[index].from == looped || strands[index].to == looped))
            return index;
    }
    return -1;
}

} // namespace

std::optional<int> Control::sureLead(const Graph& graph)
{
    if (graph.strandCount() < 2)
        return std::nullopt;

    int chains = -graph.boxes();
    int loops = 0;
    for (const Strand& strand : graph.strands()) {
        chains += strand.boxes + int(!strand.isLoop());
        loops += int(strand.isLoop());
    }

    const int beforeLoops = graph.boxes() - chains * costOfChain + savingAtTheEnd(graph);
    if (beforeLoops - loops * costOfLoop < 0)
        return std::nullopt;

    const int worth = beforeLoops - mostLoops(graph) * costOfLoop;
    return worth >= 0 ? std::optional(worth) : std::nullopt;
}

int Control::mostLoops(Graph graph)
{
    int plainLoops = 0;
    for (int strand = strandToClear(graph); strand >= 0; strand = strandToClear(graph)) {
        plainLoops += int(graph.strands()[strand].isLoop());
        graph.cut(strand);
    }
    if (graph.strandCount() == 0 || !m_worker.spend())
        return plainLoops;

    const quint64 key = keyOf(graph.skeleton()) ^ loopsSalt;
    if (const auto known = m_worker.table().find(key))
        return plainLoops + known->lower;

    // Of any three strands at a joint, one is in no loop.
    const qint64 nodesBefore = m_worker.nodes();
    const End joint = graph.strands().front().from;
    int most = 0;
    for (int strand = 0, tried = 0; tried < 3; ++strand) {
        if (graph.strands()[strand].from == joint || graph.strands()[strand].to == joint) {
            most = std::max(most, mostLoops(graph.without(strand)));
            ++tried;
        }
    }

    if (!m_worker.isSpent())
        m_worker.table().store(key, {most, most}, m_worker.nodes() - nodesBefore);
    return plainLoops + most;
}

} // namespace kostka::szewc::engine
