#pragma once

#include "libgame/battle/engine/Evaluation.h"

namespace kostka::battle::engine {

/// A few different moves.
class SearchMoveList
{
public:
    /// Does nothing if the action is listed already. There is room for all that any caller adds.
    void add(SearchMove action)
    {
        if (!contains(action))
            m_actions[m_size++] = action;
    }

    bool contains(SearchMove action) const { return std::find(begin(), end(), action) != end(); }
    int size() const { return m_size; }
    SearchMove operator[](int index) const { return m_actions[index]; }
    const SearchMove* begin() const { return m_actions.data(); }
    const SearchMove* end() const { return m_actions.data() + m_size; }

private:
    std::array<SearchMove, 16> m_actions;
    int m_size = 0;
};

/// Picks the few moves worth searching out of a stack's fifty or more: an attack on each enemy from its safest side,
/// an advance that keeps out of reach, a charge and a retreat.
class Candidates
{
public:
    Candidates(const SearchRules& rules, const Terrain& terrain, const Evaluation& evaluation);

    /// Adds at least one legal move, the most promising first.
    void addTo(SearchMoveList& list, const SearchState& state) const;

private:
    using Ranking = QVarLengthArray<quint8, Stack::mostPerSide>;
    class TurnContext;

    const SearchRules& m_rules;
    const Terrain& m_terrain;
    std::array<Ranking, 2> m_targets; ///< each army's stacks, the most rewarding to hit first
    std::array<Ranking, 2> m_dangers; ///< each army's melee stacks, the hardest hitter first
};

} // namespace kostka::battle::engine
