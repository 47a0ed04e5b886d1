#include "libgame/battle/engine/Candidates.h"

namespace kostka::battle::engine {

/// What the acting stack sees.
class Candidates::TurnContext
{
public:
    TurnContext(const Candidates& candidates, const SearchState& state)
        : m_terrain(candidates.m_terrain)
        , m_here(state.cells[state.active])
        , m_range(candidates.m_rules.figures(state.active).range)
    {
        const SearchRules& rules = candidates.m_rules;
        const int enemySide = int(opponentOf(rules.sideOf(state.active)));

        for (const int enemy : candidates.m_dangers[enemySide]) {
            if (state.alive.contains(enemy))
                m_threats[m_threatCount++] = &m_terrain.within(state.cells[enemy], rules.figures(enemy).range + 1);
        }
    }

    /// Narrows `cells` to those that the most dangerous enemies cannot reach, as long as some are left.
    Cells safest(Cells cells) const
    {
        for (int i = 0; i < m_threatCount; ++i) {
            if (const Cells safe = cells - *m_threats[i]; safe.any())
                cells = safe;
        }
        return cells;
    }

    /// Those of `cells`, which are in the stack's reach, that are nearest to `goal`.
    Cells nearest(const Cells& cells, CellIndex goal) const
    {
        int steps = std::max(0, m_terrain.distance(goal, m_here) - m_range);
        while (!(cells & m_terrain.within(goal, steps)).any())
            ++steps;
        return cells & m_terrain.within(goal, steps);
    }

    Cells farthest(const Cells& cells, CellIndex danger) const
    {
        for (int steps = std::min(Terrain::farthest, m_terrain.distance(danger, m_here) + m_range); steps > 0;
             --steps) {
            if (const Cells beyond = cells - m_terrain.within(danger, steps - 1); beyond.any())
                return beyond;
        }
        return cells;
    }

    CellIndex pick(const Cells& cells, CellIndex goal) const
    {
        return cells.cheapest([&](CellIndex cell) { return m_terrain.distance(goal, cell); });
    }

    /// Whether an enemy that reaches the stack now does not reach `cell`.
    bool isEscape(CellIndex cell) const
    {
        return std::any_of(m_threats.begin(), m_threats.begin() + m_threatCount,
                           [&](const Cells* threat) { return threat->contains(m_here) && !threat->contains(cell); });
    }

    bool isThreatened() const
    {
        return std::any_of(m_threats.begin(), m_threats.begin() + m_threatCount,
                           [&](const Cells* threat) { return threat->contains(m_here); });
    }

private:
    const Terrain& m_terrain;
    CellIndex m_here;
    int m_range;
    std::array<const Cells*, Stack::mostPerSide> m_threats{};
    int m_threatCount = 0;
};

Candidates::Candidates(const SearchRules& rules, const Terrain& terrain, const Evaluation& evaluation)
    : m_rules(rules)
    , m_terrain(terrain)
{
    const SearchState& start = rules.start();
    for (const int stack : start.alive) {
        m_targets[int(rules.sideOf(stack))].append(quint8(stack));
        if (!rules.shooters().contains(stack))
            m_dangers[int(rules.sideOf(stack))].append(quint8(stack));
    }

    for (Ranking& targets : m_targets)
        std::ranges::stable_sort(targets, std::greater(), [&](int stack) { return evaluation.appeal(stack); });
    for (Ranking& dangers : m_dangers) {
        std::ranges::stable_sort(dangers, std::greater(),
                                 [&](int stack) { return rules.figures(stack).attack * start.counts[stack]; });
    }
}

void Candidates::addTo(SearchMoveList& list, const SearchState& state) const
{
    const TurnContext turn(*this, state);
    const CellIndex here = state.cells[state.active];
    const Ranking& targets = m_targets[int(opponentOf(m_rules.sideOf(state.active)))];
    const auto isAlive = [&](int stack) { return state.alive.contains(stack); };

    const CellIndex prize = state.cells[*std::ranges::find_if(targets, isAlive)];
    CellIndex closest = prize;
    for (const int enemy : m_rules.enemiesOf(state, state.active)) {
        if (m_terrain.distance(here, state.cells[enemy]) < m_terrain.distance(here, closest))
            closest = state.cells[enemy];
    }

    if (m_rules.shooters().contains(state.active)) {
        for (const quint8 enemy : targets) {
            if (isAlive(enemy))
                list.add({here, enemy});
        }
        if (turn.isThreatened()) {
            const CellIndex refuge =
                turn.pick(turn.farthest(turn.safest(m_rules.reach(state, state.active)), closest), here);
            if (turn.isEscape(refuge))
                list.add({refuge});
        }
        return;
    }

    const Cells reach = m_rules.reach(state, state.active);
    bool canAttack = false;
    for (const quint8 enemy : targets) {
        if (const Cells sides = reach & m_terrain.within(state.cells[enemy], 1); isAlive(enemy) && sides.any()) {
            list.add({turn.pick(turn.safest(sides), prize), enemy});
            canAttack = true;
        }
    }

    const Cells safe = turn.safest(reach);
    const CellIndex advance = turn.pick(turn.nearest(safe, closest), prize);
    if (canAttack) {
        if (turn.isEscape(advance))
            list.add({advance});
        if (!(reach & m_terrain.within(prize, 1)).any())
            list.add({turn.pick(turn.safest(turn.nearest(reach, prize)), closest)});
        return;
    }

    list.add({advance});
    list.add({turn.pick(turn.safest(turn.nearest(reach, prize)), closest)});
    if (closest != prize)
        list.add({turn.pick(turn.safest(turn.nearest(reach, closest)), prize)});
    list.add({turn.pick(turn.farthest(safe, closest), here)});
}

} // namespace kostka::battle::engine
