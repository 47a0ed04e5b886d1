#pragma once

#include "libgame/battle/Stack.h"

namespace kostka::battle {

/// A stack's turn: where it ends, and whom it attacks from there.
struct Move
{
    Hex to;
    std::optional<StackId> target;

    static Description<Move> describe();
    bool operator==(const Move&) const = default;
};

enum class Ending { Destruction, QuietRounds, Surrender };

struct BattleOutcome
{
    std::optional<Faction> winner; ///< nobody in a draw
    Ending ending = Ending::Destruction;

    bool operator==(const BattleOutcome&) const = default;
};

/// All that the rules need to know of a battle at one moment.
struct Position
{
    static constexpr int mostBlocked = 24;
    static constexpr int quietRoundsToEnd = 15;

    HexSet blocked;
    std::vector<Stack> stacks; ///< in the order of acting; fallen ones keep their place
    StackId active;
    int round = 1;
    int quietRounds = 0; ///< finished ones, in a row
    bool hurtThisRound = false;

    const Stack& stack(StackId id) const { return stacks[id.value]; }
    const Stack& activeStack() const { return stack(active); }

    /// Only living stacks are found.
    std::optional<StackId> stackAt(Hex hex) const;
    std::vector<StackId> stacksOf(Faction side) const;

    /// Each living stack once, from the active one on. Those with a lower id than it act in the next round.
    std::vector<StackId> comingTurns() const;

    int strength(Faction side) const;

    /// Blocked hexes and those with a stack.
    HexSet occupied() const;

    Paths pathsOf(StackId id) const { return {stack(id).at, occupied()}; }

    /// Where a stack can end its turn, its own hex included.
    HexSet reachOf(StackId id) const { return pathsOf(id).within(stack(id).figures.range); }

    /// The hexes from which the acting stack can attack `target` in this turn, nearest by path first.
    std::vector<Hex> attackHexes(StackId target) const;

    /// Empty while the battle goes on.
    std::optional<BattleOutcome> outcome() const;

    /// Says why a move is against the rules.
    Result<> checkMove(const Move& move) const;

    /// The position after a legal move.
    [[nodiscard]] Position after(const Move& move) const;

    /// Says why no battle can be in this position.
    Result<> validate() const;

    bool operator==(const Position&) const = default;
};

} // namespace kostka::battle
