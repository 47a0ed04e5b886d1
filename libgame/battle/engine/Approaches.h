#pragma once

#include "libgame/battle/engine/State.h"

namespace kostka::battle::engine {

/// The acting stack's shortest ways to its enemies. Among equal ways it chooses as `Paths` does.
class Approaches
{
public:
    struct Approach
    {
        Action action; ///< the attack from the nearest side, or else as much of the way there as the range allows
        int steps = 0; ///< to the hex of the attack
    };

    Approaches(const Rules& rules, const State& state);

    /// Empty if no way leads there.
    std::optional<Approach> to(int enemy) const;

private:
    const Rules& m_rules;
    const State& m_state;
    QVarLengthArray<Cells, 32> m_within; ///< by the number of steps
};

} // namespace kostka::battle::engine
