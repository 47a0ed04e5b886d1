#include "libgame/battle/players/SimplePlayers.h"

#include "libgame/battle/engine/Approaches.h"

namespace kostka::battle {
namespace {

struct WayToEnemy
{
    Move move;
    int steps = 0;
};

/// One for each enemy that can be got at. If none can, the stack comes as near as it can, to be there when a way opens.
std::vector<WayToEnemy> waysToEnemies(const Position& position)
{
    const engine::SearchRules rules(position);
    const engine::SearchState& state = rules.start();
    const engine::Approaches approaches(rules, state);
    const engine::StackSet enemies = rules.enemiesOf(state, state.active);

    std::vector<WayToEnemy> ways;
    for (const int enemy : enemies) {
        if (const auto approach = approaches.to(enemy))
            ways.push_back({rules.toMove(approach->action), approach->steps});
    }
    if (!ways.empty())
        return ways;

    const engine::CellIndex nearest = rules.reach(state, state.active).cheapest([&](engine::CellIndex cell) {
        int distance = Hex::count;
        for (const int enemy : enemies)
            distance = std::min(distance, engine::hexOf(cell).distanceTo(engine::hexOf(state.cells[enemy])));
        return distance;
    });
    return {{rules.toMove({nearest})}};
}

} // namespace

Move greedyMove(const Position& position)
{
    const auto gain = [&](const WayToEnemy& way) {
        if (!way.move.target)
            return std::tuple(0, 0, -way.steps);

        const Stack& before = position.stack(*way.move.target);
        const Stack after = before.afterDamage(position.activeStack().damageTo(before));
        return std::tuple(before.strength() - after.strength(), before.totalHitPoints() - after.totalHitPoints(),
                          -way.steps);
    };
    return std::ranges::max(waysToEnemies(position), {}, gain).move;
}

Move easyMove(const Position& position, Random random)
{
    const std::vector<WayToEnemy> ways = waysToEnemies(position);
    return ways[random.below(int(ways.size()))].move;
}

} // namespace kostka::battle
