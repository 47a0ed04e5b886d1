#pragma once

#include "libgame/battle/engine/Terrain.h"
#include "libgame/battle/engine/Weights.h"

namespace kostka::battle::engine {

/// Judges a position without looking ahead, by Lanchester's square law: an army is worth the damage that it deals
/// before it is destroyed. A stack that needs time to come to blows deals that much less.
/// It uses only arithmetic and square roots, which give the same result on every platform.
class Evaluation
{
public:
    Evaluation(const SearchRules& rules, const Terrain& terrain, const Weights& weights);

    /// From -1 (the Germans win) to 1 (the Soviets win). Both armies must have a stack.
    float sovietEdge(const SearchState& state) const;

    /// The size of both armies together. The edge times this stays constant under good play, which the tuner of the
    /// weights relies on.
    float stakes(const SearchState& state) const;

    /// How much of an army's worth a point of damage to this stack takes, compared with other stacks.
    float appeal(int stack) const { return m_appeal[stack]; }

private:
    template <class Value>
    using PerStack = std::array<Value, mostStacks>;

    struct Delays
    {
        float firstBlow = 0;
        float laterBlows = 0;
    };

    /// By distance, and by whether the stack acts before the enemy.
    using DelayTable = std::array<std::array<Delays, 2>, Terrain::farthest + 1>;

    struct Force;
    struct Army;

    float appealInArmy(int stack) const;
    void tabulateDelays(int stack, int enemy, const Weights& weights);

    std::array<Army, 2> armiesOf(const SearchState& state) const;
    float meleeDelay(const Force& force, const Army& enemies, float perEnemyFire) const;
    float worth(const Army& army, const Army& enemies, float pace) const;

    const SearchRules& m_rules;
    const Terrain& m_terrain;
    std::array<float, Weights::Count> m_weights;
    PerStack<float> m_unitFire{};
    PerStack<float> m_pointToughness{};
    PerStack<float> m_unitToughness{};
    PerStack<float> m_appeal{};
    PerStack<PerStack<float>> m_outlives{}; ///< the chance that one stack outlives another of its army
    PerStack<PerStack<DelayTable>> m_delays;
};

} // namespace kostka::battle::engine
