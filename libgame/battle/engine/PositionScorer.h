#pragma once

#include "libgame/battle/engine/Evaluation.h"

namespace kostka::battle::engine {

/// Scores positions for the side that is to move when a search begins. It adds two preferences to the evaluation: to
/// win by destroying the enemy, and to close in more the longer the battle stays quiet.
class PositionScorer
{
public:
    static constexpr int fullEdge = 10'000; ///< the score of an edge of 1
    static constexpr int decided = 25'000;  ///< scores beyond this are ends of the battle
    static constexpr int infinite = 32'000;

    PositionScorer(const SearchRules& rules, const Terrain& terrain, const Evaluation& evaluation);

    Faction side() const { return m_side; }

    /// Differs between scorers that would score a position differently.
    quint64 key() const { return scrambled(m_rules.key() ^ quint64(m_impatience * 2 + int(m_side))); }

    /// Of a battle that goes on.
    int estimate(const SearchState& state) const;

    /// Of a battle that is over, `turns` after the search began.
    int result(const SearchState& state, int turns) const;

private:
    int edge(const SearchState& state) const;
    int distanceToEnemy(const SearchState& state) const;

    const SearchRules& m_rules;
    const Terrain& m_terrain;
    const Evaluation& m_evaluation;
    Faction m_side;
    int m_impatience = 0; ///< what each hex between a stack and the enemy costs
};

} // namespace kostka::battle::engine
