#include "libgame/battle/players/BattleComputer.h"

#include "libgame/battle/engine/SearchEngine.h"
#include "libgame/battle/players/SimplePlayers.h"

namespace kostka::battle {
namespace {

constexpr std::chrono::milliseconds usualTime{1000};
constexpr int strongDepth = 3;
constexpr qint64 strongNodes = 5'000;

/// With such a score the enemy's army is worth seven times as much.
constexpr int hopeless = -engine::PositionScorer::fullEdge * 3 / 4;

} // namespace

struct BattleComputer::SearchMemory
{
    engine::SearchEngine engine;
};

BattleComputer::BattleComputer() = default;
BattleComputer::~BattleComputer() = default;

Decision BattleComputer::decide(const Position& position, Level level, Random random, const Budget& budget,
                                const std::stop_token& stop)
{
    if (level == Level::Easy)
        return {easyMove(position, random)};
    if (level == Level::Greedy)
        return {greedyMove(position)};
    if (level == Level::Classic)
        return classicMove(position, random, budget, stop);

    Budget limited = budget;
    if (level == Level::Strong)
        limited = {.time = budget.time, .nodes = std::min(strongNodes, budget.nodes.value_or(strongNodes))};
    else if (!budget.time && !budget.nodes)
        limited.time = usualTime;

    if (!m_memory)
        m_memory = std::make_unique<SearchMemory>();
    const engine::SearchRules rules(position);
    const int mostDepth = level == Level::Strong ? strongDepth : engine::AlphaBetaSearch::deepest;
    const engine::SearchResult finding = m_memory->engine.think(rules, random, limited, stop, mostDepth);

    // Running away from a lost battle would only make the winner wait.
    const bool isLastStand = finding.score < hopeless && !finding.action.isAttack() &&
                             rules.lead(rules.start(), position.activeStack().side) < 0;
    return {isLastStand ? greedyMove(position) : rules.toMove(finding.action), finding.depth, finding.nodes};
}

} // namespace kostka::battle
