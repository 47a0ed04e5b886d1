#include "libgame/szewc/engine/Nimstring.h"

#include "libgame/szewc/engine/Key.h"
#include "libgame/szewc/engine/Regions.h"

namespace kostka::szewc::engine {
namespace {

/// Keeps nimbers apart from values in the table.
constexpr quint64 nimberSalt = 0x2545f4914f6cdd1d;
constexpr int anyNimber = 126;

} // namespace

std::optional<bool> Nimstring::moverLosesControl(const Graph& graph)
{
    const bool loses = hasNimber(graph, 0);
    return m_worker.isSpent() ? std::nullopt : std::optional(loses);
}

bool Nimstring::hasNimber(const Graph& graph, int nimber)
{
    const Regions regions(graph);
    nimber ^= regions.looseMoves() % 2;
    if (regions.count() == 0)
        return nimber == 0;

    // For the largest region it is enough to test whether its nimber equals the XOR of the others.
    for (int index = 0; index < regions.count(); ++index) {
        if (index != regions.largest())
            nimber ^= nimberUpTo(regions.at(index), anyNimber);
    }
    return nimberUpTo(regions.at(regions.largest()), nimber) == nimber;
}

int Nimstring::nimberUpTo(const Graph& region, int limit)
{
    if (!m_worker.spend())
        return 0;

    const quint64 key = keyOf(region) ^ nimberSalt;
    Bounds known = m_worker.table().find(key).value_or(Bounds{0, anyNimber});

    const qint64 nodesBefore = m_worker.nodes();
    while (!known.isExact() && known.lower <= limit) {
        if (hasMoveTo(region, key, known.lower))
            ++known.lower;
        else
            known.upper = known.lower;

        if (m_worker.isSpent())
            return 0;
        m_worker.table().store(key, known, m_worker.nodes() - nodesBefore);
    }
    return known.lower;
}

bool Nimstring::hasMoveTo(const Graph& region, quint64 key, int nimber)
{
    Cuts cuts = m_order.cutsOf(region);
    cuts.removeIf([](const Cut& cut) { return cut.gift.isLoony(); });

    return m_worker.anyMove(key, int(cuts.size()), [&](int index) {
        const bool isFound = hasNimber(region.without(cuts[index].strand), nimber);
        if (isFound)
            m_order.reward(region, cuts[index].strand);
        return isFound;
    });
}

} // namespace kostka::szewc::engine
