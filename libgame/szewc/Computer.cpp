#include "libgame/szewc/Computer.h"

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

struct Computer::Memory
{
    // Strong has a table of its own, or it would grow stronger with all that Best or an analysis has proved.
    engine::Table table;
    engine::Table tableOfStrong;
};

Computer::Computer()
    : m_memory(std::make_unique<Memory>())
{}

Computer::~Computer() = default;

Edge Computer::move(const Board& board, Level level, int lead, Random random, const Budget& budget,
                    const std::stop_token& stop)
{
    Q_ASSERT(!board.isFull());

    if (level == Level::Easy)
        return easyMove(board, random);
    if (level == Level::Classic)
        return classicMove(board, random, budget, stop);

    engine::Table& table = level == Level::Best ? m_memory->table : m_memory->tableOfStrong;
    return engine::Strategy(table, budgetOf(level, budget), stop).move(board, lead, random);
}

std::optional<Solution> Computer::solve(const Board& board, const Budget& budget, const std::stop_token& stop)
{
    Q_ASSERT(!board.isFull());

    const engine::Harvest harvest(board);
    if (harvest.rest.isFull())
        return Solution{harvest.boxes, *harvest.taking};

    const engine::Reduction rest(harvest.rest);
    engine::FirstAnswer<engine::Proof> answer;
    runCrew(m_memory->table, rest.graph, budget, stop, [&](engine::Worker& worker) {
        if (const engine::Proof proof = engine::Solver(worker).solve(rest.graph, 0); proof.isComplete())
            answer.offer(proof);
    });
    if (!answer.get())
        return std::nullopt;

    const int valueOfRest = answer.get()->value.lower;
    if (harvest.isTimeToChoose() && harvest.prefersHandOver(valueOfRest))
        return Solution{harvest.value(valueOfRest), *harvest.handOver};
    return Solution{harvest.value(valueOfRest), harvest.taking.value_or(rest.openings[*answer.get()->strand])};
}

std::optional<int> Computer::valueOfMove(const Board& board, Edge edge, const Budget& budget,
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
