#include "libgame/szewc/engine/ThreadTeam.h"

#include <cmath>
#include <thread>
#include <vector>

namespace kostka::szewc::engine {

Worker::Worker(BoundsTable& table, Claims* claims, const Budget& budget, std::stop_token stop)
    : m_table(table)
    , m_claims(claims)
    , m_meter(inChecks(budget), std::move(stop))
{}

Budget Worker::inChecks(Budget budget)
{
    if (budget.nodes)
        *budget.nodes /= nodesBetweenChecks;
    return budget;
}

bool Worker::claim(quint64 move)
{
    return (*m_claims)[move % m_claims->size()].exchange(move, std::memory_order_relaxed) != move;
}

void Worker::release(quint64 move)
{
    (*m_claims)[move % m_claims->size()].store(0, std::memory_order_relaxed);
}

double bitsWithin(const Budget& budget)
{
    constexpr double nodesPerMillisecond = 2000;

    double nodes = std::numeric_limits<double>::max();
    if (budget.time)
        nodes = double(budget.time->count()) * nodesPerMillisecond * budget.threads;
    if (budget.nodes)
        nodes = std::min(nodes, double(*budget.nodes));
    return std::log2(std::max(nodes, 1.0));
}

qint64 runThreadTeam(BoundsTable& table, const Graph& graph, const Budget& budget, const std::stop_token& stop,
                     const std::function<void(Worker&)>& job)
{
    constexpr double bitsForLaterSearches = 4;
    table.prepare(int(std::min(graph.complexity(), bitsWithin(budget) + bitsForLaterSearches)));

    // More threads than cores would only make the last one late.
    const int threads = budget.nodes ? 1 : std::min(budget.threads, int(std::thread::hardware_concurrency()));
    const auto claims = threads > 1 ? std::make_unique<Claims>() : nullptr;

    std::stop_source finished;
    const std::stop_callback passOn(stop, [&] { finished.request_stop(); });

    std::atomic<qint64> nodes = 0;
    const auto work = [&] {
        Worker worker(table, claims.get(), budget, finished.get_token());
        job(worker);
        finished.request_stop();
        nodes += worker.nodes();
    };

    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < threads; ++helper)
        helpers.emplace_back(work);
    work();
    helpers.clear();
    return nodes;
}

} // namespace kostka::szewc::engine
