#include "libgame/battle/engine/SearchEngine.h"

#include <thread>

namespace kostka::battle::engine {

SearchEngine::SearchEngine(const Weights& weights)
    : m_weights(weights)
{}

SearchResult SearchEngine::think(const SearchRules& rules, Random random, const Budget& budget,
                                 const std::stop_token& stop, int mostDepth)
{
    constexpr qint64 usualNodesPerMillisecond = 8'000;
    constexpr qint64 unlimited = std::numeric_limits<qint64>::max();

    // A second stop source ends the helper threads when the first thread has its answer.
    std::stop_source ending;
    const std::stop_callback relay(stop, [&] { ending.request_stop(); });
    const NodeCounter clock({.time = budget.time}, ending.get_token());

    const qint64 mostNodes = budget.nodes.value_or(unlimited);
    const int cores = std::max(1, int(std::thread::hardware_concurrency()));
    const int threads = int(std::clamp<qint64>(std::min(budget.threads, cores), 1, std::max<qint64>(1, mostNodes)));
    m_table.reserveFor(std::min(mostNodes, budget.time ? budget.time->count() * usualNodesPerMillisecond : unlimited));
    m_terrain->survey(rules);
    const auto problem = std::make_unique<SearchTask>(rules, *m_terrain, m_weights);

    // Lazy SMP: the threads share only the table. Each tries the moves in another order, and so finds results that the
    // others stored.
    std::vector<SearchResult> findings(threads);
    const auto search = [&](int thread, Random order) {
        findings[thread] = AlphaBetaSearch(*problem, m_table, clock, mostNodes / threads).run(mostDepth, order);
    };
    {
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < threads; ++thread)
            helpers.emplace_back(search, thread, Random(random.next()));
        search(0, random);
        ending.request_stop();
    }

    SearchResult best = *std::ranges::max_element(findings, {}, [](const SearchResult& each) {
        return std::pair(each.score > PositionScorer::decided, each.depth);
    });
    best.nodes = 0;
    for (const SearchResult& each : findings)
        best.nodes += each.nodes;
    return best;
}

} // namespace kostka::battle::engine
