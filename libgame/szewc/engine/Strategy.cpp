#include "libgame/szewc/engine/Strategy.h"

namespace kostka::szewc::engine {
namespace {

// Beyond these a search has next to no chance, and the user is spared the wait.
constexpr double mostExcessToSolve = 10;
constexpr double mostExcessForControl = 16;

/// The rest covers the work around the searches.
constexpr double wholeShare = 0.95;

/// The cheapest first, and equal ones at random. Among long ones a loop comes early: it costs the controller more.
Cuts cutsByCost(const Graph& graph, Random random)
{
    Cuts cuts = CutOrder().cutsOf(graph);
    random.shuffle(cuts);
    std::ranges::stable_sort(
        cuts, {}, [](const Cut& cut) { return std::pair(cut.gift.isLoony(), cut.gift.boxes - 2 * cut.gift.handOver); });
    return cuts;
}

} // namespace

Strategy::Strategy(BoundsTable& table, const Budget& budget, std::stop_token stop)
    : m_table(table)
    , m_budget(budget)
    , m_stop(std::move(stop))
{}

Edge Strategy::move(const Board& board, int lead, Random random)
{
    const Captures captures(board);
    if (captures.taking && !captures.isTimeToChoose())
        return *captures.taking;

    const Reduction rest(captures.rest);
    if (captures.taking)
        return shouldHandOver(rest.graph, captures.boxesLeft) ? *captures.handOver : *captures.taking;
    return rest.openings[strandToCut(rest.graph, lead, random)];
}

bool Strategy::shouldHandOver(const Graph& rest, int boxesLeft)
{
    FirstAnswer<bool> restIsWorthMoving;
    if (excessOf(rest) <= mostExcessToSolve)
        search(rest, 0.5, [&](Worker& worker) { restIsWorthMoving.offer(Solver(worker).reaches(rest, -boxesLeft)); });
    if (restIsWorthMoving.get())
        return !*restIsWorthMoving.get();

    // The rest is too large to solve, so assume that keeping control is worth the boxes handed over.
    FirstAnswer<bool> losesControl;
    if (excessOf(rest) <= mostExcessForControl)
        search(rest, wholeShare,
               [&](Worker& worker) { losesControl.offer(Nimstring(worker).moverLosesControl(rest)); });
    return losesControl.get().value_or(false);
}

int Strategy::strandToCut(const Graph& graph, int lead, Random random)
{
    const Cuts cuts = cutsByCost(graph, random);
    if (cuts.size() == 1 || excessOf(graph) > mostExcessForControl)
        return cuts.front().strand;

    const bool maySolve = excessOf(graph) <= mostExcessToSolve;
    const int forControl = fightForControl(graph, cuts, maySolve ? 0.4 : wholeShare);
    if (!maySolve)
        return forControl;

    // A proved win will do, if there is no time to find the greatest.
    const int toWin = 1 - lead;
    FirstAnswer<int> perfect;
    FirstAnswer<int> winning;
    search(graph, wholeShare, [&](Worker& worker) {
        const Proof proof = Solver(worker).solve(graph, toWin);
        if (proof.isComplete())
            perfect.offer(proof.strand);
        else if (proof.value.lower >= toWin)
            winning.offer(proof.strand);
    });
    return perfect.get().value_or(winning.get().value_or(forControl));
}

/// The cheapest cut that wins control. Failing that, the cheapest that is not known to lose it, if that is no dearer
/// than any other.
int Strategy::fightForControl(const Graph& graph, const Cuts& cuts, double share)
{
    FirstAnswer<int> winning;
    FirstAnswer<int> undecided;
    search(graph, share, [&](Worker& worker) {
        Nimstring nimstring(worker);
        for (const Cut& cut : cuts) {
            if (cut.gift.isLoony())
                return;

            const auto wins = nimstring.moverLosesControl(graph.without(cut.strand));
            if (!wins && cut.gift.boxes == cuts.front().gift.boxes)
                undecided.offer(cut.strand);
            if (wins == true)
                winning.offer(cut.strand);
            if (wins != false)
                return;
        }
    });
    return winning.get().value_or(undecided.get().value_or(cuts.front().strand));
}

void Strategy::search(const Graph& graph, double share, const std::function<void(Worker&)>& job)
{
    using namespace std::chrono;

    Budget part = m_budget;
    if (part.time)
        part.time = duration_cast<milliseconds>((*part.time - (steady_clock::now() - m_start)) * share);
    if (part.nodes)
        part.nodes = qint64(double(*part.nodes - m_nodes) * share);

    m_nodes += runThreadTeam(m_table, graph, part, m_stop, job);
}

double Strategy::excessOf(const Graph& graph) const
{
    return graph.complexity() - bitsWithin(m_budget);
}

} // namespace kostka::szewc::engine
