#include "libgame/battle/RandomArmies.h"

#include <cmath>

namespace kostka::battle {
namespace {

constexpr double shooterSurcharge = 1.6;
constexpr double superiority = 1.3;
constexpr int fewestDrawnStacks = 3;

/// An army is worth so many units of the dearest type.
constexpr int leastArmySize = 15;
constexpr int mostArmySize = 30;

/// The types that a side fields, and of those that nobody fields, the ones drawn in the same colours.
/// Our pictures are named after their army, as in "soviet-tank".
QList<UnitTypeId> typesOpenTo(const Scenario& scenario, Side side)
{
    const auto colours = [&](UnitTypeId type) { return scenario.unitTypes[type.value].picture.section(u'-', 0, 0); };

    QList<UnitTypeId> all;
    QList<UnitTypeId> open;
    for (UnitTypeId type; type.value < scenario.unitTypes.size(); ++type.value) {
        const auto isFieldedBy = [&](Side owner) {
            return std::ranges::any_of(
                scenario.stacks, [&](const Deployment& stack) { return stack.side == owner && stack.type == type; });
        };
        const auto isInColoursOf = [&](Side owner) {
            return std::ranges::any_of(scenario.stacks, [&](const Deployment& stack) {
                return stack.side == owner && colours(stack.type) == colours(type);
            });
        };

        const Side enemy = opponentOf(side);
        all.append(type);
        if (isFieldedBy(side) || (!isFieldedBy(enemy) && (isInColoursOf(side) || !isInColoursOf(enemy))))
            open.append(type);
    }
    return open.isEmpty() ? all : open;
}

QList<int> freeRowsOf(const Scenario& scenario, Side side)
{
    QList<int> rows;
    for (int row = 0; row < Hex::rows; ++row) {
        const Hex start{side == Side::Soviet ? 0 : Hex::columns - 1, row};
        if (std::ranges::count(scenario.obstacles, start, &Obstacle::at) == 0)
            rows.append(row);
    }
    return rows;
}

/// Stacks whose counts are still to be scaled.
class Muster
{
public:
    Muster(const Scenario& scenario, Side side, int stackCount, Random& random)
    {
        QList<UnitTypeId> types = typesOpenTo(scenario, side);
        QList<int> rows = freeRowsOf(scenario, side);
        random.shuffle(types);
        random.shuffle(rows);
        rows.resize(std::min(rows.size(), qsizetype(stackCount)));
        std::ranges::sort(rows);

        for (qsizetype i = 0; i < rows.size(); ++i) {
            const UnitTypeId type = types[i % types.size()];
            m_stacks.append({side, type, 1, rows[i]});
            m_prices.append(priceOf(scenario.unitTypes[type.value].figures));
            m_shares.append(random.between(leastShare, mostShare));
        }
    }

    double dearestUnit() const { return m_prices.isEmpty() ? 0 : std::ranges::max(m_prices); }
    double leastWorth() const { return std::accumulate(m_prices.begin(), m_prices.end(), 0.0); }
    double mostWorth() const { return leastWorth() * Stack::mostUnits; }

    /// Buys one unit at a time for the stack that is farthest below its share, while that comes nearer to `worth`.
    QList<Deployment> bought(double worth) const
    {
        QList<Deployment> stacks = m_stacks;
        const auto filled = [&](qsizetype i) { return stacks[i].count * m_prices[i] / m_shares[i]; };

        for (double left = worth - leastWorth();;) {
            std::optional<qsizetype> next;
            for (qsizetype i = 0; i < stacks.size(); ++i) {
                const bool fits = stacks[i].count < Stack::mostUnits && m_prices[i] < 2 * left;
                if (fits && (!next || filled(i) < filled(*next)))
                    next = i;
            }
            if (!next)
                return stacks;
            ++stacks[*next].count;
            left -= m_prices[*next];
        }
    }

private:
    static constexpr int leastShare = 60;
    static constexpr int mostShare = 140;

    QList<Deployment> m_stacks;
    QList<double> m_prices;
    QList<int> m_shares;
};

} // namespace

double priceOf(const Figures& figures)
{
    return Stack{.count = 1, .figures = figures}.strength() * (figures.ranged ? shooterSurcharge : 1);
}

Scenario withRandomArmies(Scenario scenario, Odds odds, Random random, Side side)
{
    if (scenario.unitTypes.isEmpty())
        return scenario;

    const int stackCount = random.between(fewestDrawnStacks, Stack::mostPerSide);
    const Muster own(scenario, side, stackCount, random);
    const Muster enemy(scenario, opponentOf(side), stackCount, random);

    // The limits of a stack may force both armies to be larger or smaller than was drawn.
    const double ratio = odds == Odds::Equal ? 1 : odds == Odds::Superior ? superiority : 1 / superiority;
    double worth = std::max(own.dearestUnit(), enemy.dearestUnit()) * random.between(leastArmySize, mostArmySize);
    worth = std::min({worth, own.mostWorth() / ratio, enemy.mostWorth()});
    worth = std::max({worth, own.leastWorth() / ratio, enemy.leastWorth()});

    scenario.stacks = own.bought(worth * ratio) + enemy.bought(worth);
    std::ranges::stable_sort(scenario.stacks, {}, &Deployment::side);
    return scenario;
}

} // namespace kostka::battle
