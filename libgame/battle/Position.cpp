#include "libgame/battle/Position.h"

#include "libgame/core/Codecs.h"

namespace kostka::battle {
namespace {

void passTurn(Position& position)
{
    do {
        if (++position.active.value == std::ssize(position.stacks)) {
            position.active = StackId(0);
            position.quietRounds = position.hurtThisRound ? 0 : position.quietRounds + 1;
            position.hurtThisRound = false;
            ++position.round;
        }
    } while (!position.activeStack().isAlive());
}

} // namespace

Description<Move> Move::describe()
{
    return Description<Move>()
        .stored("to", &Move::to, Hex::codec())
        .stored("target", &Move::target,
                codec::optional(codec::reference<StackId>("stack", 0, 2 * Stack::mostPerSide - 1)));
}

std::optional<StackId> Position::stackAt(Hex hex) const
{
    const auto found =
        std::ranges::find_if(stacks, [&](const Stack& each) { return each.isAlive() && each.at == hex; });
    if (found == stacks.end())
        return std::nullopt;
    return StackId(int(found - stacks.begin()));
}

std::vector<StackId> Position::stacksOf(Faction side) const
{
    std::vector<StackId> ids;
    for (StackId id; id.value < std::ssize(stacks); ++id.value) {
        if (stack(id).isAlive() && stack(id).side == side)
            ids.push_back(id);
    }
    return ids;
}

std::vector<StackId> Position::comingTurns() const
{
    const int count = int(stacks.size());

    std::vector<StackId> order;
    for (int turn = 0; turn < count; ++turn) {
        if (const StackId id((active.value + turn) % count); stack(id).isAlive())
            order.push_back(id);
    }
    return order;
}

int Position::strength(Faction side) const
{
    int sum = 0;
    for (const StackId id : stacksOf(side))
        sum += stack(id).strength();
    return sum;
}

HexSet Position::occupied() const
{
    HexSet hexes = blocked;
    for (const Stack& each : stacks) {
        if (each.isAlive())
            hexes.insert(each.at);
    }
    return hexes;
}

std::vector<Hex> Position::attackHexes(StackId target) const
{
    const Stack& attacker = activeStack();
    if (!stack(target).isAlive() || stack(target).side == attacker.side)
        return {};
    if (attacker.figures.ranged)
        return {attacker.at};

    const Paths paths = pathsOf(active);
    std::vector<Hex> hexes;
    for (const Hex hex : stack(target).at.neighbours()) {
        if (paths.stepsTo(hex).value_or(INT_MAX) <= attacker.figures.range)
            hexes.push_back(hex);
    }
    std::ranges::stable_sort(hexes, {}, [&](Hex hex) { return paths.stepsTo(hex); });
    return hexes;
}

std::optional<BattleOutcome> Position::outcome() const
{
    const int soviet = strength(Faction::Soviet);
    const int german = strength(Faction::German);
    const bool destroyed = soviet == 0 || german == 0;
    if (!destroyed && quietRounds < quietRoundsToEnd)
        return std::nullopt;

    BattleOutcome result{.ending = destroyed ? Ending::Destruction : Ending::QuietRounds};
    if (soviet != german)
        result.winner = soviet > german ? Faction::Soviet : Faction::German;
    return result;
}

Result<> Position::checkMove(const Move& move) const
{
    if (outcome())
        return fail(translate("Battle", "The battle is over."));
    if (!reachOf(active).contains(move.to))
        return fail(translate("Battle", "That hex is out of reach."));
    if (!move.target)
        return {};

    const std::vector<StackId> enemies = stacksOf(opponentOf(activeStack().side));
    if (std::ranges::count(enemies, *move.target) == 0)
        return fail(translate("Battle", "Only a living enemy can be attacked."));
    if (activeStack().figures.ranged && move.to != activeStack().at)
        return fail(translate("Battle", "A stack that shoots cannot move in the same turn."));
    if (!activeStack().figures.ranged && move.to.distanceTo(stack(*move.target).at) != 1)
        return fail(translate("Battle", "The enemy is not next to that hex."));
    return {};
}

Position Position::after(const Move& move) const
{
    Position next = *this;
    next.stacks[active.value].at = move.to;
    if (move.target) {
        const Stack& target = stack(*move.target);
        next.stacks[move.target->value] = target.afterDamage(activeStack().damageTo(target));
        next.hurtThisRound = true;
    }

    // The blow that destroys an army ends the battle in this round, not in the next.
    if (!next.stacksOf(opponentOf(activeStack().side)).empty())
        passTurn(next);
    return next;
}

Result<> Position::validate() const
{
    if (blocked.size() > mostBlocked)
        return fail(translate("Battle", "Too many hexes are blocked; the limit is %1.").arg(mostBlocked));

    for (const Faction side : {Faction::Soviet, Faction::German}) {
        if (const auto count = std::ssize(stacksOf(side)); count < 1 || count > Stack::mostPerSide)
            return fail(translate("Battle", "Each side needs from 1 to %1 stacks.").arg(Stack::mostPerSide));
    }
    if (active.value < 0 || active.value >= std::ssize(stacks) || !activeStack().isAlive())
        return fail(translate("Battle", "The acting stack does not exist."));

    HexSet taken = blocked;
    for (const Stack& each : stacks) {
        if (!each.isAlive())
            continue;
        if (!each.at.isOnField() || taken.contains(each.at))
            return fail(translate("Battle", "The hex [%1, %2] is not free for a stack.").arg(each.at.x).arg(each.at.y));
        taken.insert(each.at);
    }

    if (Paths(activeStack().at, blocked).within(Hex::count).size() + blocked.size() != Hex::count)
        return fail(translate("Battle", "Blocked hexes cut the field in two."));
    return {};
}

} // namespace kostka::battle
