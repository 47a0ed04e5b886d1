#pragma once

#include "libgame/battle/Position.h"
#include "libgame/battle/engine/Cells.h"

namespace kostka::battle::engine {

inline constexpr int mostStacks = 2 * Stack::mostPerSide;

/// Stacks, a bit each. The engine numbers those that live when a search begins, in their order of acting.
struct StackSet
{
    struct Iterator
    {
        unsigned bits = 0;

        constexpr int operator*() const { return std::countr_zero(bits); }
        constexpr void operator++() { bits &= bits - 1; }
        bool operator==(const Iterator&) const = default;
    };

    quint16 bits = 0;

    constexpr bool isEmpty() const { return bits == 0; }
    constexpr bool contains(int stack) const { return (bits >> stack & 1) != 0; }
    constexpr void insert(int stack) { bits |= quint16(1 << stack); }
    constexpr void remove(int stack) { bits &= quint16(~(1 << stack)); }

    constexpr StackSet operator&(StackSet other) const { return {quint16(bits & other.bits)}; }
    constexpr StackSet operator-(StackSet other) const { return {quint16(bits & ~other.bits)}; }

    /// Those numbered `first` or higher.
    constexpr StackSet from(int first) const { return {quint16(bits >> first << first)}; }

    constexpr Iterator begin() const { return {bits}; }
    constexpr Iterator end() const { return {}; }
    bool operator==(const StackSet&) const = default;
};

/// A `Move` in the engine's terms.
struct SearchMove
{
    static constexpr quint8 nobody = 15;

    CellIndex to = 0;
    quint8 target = nobody;

    bool isAttack() const { return target != nobody; }
    bool operator==(const SearchMove&) const = default;
};

/// What moves change. It is small, so a search copies it and never takes a move back.
struct SearchState
{
    Cells free;
    quint64 stacksKey = 0; ///< a hash of places and hit points
    std::array<quint16, mostStacks> hitPoints{};
    std::array<CellIndex, mostStacks> cells{};
    std::array<quint8, mostStacks> counts{};
    StackSet alive;
    quint8 active = 0;
    quint8 quietRounds = 0;
    bool hurtThisRound = false;

    quint64 key() const;
    bool operator==(const SearchState&) const = default;
};

/// The part of a position that moves do not change, and the rules. A property test checks that they agree with
/// `Position`.
class SearchRules
{
public:
    explicit SearchRules(const Position& position);

    const SearchState& start() const { return m_start; }
    const Cells& ground() const { return m_ground; } ///< the hexes that are not blocked

    const Figures& figures(int stack) const { return m_figures[stack]; }
    Faction sideOf(int stack) const
    {
        return m_armies[int(Faction::German)].contains(stack) ? Faction::German : Faction::Soviet;
    }
    StackSet shooters() const { return m_shooters; }
    StackSet army(const SearchState& state, Faction side) const { return state.alive & m_armies[int(side)]; }
    StackSet enemiesOf(const SearchState& state, int stack) const { return army(state, opponentOf(sideOf(stack))); }

    /// A hash of the field and the stacks' types.
    quint64 key() const { return m_key; }

    Cells reach(const SearchState& state, int stack) const
    {
        const Cells origin = Cells::only(state.cells[stack]);
        return origin.flooded(state.free | origin, m_figures[stack].range);
    }

    /// Of the acting stack.
    int damage(const SearchState& state, int target) const
    {
        return std::max(1, 2 * m_figures[state.active].attack * state.counts[state.active] / m_figures[target].defence);
    }

    bool isOver(const SearchState& state) const
    {
        return army(state, Faction::Soviet).isEmpty() || army(state, Faction::German).isEmpty() ||
               state.quietRounds >= Position::quietRoundsToEnd;
    }

    /// The side's strength minus its enemy's.
    int lead(const SearchState& state, Faction side) const;

    /// Visits every legal move, attacks first.
    template <class Visit>
    void forEachAction(const SearchState& state, Visit visit) const
    {
        const Cells within = reach(state, state.active);
        for (const int enemy : enemiesOf(state, state.active)) {
            const Cells from = m_shooters.contains(state.active) ? Cells::only(state.cells[state.active])
                                                                 : Cells::only(state.cells[enemy]).spreadInto(within);
            from.forEach([&](CellIndex cell) { visit(SearchMove{cell, quint8(enemy)}); });
        }
        within.forEach([&](CellIndex cell) { visit(SearchMove{cell}); });
    }

    std::vector<SearchMove> actions(const SearchState& state) const;
    [[nodiscard]] SearchState after(const SearchState& state, SearchMove action) const;

    /// Leaves `free` and the key as they were. That is enough to judge a state, but not to play on from it.
    [[nodiscard]] SearchState stacksAfter(const SearchState& state, SearchMove action) const;

    Move toMove(SearchMove action) const;

private:
    std::array<Figures, mostStacks> m_figures;
    std::array<int, mostStacks> m_unitStrengths{};
    std::array<StackId, mostStacks> m_ids;
    std::array<StackSet, 2> m_armies;
    StackSet m_shooters;
    Cells m_ground = Cells::field();
    quint64 m_key = 0;
    SearchState m_start;
};

inline SearchState SearchRules::stacksAfter(const SearchState& state, SearchMove action) const
{
    SearchState next = state;
    next.cells[state.active] = action.to;

    if (action.isAttack()) {
        const int target = action.target;
        const int left = std::max(0, state.hitPoints[target] - damage(state, target));
        next.hitPoints[target] = quint16(left);
        next.counts[target] = quint8((left + m_figures[target].hitPoints - 1) / m_figures[target].hitPoints);
        next.hurtThisRound = true;
        if (left == 0)
            next.alive.remove(target);
    }

    StackSet waiting = next.alive.from(state.active + 1);
    if (waiting.isEmpty()) {
        waiting = next.alive;
        next.quietRounds = next.hurtThisRound ? 0 : quint8(state.quietRounds + 1);
        next.hurtThisRound = false;
    }
    next.active = quint8(*waiting.begin());
    return next;
}

/// Scatters the bits of a number, for hashing.
constexpr quint64 scrambled(quint64 number)
{
    number = (number + 1) * 0x9e3779b97f4a7c15ULL;
    return (number ^ number >> 32) * 0xbf58476d1ce4e5b9ULL;
}

inline quint64 SearchState::key() const
{
    return stacksKey ^ scrambled(quint64(active << 8 | quietRounds << 1 | int(hurtThisRound)) << 32);
}

} // namespace kostka::battle::engine
