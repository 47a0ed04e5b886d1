#include "libgame/battle/engine/Approaches.h"

namespace kostka::battle::engine {
namespace {

/// `cells` must hold a neighbour of `cell`.
CellIndex firstNeighbourAmong(CellIndex cell, const Cells& cells)
{
    const auto neighbours = hexOf(cell).neighbours();
    return cellOf(*std::ranges::find_if(neighbours, [&](Hex hex) { return cells.contains(cellOf(hex)); }));
}

} // namespace

Approaches::Approaches(const SearchRules& rules, const SearchState& state)
    : m_rules(rules)
    , m_state(state)
{
    if (rules.shooters().contains(state.active))
        return;

    Cells within = Cells::only(state.cells[state.active]);
    const Cells allowed = state.free | within;
    do {
        m_within.append(within);
        within = within.spreadInto(allowed);
    } while (within != m_within.last());
}

std::optional<Approaches::Approach> Approaches::to(int enemy) const
{
    if (m_rules.shooters().contains(m_state.active))
        return Approach{{m_state.cells[m_state.active], quint8(enemy)}};

    const Cells sides = Cells::only(m_state.cells[enemy]).spreadInto(m_within.last());
    if (!sides.any())
        return std::nullopt;

    int steps = 0;
    while (!(m_within[steps] & sides).any())
        ++steps;

    const int range = m_rules.figures(m_state.active).range;
    CellIndex cell = firstNeighbourAmong(m_state.cells[enemy], m_within[steps]);
    for (int step = steps - 1; step >= range; --step)
        cell = firstNeighbourAmong(cell, m_within[step]);
    return Approach{{cell, steps <= range ? quint8(enemy) : SearchMove::nobody}, steps};
}

} // namespace kostka::battle::engine
