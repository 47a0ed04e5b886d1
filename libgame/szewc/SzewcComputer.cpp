#include "libgame/szewc/SzewcComputer.h"

#include "libgame/szewc/ClassicPlayer.h"
#include "libgame/szewc/Corridors.h"
#include "libgame/szewc/engine/Strategy.h"

namespace kostka::szewc {
namespace {

/// Takes every box, never looks ahead, and now and then does not look at all.
Edge easyMove(const Board& board, Random random)
{
    constexpr int movesPerSlip = 5;

    if (const auto corridors = corridorsToTake(board); !corridors.empty())
        return corridors.front().edges.front();

    std::vector<Edge> edges = neutralEdges(board);
    if (edges.empty() || random.below(movesPerSlip) == 0)
        edges = board.freeEdges();
    return edges[random.below(int(edges.size()))];
}

Budget budgetOf(Level level, Budget budget)
{
    constexpr qint64 nodesOfStrong = 1000;

    if (!budget.time && !budget.nodes)
        budget.time = std::chrono::seconds(1);
    if (level == Level::Strong)
        budget.nodes = std::min(budget.nodes.value_or(nodesOfStrong), nodesOfStrong);
    return budget;
}

} // namespace

struct SzewcComputer::BoundsTables
{
    // The strong level has a table of its own. Otherwise it would gain from what the best level or an analysis has
    // proved.
    engine::BoundsTable table;
    engine::BoundsTable tableOfStrong;
};

SzewcComputer::SzewcComputer()
    : m_memory(std::make_unique<BoundsTables>())
{}

SzewcComputer::~SzewcComputer() = default;

Edge SzewcComputer::move(const Board& board, Level level, int lead, Random random, const Budget& budget,
                         const std::stop_token& stop)
{
    Q_ASSERT(!board.isFull());

    if (level == Level::Easy)
        return easyMove(board, random);
    if (level == Level::Classic)
        return classicMove(board, random, budget, stop);

    engine::BoundsTable& table = level == Level::Best ? m_memory->table : m_memory->tableOfStrong;
    return engine::Strategy(table, budgetOf(level, budget), stop).move(board, lead, random);
}

std::optional<PositionValue> SzewcComputer::solve(const Board& board, const Budget& budget, const std::stop_token& stop)
{
    Q_ASSERT(!board.isFull());

    const engine::Captures captures(board);
    if (captures.rest.isFull())
        return PositionValue{captures.boxes, *captures.taking};

    const engine::Reduction rest(captures.rest);
    engine::FirstAnswer<engine::Proof> answer;
    runThreadTeam(m_memory->table, rest.graph, budget, stop, [&](engine::Worker& worker) {
        if (const engine::Proof proof = engine::Solver(worker).solve(rest.graph, 0); proof.isComplete())
            answer.offer(proof);
    });
    if (!answer.get())
        return std::nullopt;

    const int valueOfRest = answer.get()->value.lower;
    if (captures.isTimeToChoose() && captures.prefersHandOver(valueOfRest))
        return PositionValue{captures.value(valueOfRest), *captures.handOver};
    return PositionValue{captures.value(valueOfRest), captures.taking.value_or(rest.openings[*answer.get()->strand])};
}

std::optional<int> SzewcComputer::valueOfMove(const Board& board, Edge edge, const Budget& budget,
                                              const std::stop_token& stop)
{
    Board next = board;
    const int closed = next.draw(edge);
    if (next.isFull())
        return closed;

    const auto solution = solve(next, budget, stop);
    if (!solution)
        return std::nullopt;
    return closed > 0 ? closed + solution->value : -solution->value;
}

} // namespace kostka::szewc
