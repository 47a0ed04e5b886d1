#include "libgame/battle/RandomArmies.h"

#include <numeric>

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
QList<UnitTypeId> typesOpenTo(const Scenario& scenario, Faction side)
{
    const auto colours = [&](UnitTypeId type) { return scenario.unitTypes[type.value].picture.section(u'-', 0, 0); };

    QList<UnitTypeId> all;
    QList<UnitTypeId> open;
    for (UnitTypeId type; type.value < scenario.unitTypes.size(); ++type.value) {
        const auto isFieldedBy = [&](Faction owner) {
            return std::ranges::any_of(
                scenario.stacks, [&](const Deployment& stack) { return stack.side == owner && stack.type == type; });
        };
        const auto isInColoursOf = [&](Faction owner) {
            return std::ranges::any_of(scenario.stacks, [&](const Deployment& stack) {
                return stack.side == owner && colours(stack.type) == colours(type);
            });
        };

        const Faction enemy = opponentOf(side);
        all.append(type);
        if (isFieldedBy(side) || (!isFieldedBy(enemy) && (isInColoursOf(side) || !isInColoursOf(enemy))))
            open.append(type);
    }
    return open.isEmpty() ? all : open;
}

/// The free ones among `rows`. They are given for the Soviets; the Germans' rows are mirrored through the field's
/// centre.
QList<int> freeRowsOf(const Scenario& scenario, Faction side, const QList<int>& rows)
{
    QList<int> free;
    for (const int row : rows) {
        const Hex start = side == Faction::Soviet ? Hex{0, row} : Hex{Hex::columns - 1, Hex::rows - 1 - row};
        if (std::ranges::count(scenario.obstacles, start, &Obstacle::at) == 0)
            free.append(start.y);
    }
    return free;
}

UnitType randomUnitType(Faction side, Random& random)
{
    constexpr int typesPerShooter = 4;

    const bool ranged = random.below(typesPerShooter) == 0;
    return {.picture = side == Faction::Soviet ? "soviet" : "german",
            .figures = {.attack = random.between(4, 30),
                        .defence = random.between(3, 15),
                        .hitPoints = random.between(5, 40),
                        .range = ranged ? random.between(1, 4) : random.between(2, 8),
                        .ranged = ranged}};
}

/// Stacks whose counts are still to be scaled.
class UnscaledArmy
{
public:
    UnscaledArmy(const Scenario& scenario, Faction side, const QList<int>& rowOrder, Random& random)
    {
        QList<UnitTypeId> types = typesOpenTo(scenario, side);
        QList<int> rows = freeRowsOf(scenario, side, rowOrder);
        random.shuffle(types);
        rows.resize(std::min(rows.size(), qsizetype(random.between(fewestDrawnStacks, Stack::mostPerSide))));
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

Scenario withRandomArmies(Scenario scenario, Odds odds, Random random, Faction side)
{
    if (scenario.unitTypes.isEmpty())
        return scenario;

    QList<int> rows(Hex::rows);
    std::iota(rows.begin(), rows.end(), 0);
    random.shuffle(rows);
    const UnscaledArmy own(scenario, side, rows, random);
    const UnscaledArmy enemy(scenario, opponentOf(side), rows, random);

    // The limits of a stack may force both armies to be larger or smaller than was drawn.
    const double ratio = odds == Odds::Equal ? 1 : odds == Odds::Superior ? superiority : 1 / superiority;
    double worth = std::max(own.dearestUnit(), enemy.dearestUnit()) * random.between(leastArmySize, mostArmySize);
    worth = std::min({worth, own.mostWorth() / ratio, enemy.mostWorth()});
    worth = std::max({worth, own.leastWorth() / ratio, enemy.leastWorth()});

    scenario.stacks = own.bought(worth * ratio) + enemy.bought(worth);
    std::ranges::stable_sort(scenario.stacks, {}, &Deployment::side);
    return scenario;
}

Scenario randomScenario(Random random)
{
    Scenario scenario{.leadingSide = random.below(2) == 0 ? Faction::Soviet : Faction::German};
    for (const Faction side : {Faction::Soviet, Faction::German}) {
        for (int row = 0; row < Stack::mostPerSide; ++row) {
            scenario.stacks.append({side, UnitTypeId(int(scenario.unitTypes.size())), 1, row});
            scenario.unitTypes.append(randomUnitType(side, random));
        }
    }

    const int obstacles = random.between(0, Position::mostBlocked);
    while (scenario.obstacles.size() < obstacles) {
        const Hex hex{random.between(1, Hex::columns - 2), random.below(Hex::rows)};
        if (std::ranges::count(scenario.obstacles, hex, &Obstacle::at) > 0)
            continue;
        scenario.obstacles.append(Obstacle{.at = hex});
        if (!scenario.validate())
            scenario.obstacles.removeLast();
    }
    return withRandomArmies(scenario, Odds::Equal, random);
}

} // namespace kostka::battle
