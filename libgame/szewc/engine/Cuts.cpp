#include "libgame/szewc/engine/Cuts.h"

#include <algorithm>
#include <utility>

namespace kostka::szewc::engine {
namespace {

// Weights for ordering moves. A cut that joins chains comes first, because it leaves the least to search.
constexpr int promiseOfJoining = 4;
constexpr int mostPromiseOfLength = 2;
constexpr int promiseOfCrossing = 2;
constexpr int promiseOfGivenBox = -2;
constexpr int promiseOfLoonyBox = -100;

/// Large, so that the history heuristic (`m_merits`) only breaks ties.
constexpr qint64 weightOfPromise = qint64(1) << 40;

/// Drops moves that need no search. Among the strands from one joint to the ground, it keeps one of each short length,
/// and only the shortest long one. It does the same among loops.
void dropDominated(Cuts& cuts, const Graph& graph)
{
    std::array<quint8, Graph::mostEnds> kindsSeen{};
    cuts.removeIf([&](const Cut& cut) {
        const Strand& strand = graph.strands()[cut.strand];
        if (isJoint(strand.from) && isJoint(strand.to))
            return false;

        const int kind = 1 << (strand.isLong() ? Strand::longLoop : strand.boxes);
        quint8& seen = kindsSeen[std::max(strand.from, strand.to)];
        return (std::exchange(seen, seen | kind) & kind) != 0;
    });
}

} // namespace

Cuts CutOrder::cutsOf(const Graph& graph) const
{
    std::array<quint8, Graph::mostEnds> boxesAround{};
    for (const Strand& strand : graph.strands()) {
        boxesAround[strand.from] += strand.boxes;
        boxesAround[strand.to] += strand.boxes;
    }

    const auto promiseAt = [&](End end, const Strand& strand) {
        if (!isJoint(end))
            return 0;
        if (graph.degreeOf(end) > 3)
            return promiseOfCrossing;
        return promiseOfJoining + std::min(boxesAround[end] - strand.boxes, mostPromiseOfLength);
    };

    Cuts cuts;
    for (int index = 0; index < graph.strandCount(); ++index) {
        const Strand& strand = graph.strands()[index];
        const Sacrifice gift = graph.giftOf(index);
        const int promise = promiseAt(strand.from, strand) + promiseAt(strand.to, strand) +
                            gift.boxes * (gift.isLoony() ? promiseOfLoonyBox : promiseOfGivenBox);
        cuts.append({index, gift, promise * weightOfPromise + m_merits[strand.name]});
    }

    // The order is total, so that a search is the same with every standard library.
    std::ranges::sort(cuts, [](const Cut& one, const Cut& other) {
        return one.promise != other.promise ? one.promise > other.promise : one.strand < other.strand;
    });
    dropDominated(cuts, graph);
    return cuts;
}

void CutOrder::reward(const Graph& graph, int strand)
{
    constexpr int mostBits = 20;
    m_merits[graph.strands()[strand].name] += 1 << std::min(graph.strandCount() / 2, mostBits);
}

} // namespace kostka::szewc::engine
