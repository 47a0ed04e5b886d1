#pragma once

#include "libgame/battle/engine/SearchState.h"

namespace kostka::battle::engine {

/// The acting stack's shortest ways to its enemies. Among equal ways it chooses as `Paths` does.
class Approaches
{
public:
    struct Approach
    {
        SearchMove action; ///< the attack from the nearest side, or else as much of the way there as the range allows
        int steps = 0;     ///< to the hex of the attack
    };

    Approaches(const SearchRules& rules, const SearchState& state);

    /// Empty if no way leads there.
    std::optional<Approach> to(int enemy) const;

private:
    const SearchRules& m_rules;
    const SearchState& m_state;
    QVarLengthArray<Cells, 32> m_within; ///< by the number of steps
};

} // namespace kostka::battle::engine
