#include "libgame/battle/players/ClassicPlayer.h"

#include "libgame/battle/engine/Approaches.h"
#include "libgame/battle/engine/Candidates.h"

namespace kostka::battle {
namespace {

constexpr int searchDepth = 4;

/// The reachable hex that the fewest enemies can strike; of those, the farthest from the nearest enemy.
engine::SearchMove flight(const engine::SearchRules& rules, const engine::SearchState& state)
{
    using namespace engine;
    const StackSet enemies = rules.enemiesOf(state, state.active);

    // The fleeing stack will not be in the enemies' way where it stands now.
    engine::SearchState vacated = state;
    vacated.free = state.free | Cells::only(state.cells[state.active]);

    // Element n holds the reachable hexes that at most n enemies can strike.
    std::array<Cells, Stack::mostPerSide + 1> struckByAtMost;
    struckByAtMost.fill(rules.reach(state, state.active));
    for (const int enemy : enemies - rules.shooters()) {
        const Cells struck = rules.reach(vacated, enemy).spreadInto(Cells::field());
        for (int strikers = Stack::mostPerSide; strikers > 0; --strikers)
            struckByAtMost[strikers] = (struckByAtMost[strikers] - struck) | struckByAtMost[strikers - 1];
        struckByAtMost[0] = struckByAtMost[0] - struck;
    }

    Cells refuges = *std::ranges::find_if(struckByAtMost, &Cells::any);
    Cells nearEnemy;
    for (const int enemy : enemies)
        nearEnemy = nearEnemy | Cells::only(state.cells[enemy]);
    for (; (refuges - nearEnemy).any(); nearEnemy = nearEnemy.spreadInto(Cells::field()))
        refuges = refuges - nearEnemy;

    return {refuges.cheapest([](CellIndex cell) { return hexOf(cell).index(); })};
}

/// The few moves that the original considers: for each enemy the attack or the approach, and one flight.
engine::SearchMoveList classicActions(const engine::SearchRules& rules, const engine::SearchState& state)
{
    const engine::Approaches approaches(rules, state);

    engine::SearchMoveList actions;
    for (const int enemy : rules.enemiesOf(state, state.active)) {
        if (const auto approach = approaches.to(enemy))
            actions.add(approach->action);
    }
    actions.add(flight(rules, state));
    return actions;
}

int unitLead(const engine::SearchRules& rules, const engine::SearchState& state, Faction side)
{
    int lead = 0;
    for (const int stack : state.alive)
        lead += rules.sideOf(stack) == side ? state.counts[stack] : -state.counts[stack];
    return lead;
}

/// Sides do not alternate, so the owner of the acting stack decides between maximum and minimum.
int minimax(const engine::SearchRules& rules, const engine::SearchState& state, Faction side, int depth,
            NodeCounter& meter)
{
    if (!meter.spend() || depth == 0 || rules.isOver(state))
        return unitLead(rules, state, side);

    const bool ours = rules.sideOf(state.active) == side;
    int best = ours ? INT_MIN : INT_MAX;
    for (const engine::SearchMove action : classicActions(rules, state)) {
        const int value = minimax(rules, rules.after(state, action), side, depth - 1, meter);
        best = ours ? std::max(best, value) : std::min(best, value);
        if (meter.isSpent())
            break;
    }
    return best;
}

} // namespace

Decision classicMove(const Position& position, Random random, const Budget& budget, const std::stop_token& stop)
{
    const engine::SearchRules rules(position);
    const Faction side = position.activeStack().side;

    // The first of several equal moves wins, so shuffling breaks ties at random.
    const engine::SearchMoveList candidates = classicActions(rules, rules.start());
    std::vector<engine::SearchMove> actions(candidates.begin(), candidates.end());
    random.shuffle(actions);

    NodeCounter meter(budget, stop);
    Decision decision{rules.toMove(actions.front())};
    for (int depth = 1; depth <= searchDepth; ++depth) {
        std::vector<int> values;
        values.reserve(actions.size());
        for (const engine::SearchMove action : actions)
            values.push_back(minimax(rules, rules.after(rules.start(), action), side, depth - 1, meter));
        if (meter.isSpent())
            break;

        decision.move = rules.toMove(actions[std::ranges::max_element(values) - values.begin()]);
        decision.depth = depth;
    }
    decision.nodes = meter.nodes();
    return decision;
}

} // namespace kostka::battle
