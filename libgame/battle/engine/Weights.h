#pragma once

#include <array>

namespace kostka::battle::engine {

/// What a melee stack's place is like, seen against one enemy.
struct Gap
{
    enum Feature {
        // With the enemy in reach:
        Adjacent,
        ShareOfRange,  ///< how much of its range the stack needs
        CanBeEscaped,  ///< the enemy can walk out of reach
        CannotHitBack, ///< a melee enemy does not reach the stack

        // With the enemy out of reach:
        OutOfReach,
        Turns,       ///< to walk there, with their fraction
        WholeTurns,  ///< the same, rounded
        TurnsToMeet, ///< if a melee enemy walks too
        TurnsToShooter,
        Threatened, ///< a melee enemy reaches the stack
        Faster,     ///< than a melee enemy
        Slower,

        FeatureCount
    };

    /// A feature's weight depends on these.
    enum Circumstance {
        Always,
        ActsFirst,   ///< the stack's turn comes before the enemy's
        EnemyAppeal, ///< how rewarding the enemy is to hit, compared with its army
        OwnAppeal,

        CircumstanceCount
    };

    using Features = std::array<float, FeatureCount>;
    using Circumstances = std::array<float, CircumstanceCount>;
    using Weights = std::array<Features, CircumstanceCount>;
};

/// The numbers that `Evaluation` works with. Delays are in rounds.
struct Weights
{
    enum Name {
        ShooterFire,       ///< added to a shooter's firepower, as a share of it
        ShooterToughness,  ///< likewise
        SlowFire,          ///< added to a melee stack's, divided by its range
        SlowToughness,     ///< added to any stack's, divided by its range
        TopUnit,           ///< a wounded unit fires like a whole one
        FallsFirst,        ///< how surely the stack that is more rewarding to hit is destroyed first
        FallsFirstSharply, ///< the same, for small differences
        TurnOrder,         ///< the delay of a stack that acts after all enemies
        MeleeDelay,
        Overkill, ///< the share of a blow that is wasted when it destroys a stack

        Count
    };

    std::array<float, Count> general{};
    Gap::Weights firstBlow{};  ///< the delay until a stack strikes its handiest target
    Gap::Weights laterBlows{}; ///< the delay of getting to every enemy, each counted by its share of their firepower
};

/// Fitted to self-play by tests/bench/BattleTuner.cpp, which prints them in this form.
inline constexpr Weights tunedWeights{
    {0.238f, -0.080f, -0.304f, -0.160f, 0.682f, 0.486f, 0.481f, 0.994f, -0.116f, 0.649f},
    {{
        {0.027f, 0.731f, 0.028f, 1.026f, 1.302f, 0.641f, -0.046f, 0.809f, 0.188f, 0.226f, 0.006f, -0.366f},
        {-0.135f, 0.182f, -0.368f, 0.289f, 0.217f, -0.107f, 0.032f, 0.024f, -0.027f, 0.186f, -0.088f, 0.005f},
        {-0.382f, -0.010f, -0.361f, 0.148f, -0.173f, -0.118f, 0.152f, -0.079f, 0.109f, 0.010f, -0.112f, 0.091f},
        {0.036f, 0.395f, -0.272f, 0.254f, 0.084f, 0.422f, 0.237f, -0.404f, -0.464f, 0.311f, 0.103f, -0.203f},
    }},
    {{
        {0.017f, -0.190f, 0.167f, -0.503f, 0.040f, 0.490f, 0.424f, -3.477f, 3.172f, 0.534f, -0.721f, 0.438f},
        {0.169f, -0.266f, 0.018f, 0.696f, 0.339f, -0.083f, 0.182f, 0.167f, -0.113f, 0.414f, 0.468f, 0.086f},
        {0.247f, -0.063f, 0.221f, -0.549f, 0.515f, -0.116f, -0.028f, 0.869f, 0.137f, -0.088f, -0.238f, -0.710f},
        {0.137f, -0.310f, 0.176f, -0.189f, 0.135f, 0.189f, 0.045f, -0.334f, -0.917f, -0.245f, -0.535f, -0.407f},
    }},
};

} // namespace kostka::battle::engine
