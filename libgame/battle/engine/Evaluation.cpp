#include "libgame/battle/engine/Evaluation.h"

#include <cmath>

namespace kostka::battle::engine {
namespace {

Gap::Features featuresOfGap(const Figures& own, const Figures& enemy, int distance)
{
    const int steps = std::max(0, distance - 1);
    const bool melee = !enemy.ranged;

    Gap::Features features{};
    if (steps <= own.range) {
        features[Gap::Adjacent] = steps == 0;
        features[Gap::ShareOfRange] = float(steps) / float(own.range);
        features[Gap::CanBeEscaped] = steps + enemy.range > own.range;
        features[Gap::CannotHitBack] = melee && steps > enemy.range;
        return features;
    }

    // Beyond a few turns, distance counts for less and less: by then the battle will look different.
    const auto damped = [](float turns) { return 2 * std::sqrt(1 + turns) - 2; };
    const int wholeTurns = (steps - 1) / own.range;
    const auto beyond = float(steps - own.range);

    features[Gap::OutOfReach] = 1;
    features[Gap::Turns] = damped(beyond / float(own.range));
    features[Gap::WholeTurns] = damped(float(wholeTurns - 1));
    features[Gap::TurnsToMeet] = melee ? damped(beyond / float(own.range + enemy.range)) : 0;
    features[Gap::TurnsToShooter] = melee ? 0 : features[Gap::Turns];
    features[Gap::Threatened] = melee && steps <= enemy.range;
    features[Gap::Faster] = melee && own.range > enemy.range;
    features[Gap::Slower] = melee && own.range < enemy.range;
    return features;
}

Gap::Features weightsUnder(const Gap::Circumstances& circumstances, const Gap::Weights& weights)
{
    Gap::Features sums{};
    for (int circumstance = 0; circumstance < Gap::CircumstanceCount; ++circumstance) {
        for (int feature = 0; feature < Gap::FeatureCount; ++feature)
            sums[feature] += circumstances[circumstance] * weights[circumstance][feature];
    }
    return sums;
}

inline float weighted(const Gap::Features& features, const Gap::Features& weights)
{
    // Four sums side by side let the compiler use vector instructions.
    constexpr int lanes = 4;
    static_assert(Gap::FeatureCount == 3 * lanes);

    float sums[lanes];
    for (int i = 0; i < lanes; ++i) {
        sums[i] = features[i] * weights[i] + features[i + lanes] * weights[i + lanes] +
                  features[i + 2 * lanes] * weights[i + 2 * lanes];
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/// From -1 to 1.
float contrast(float one, float other)
{
    return (one - other) / (one + other);
}

/// Close to exp(x) where that matters, and always positive.
float growth(float x)
{
    x = std::max(x, -1.f);
    return 1 + x + x * x / 2;
}

} // namespace

/// Firepower is the damage that a stack deals in a round to a defence of 1; toughness is how much of that it survives.
struct Evaluation::Force
{
    int stack;
    int turnsToWait;
    CellIndex cell;
    float fire;
    float toughness;
    float topUnitToughness;
    float enemyFireBefore; ///< of the enemies that act before the stack does
};

struct Evaluation::Army
{
    Force forces[Stack::mostPerSide];
    int size = 0;
    float fire = 0;
    float toughness = 0;

    const Force* begin() const { return forces; }
    const Force* end() const { return forces + size; }
};

Evaluation::Evaluation(const SearchRules& rules, const Terrain& terrain, const Weights& weights)
    : m_rules(rules)
    , m_terrain(terrain)
    , m_weights(weights.general)
{
    using enum Weights::Name;
    const SearchState& start = rules.start();

    for (const int stack : start.alive) {
        const Figures& own = rules.figures(stack);
        const float slowness = 1 / float(own.range);
        const float extraFire = own.ranged ? m_weights[ShooterFire] : m_weights[SlowFire] * slowness;
        const float extraToughness =
            (own.ranged ? m_weights[ShooterToughness] : 0) + m_weights[SlowToughness] * slowness;

        m_unitFire[stack] = float(2 * own.attack) * (1 + extraFire);
        m_pointToughness[stack] = float(own.defence) * (1 + extraToughness);
        m_unitToughness[stack] = m_pointToughness[stack] * float(own.hitPoints);
        m_appeal[stack] = std::sqrt(m_unitFire[stack] / m_unitToughness[stack]);
    }

    const auto sharpened = [](float appeal) { return appeal * appeal * appeal * appeal; };
    for (const int stack : start.alive) {
        for (const int comrade : rules.army(start, rules.sideOf(stack))) {
            const float bias =
                m_weights[FallsFirst] * contrast(m_appeal[comrade], m_appeal[stack]) +
                m_weights[FallsFirstSharply] * contrast(sharpened(m_appeal[comrade]), sharpened(m_appeal[stack]));
            m_outlives[stack][comrade] = (1 + std::clamp(bias, -1.f, 1.f)) / 2;
        }
    }

    for (const int stack : start.alive - rules.shooters()) {
        for (const int enemy : rules.enemiesOf(start, stack))
            tabulateDelays(stack, enemy, weights);
    }
}

/// 0 for an average stack, and about 1 for one with twice the appeal.
float Evaluation::appealInArmy(int stack) const
{
    float sum = 0;
    float stacks = 0;
    for (const int comrade : m_rules.army(m_rules.start(), m_rules.sideOf(stack))) {
        sum += m_appeal[comrade];
        ++stacks;
    }
    return 3 * contrast(m_appeal[stack], sum / stacks);
}

void Evaluation::tabulateDelays(int stack, int enemy, const Weights& weights)
{
    std::array<Gap::Features, 2> firstBlow;
    std::array<Gap::Features, 2> laterBlows;
    for (const bool actsFirst : {false, true}) {
        const Gap::Circumstances circumstances{1, actsFirst ? 0.5f : -0.5f, appealInArmy(enemy), appealInArmy(stack)};
        firstBlow[actsFirst] = weightsUnder(circumstances, weights.firstBlow);
        laterBlows[actsFirst] = weightsUnder(circumstances, weights.laterBlows);
    }

    const auto tabulate = [&](int distance, int takenAs) {
        const Gap::Features features = featuresOfGap(m_rules.figures(stack), m_rules.figures(enemy), takenAs);
        for (const bool actsFirst : {false, true}) {
            m_delays[stack][enemy][distance][actsFirst] = {weighted(features, firstBlow[actsFirst]),
                                                           weighted(features, laterBlows[actsFirst])};
        }
    };
    for (int distance = 1; distance <= m_terrain.longestWay(); ++distance)
        tabulate(distance, distance);
    tabulate(Terrain::farthest, m_terrain.longestWay() + 1);
}

inline std::array<Evaluation::Army, 2> Evaluation::armiesOf(const SearchState& state) const
{
    std::array<Army, 2> armies;

    // Rotating the bit set lists the stacks in the order in which they will act.
    constexpr int setSize = 16;
    for (const int place : StackSet{std::rotr(state.alive.bits, state.active)}) {
        const int stack = (place + state.active) % setSize;
        const int side = int(m_rules.sideOf(stack));
        const auto count = float(state.counts[stack]);
        const float fire = m_unitFire[stack] * count;
        const float toughness = m_pointToughness[stack] * float(state.hitPoints[stack]);
        const float topUnit = toughness - m_unitToughness[stack] * (count - 1);

        Army& army = armies[side];
        army.forces[army.size++] = {stack, place, state.cells[stack], fire, toughness, topUnit, armies[1 - side].fire};
        army.fire += fire;
        army.toughness += toughness;
    }
    return armies;
}

inline float Evaluation::meleeDelay(const Force& force, const Army& enemies, float perEnemyFire) const
{
    float firstBlow = std::numeric_limits<float>::max();
    float laterBlows = 0;
    for (const Force& enemy : enemies) {
        const int distance = m_terrain.distance(force.cell, enemy.cell);
        const Delays& delays = m_delays[force.stack][enemy.stack][distance][force.turnsToWait < enemy.turnsToWait];
        firstBlow = std::min(firstBlow, delays.firstBlow);
        laterBlows += delays.laterBlows * enemy.fire;
    }
    return m_weights[Weights::MeleeDelay] + firstBlow + laterBlows * perEnemyFire;
}

inline float Evaluation::worth(const Army& army, const Army& enemies, float pace) const
{
    const float perEnemyFire = 1 / enemies.fire;
    const float wasted = m_weights[Weights::Overkill] * enemies.fire / float(enemies.size);

    float worth = 0;
    for (const Force& force : army) {
        float delay = m_weights[Weights::TurnOrder] * force.enemyFireBefore * perEnemyFire;
        if (!m_rules.shooters().contains(force.stack))
            delay += meleeDelay(force, enemies, perEnemyFire);

        // The stack fires for as long as the enemy needs to destroy it and the comrades that fall before it.
        float shield = m_weights[Weights::TopUnit] * force.topUnitToughness;
        for (const Force& comrade : army)
            shield += m_outlives[force.stack][comrade.stack] * (comrade.toughness + wasted);
        worth += force.fire * shield / growth(delay * pace);
    }
    return worth;
}

float Evaluation::sovietEdge(const SearchState& state) const
{
    const auto [soviet, german] = armiesOf(state);

    // The share of an army that a round of fighting destroys.
    const float pace = std::min(1.f, std::sqrt(soviet.fire * german.fire / (soviet.toughness * german.toughness)));
    return contrast(worth(soviet, german, pace), worth(german, soviet, pace));
}

float Evaluation::stakes(const SearchState& state) const
{
    const auto [soviet, german] = armiesOf(state);
    return soviet.fire * soviet.toughness + german.fire * german.toughness;
}

} // namespace kostka::battle::engine
