#include "libgame/battle/engine/SearchState.h"

namespace kostka::battle::engine {
namespace {

quint64 keyOfStack(const SearchState& state, int stack)
{
    if (state.hitPoints[stack] == 0)
        return 0;
    return scrambled(quint64(stack << 24 | state.cells[stack] << 16 | state.hitPoints[stack]));
}

} // namespace

SearchRules::SearchRules(const Position& position)
{
    const auto hash = [this](int number) { m_key = scrambled(m_key ^ quint64(number)); };

    for (const Hex hex : position.blocked.toList()) {
        m_ground = m_ground - Cells::only(cellOf(hex));
        hash(hex.index());
    }
    m_start.free = m_ground;
    m_start.quietRounds = quint8(position.quietRounds);
    m_start.hurtThisRound = position.hurtThisRound;

    int index = 0;
    for (StackId id; id.value < std::ssize(position.stacks); ++id.value) {
        const Stack& stack = position.stack(id);
        if (!stack.isAlive())
            continue;

        const Figures& figures = stack.figures;
        m_ids[index] = id;
        m_figures[index] = figures;
        m_unitStrengths[index] = stack.strength() / stack.count;
        m_armies[int(stack.side)].insert(index);
        if (figures.ranged)
            m_shooters.insert(index);
        for (const int number :
             {int(stack.side), figures.attack, figures.defence, figures.hitPoints, figures.range, int(figures.ranged)})
            hash(number);

        m_start.alive.insert(index);
        m_start.cells[index] = cellOf(stack.at);
        m_start.counts[index] = quint8(stack.count);
        m_start.hitPoints[index] = quint16(stack.totalHitPoints());
        m_start.free = m_start.free - Cells::only(cellOf(stack.at));
        m_start.stacksKey ^= keyOfStack(m_start, index);
        if (id == position.active)
            m_start.active = quint8(index);
        ++index;
    }
}

int SearchRules::lead(const SearchState& state, Faction side) const
{
    int lead = 0;
    for (const int stack : state.alive)
        lead += (sideOf(stack) == side ? 1 : -1) * state.counts[stack] * m_unitStrengths[stack];
    return lead;
}

std::vector<SearchMove> SearchRules::actions(const SearchState& state) const
{
    std::vector<SearchMove> actions;
    forEachAction(state, [&](SearchMove action) { actions.push_back(action); });
    return actions;
}

SearchState SearchRules::after(const SearchState& state, SearchMove action) const
{
    SearchState next = stacksAfter(state, action);
    next.stacksKey ^= keyOfStack(state, state.active) ^ keyOfStack(next, state.active);
    Cells free = (state.free | Cells::only(state.cells[state.active])) - Cells::only(action.to);

    if (action.isAttack()) {
        next.stacksKey ^= keyOfStack(state, action.target) ^ keyOfStack(next, action.target);
        if (!next.alive.contains(action.target))
            free = free | Cells::only(state.cells[action.target]);
    }
    next.free = free;
    return next;
}

Move SearchRules::toMove(SearchMove action) const
{
    return {hexOf(action.to), action.isAttack() ? std::optional(m_ids[action.target]) : std::nullopt};
}

} // namespace kostka::battle::engine
