#include "libgame/battle/ClassicPlayer.h"

namespace kostka::battle {
namespace {

constexpr int searchDepth = 4;

/// The reachable hex that the fewest enemies can strike; of those, the farthest from the nearest enemy.
Move flight(const Position& position, const HexSet& reach, const std::vector<StackId>& enemies)
{
    // The fleeing stack will not be in the enemies' way where it stands now.
    Position vacated = position;
    vacated.stacks[position.active.value].count = 0;

    std::vector<HexSet> enemyReach;
    for (const StackId enemy : enemies) {
        if (!position.stack(enemy).figures.ranged)
            enemyReach.push_back(vacated.reachOf(enemy));
    }

    const auto danger = [&](Hex hex) {
        const auto strikers = std::ranges::count_if(enemyReach, [&](const HexSet& hexes) {
            return std::ranges::any_of(hex.neighbours(), [&](Hex beside) { return hexes.contains(beside); });
        });
        int nearest = INT_MAX;
        for (const StackId enemy : enemies)
            nearest = std::min(nearest, hex.distanceTo(position.stack(enemy).at));
        return std::pair(strikers, -nearest);
    };
    return {std::ranges::min(reach.toList(), {}, danger)};
}

/// As far as the range allows along the shortest path to the enemy; nothing if no path leads there.
std::optional<Move> approach(const Position& position, const Paths& paths, StackId enemy)
{
    const auto steps = [&](Hex hex) { return paths.stepsTo(hex).value_or(INT_MAX); };
    const std::vector<Hex> path = paths.pathTo(std::ranges::min(position.stack(enemy).at.neighbours(), {}, steps));
    if (path.empty())
        return std::nullopt;
    return Move{path[std::min(size_t(position.activeStack().figures.range), path.size() - 1)]};
}

int unitLead(const Position& position, Side side)
{
    int lead = 0;
    for (const Stack& stack : position.stacks)
        lead += stack.side == side ? stack.count : -stack.count;
    return lead;
}

/// Sides do not alternate, so the owner of the acting stack decides between maximum and minimum.
int minimax(const Position& position, Side side, int depth, Meter& meter)
{
    if (!meter.spend() || depth == 0 || position.outcome())
        return unitLead(position, side);

    const bool ours = position.activeStack().side == side;
    int best = ours ? INT_MIN : INT_MAX;
    for (const Move& move : classicCandidates(position)) {
        const int value = minimax(position.after(move), side, depth - 1, meter);
        best = ours ? std::max(best, value) : std::min(best, value);
        if (meter.isSpent())
            break;
    }
    return best;
}

} // namespace

std::vector<Move> classicCandidates(const Position& position)
{
    const Paths paths = position.pathsOf(position.active);
    const std::vector<StackId> enemies = position.stacksOf(opponentOf(position.activeStack().side));

    std::vector<Move> moves;
    const auto consider = [&](const Move& move) {
        if (std::ranges::count(moves, move) == 0)
            moves.push_back(move);
    };

    for (const StackId enemy : enemies) {
        if (const std::vector<Hex> hexes = position.attackHexes(enemy); !hexes.empty())
            consider({hexes.front(), enemy});
        else if (const auto move = approach(position, paths, enemy))
            consider(*move);
    }
    consider(flight(position, paths.within(position.activeStack().figures.range), enemies));
    return moves;
}

Decision classicMove(const Position& position, Random random, const Budget& budget, const std::stop_token& stop)
{
    // The first of several equal moves wins, so shuffling breaks ties at random.
    std::vector<Move> moves = classicCandidates(position);
    random.shuffle(moves);

    Meter meter(budget, stop);
    Decision decision{moves.front()};
    for (int depth = 1; depth <= searchDepth; ++depth) {
        std::vector<int> values;
        values.reserve(moves.size());
        for (const Move& move : moves)
            values.push_back(minimax(position.after(move), position.activeStack().side, depth - 1, meter));
        if (meter.isSpent())
            break;

        decision.move = moves[std::ranges::max_element(values) - values.begin()];
        decision.depth = depth;
    }
    decision.nodes = meter.nodes();
    return decision;
}

} // namespace kostka::battle
