#include "libgame/battle/engine/PositionScorer.h"

namespace kostka::battle::engine {
namespace {

constexpr int patientRounds = 2;
constexpr int impatienceStep = 8;
constexpr int hexesPerLull = 6; ///< a quiet round costs as much as this many hexes of distance
constexpr int losingFight = -PositionScorer::fullEdge / 10;

/// The score of a win by quiet rounds: above an even fight, but below a clear lead in one.
constexpr int winByWaiting = PositionScorer::fullEdge / 4;

constexpr int winByDestruction = 30'000;

} // namespace

PositionScorer::PositionScorer(const SearchRules& rules, const Terrain& terrain, const Evaluation& evaluation)
    : m_rules(rules)
    , m_terrain(terrain)
    , m_evaluation(evaluation)
    , m_side(rules.sideOf(rules.start().active))
{
    const SearchState& start = rules.start();
    const int idleRounds = start.hurtThisRound ? 0 : std::max(0, start.quietRounds + 1 - patientRounds);

    // A side that would lose the fight but leads in strength has every reason to wait.
    if (rules.lead(start, m_side) <= 0 || edge(start) > losingFight)
        m_impatience = impatienceStep * idleRounds * idleRounds;
}

inline int PositionScorer::edge(const SearchState& state) const
{
    const int soviet = int(m_evaluation.sovietEdge(state) * fullEdge);
    return m_side == Faction::Soviet ? soviet : -soviet;
}

int PositionScorer::estimate(const SearchState& state) const
{
    if (m_impatience == 0)
        return edge(state);

    const bool hasFought = state.hurtThisRound || state.quietRounds < m_rules.start().quietRounds;
    const int reluctance = distanceToEnemy(state) + (hasFought ? 0 : hexesPerLull);
    return std::max(1 - decided, edge(state) - m_impatience * reluctance);
}

int PositionScorer::result(const SearchState& state, int turns) const
{
    const StackSet enemies = m_rules.army(state, opponentOf(m_side));
    if (enemies.isEmpty())
        return winByDestruction - turns;

    if (const int lead = m_rules.lead(state, m_side); lead >= 0)
        return lead > 0 ? winByWaiting : 0;

    // A loss is scored by how much of the enemy is left, not by how long it takes, so the loser does not stall.
    constexpr int perWholeStack = 400;
    int left = 0;
    for (const int enemy : enemies)
        left += perWholeStack * state.hitPoints[enemy] / m_rules.start().hitPoints[enemy];
    return -decided - 1 - left;
}

/// From each melee stack to its nearest enemy, summed.
int PositionScorer::distanceToEnemy(const SearchState& state) const
{
    int sum = 0;
    for (const int stack : m_rules.army(state, m_side) - m_rules.shooters()) {
        int nearest = Terrain::farthest;
        for (const int enemy : m_rules.enemiesOf(state, stack))
            nearest = std::min(nearest, m_terrain.distance(state.cells[stack], state.cells[enemy]));
        sum += nearest;
    }
    return sum;
}

} // namespace kostka::battle::engine
