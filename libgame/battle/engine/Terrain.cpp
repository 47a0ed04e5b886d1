#include "libgame/battle/engine/Terrain.h"

namespace kostka::battle::engine {

void Terrain::survey(const SearchRules& rules)
{
    Cells open = rules.ground();
    for (const int shooter : rules.shooters())
        open = open - Cells::only(rules.start().cells[shooter]);

    if (open != m_open) {
        m_open = open;
        m_longestWay = 0;
        Cells::field().forEach([this](CellIndex origin) { surveyFrom(origin); });
    }
}

void Terrain::surveyFrom(CellIndex origin)
{
    auto& distances = m_distances[origin];
    auto& within = m_within[origin];
    distances.fill(farthest);
    distances[origin] = 0;
    within[0] = Cells::only(origin);

    // A way may end on a hex that it cannot pass, since that is where a shooter stands.
    Cells front = within[0];
    int steps = 1;
    for (; steps < farthest && front.any(); ++steps) {
        const Cells entered = front.spreadInto(Cells::field() - within[steps - 1]);
        entered.forEach([&](CellIndex cell) { distances[cell] = quint8(steps); });
        within[steps] = within[steps - 1] | entered;
        front = entered & m_open;
    }
    m_longestWay = std::max(m_longestWay, steps - 1);
    std::fill(within.begin() + steps, within.end(), within[steps - 1]);
    within[farthest] = Cells::field();
}

} // namespace kostka::battle::engine
