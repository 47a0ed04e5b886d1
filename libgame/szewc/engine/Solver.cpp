#include "libgame/szewc/engine/Solver.h"

#include "libgame/szewc/engine/Control.h"
#include "libgame/szewc/engine/Key.h"

#include <climits>

namespace kostka::szewc::engine {
namespace {

/// With fewer strands, looking all moves up first costs more than it saves.
constexpr int fewestStrandsToLookAhead = 13;

/// The highest possible value up to `value`: a value has the same parity as the number of boxes.
int possibleValueUpTo(int value, const Graph& graph)
{
    return value - ((value ^ graph.boxes()) & 1);
}

} // namespace

Proof Solver::solve(const Graph& graph, int target)
{
    const quint64 key = keyOf(graph);
    Proof proof{{-graph.boxes(), graph.boxes()}};
    narrowByControl(graph, proof.value);

    while (graph.strandCount() > 0 && !proof.isComplete()) {
        target = std::clamp(target, proof.value.lower + int(proof.strand.has_value()), proof.value.upper);
        const Outcome outcome = boundOfBestCut(graph, key, target);
        if (m_worker.isSpent())
            break;

        if (outcome.bound >= target) {
            proof.value.lower = outcome.bound;
            proof.strand = outcome.strand;
        } else {
            proof.value.upper = outcome.bound;
        }
    }
    return proof;
}

std::optional<bool> Solver::reaches(const Graph& graph, int target)
{
    const bool isReached = bound(graph, keyOf(graph), target) >= target;
    return m_worker.isSpent() ? std::nullopt : std::optional(isReached);
}

int Solver::bound(const Graph& graph, quint64 key, int target)
{
    // 1. The answer may be plain: the last strand goes to the opponent whole.
    Bounds known{-graph.boxes(), graph.boxes()};
    if (known.lower >= target || graph.strandCount() == 1)
        return known.lower;
    if (known.upper < target || !m_worker.spend())
        return known.upper;

    // 2. It may be in the table.
    const auto isOpen = [&] { return known.lower < target && target <= known.upper; };
    const auto answer = [&] { return known.lower >= target ? known.lower : known.upper; };
    known = m_worker.table().find(key).value_or(known);
    if (!isOpen())
        return answer();

    // 3. Who has control may settle it.
    const qint64 nodesBefore = m_worker.nodes();
    narrowByControl(graph, known);

    // 4. Or else the moves must be searched.
    if (isOpen()) {
        const int found = boundOfBestCut(graph, key, target).bound;
        (found >= target ? known.lower : known.upper) = found;
    }

    if (!m_worker.isSpent())
        m_worker.table().store(key, known, m_worker.nodes() - nodesBefore);
    return answer();
}

Solver::Outcome Solver::boundOfBestCut(const Graph& graph, quint64 key, int target)
{
    const Cuts cuts = m_order.cutsOf(graph);

    // Enhanced transposition cutoff: look all moves up in the table first, since one may already be good enough.
    QVarLengthArray<quint64, 48> keys;
    for (const Cut& cut : cuts) {
        if (cut.gift.isLoony() || graph.strandCount() < fewestStrandsToLookAhead)
            break;
        keys.append(keyOf(graph.without(cut.strand)));
        m_worker.table().expect(keys.last());
    }
    for (int index = 0; index < keys.size(); ++index) {
        const Cut& cut = cuts[index];
        if (const auto rest = m_worker.table().find(keys[index]); rest && -cut.gift.boxes - rest->upper >= target)
            return {-cut.gift.boxes - rest->upper, cut.strand};
    }

    const auto boundOfCut = [&](int index) {
        const Cut& cut = cuts[index];
        if (cut.gift.isLoony())
            return boundOfLoonyCut(graph, cut, target);

        const Graph rest = graph.without(cut.strand);
        const quint64 keyOfRest = index < keys.size() ? keys[index] : keyOf(rest);
        return -cut.gift.boxes - bound(rest, keyOfRest, 1 - target - cut.gift.boxes);
    };

    Outcome best{INT_MIN, 0};
    const bool isReached = m_worker.anyMove(key, int(cuts.size()), [&](int index) {
        if (const int found = boundOfCut(index); found > best.bound)
            best = {found, cuts[index].strand};
        return best.bound >= target;
    });

    if (m_worker.isSpent())
        return {};
    if (isReached)
        m_order.reward(graph, best.strand);
    return best;
}

int Solver::boundOfLoonyCut(const Graph& graph, const Cut& cut, int target)
{
    const auto [given, handOver] = cut.gift;

    // The opponent may take all and move, or hand over the last boxes, and so gets at least the mean of the two.
    const int ceiling = possibleValueUpTo(handOver - given, graph);
    if (ceiling < target)
        return ceiling;

    const Graph rest = graph.without(cut.strand);
    const quint64 key = keyOf(rest);
    if (const auto known = m_worker.table().find(key); known && -given - known->lower < target)
        return -given - known->lower;

    const int gainIfHandedOver = 2 * handOver - given;
    const int ifHandedOver = gainIfHandedOver + bound(rest, key, target - gainIfHandedOver);
    if (ifHandedOver < target)
        return ifHandedOver;

    const int ifAllTaken = -given - bound(rest, key, 1 - target - given);
    return std::min(ifAllTaken, ifHandedOver);
}

void Solver::narrowByControl(const Graph& graph, Bounds& known)
{
    const auto worth = Control(m_worker).sureLead(graph);
    const auto loses = worth ? m_nimstring.moverLosesControl(graph) : std::nullopt;
    if (!loses)
        return;

    if (*loses)
        known.upper = std::min(known.upper, -*worth);
    else
        known.lower = std::max(known.lower, *worth);
}

} // namespace kostka::szewc::engine
