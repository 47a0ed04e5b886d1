#include "libgame/battle/Hex.h"

#include "libgame/core/Codecs.h"

namespace kostka::battle {

QVarLengthArray<Hex, 6> Hex::neighbours() const
{
    const int left = x - 1 + y % 2;

    QVarLengthArray<Hex, 6> result;
    for (const Hex hex :
         {Hex{x - 1, y}, {x + 1, y}, {left, y - 1}, {left + 1, y - 1}, {left, y + 1}, {left + 1, y + 1}}) {
        if (hex.isOnField())
            result.append(hex);
    }
    return result;
}

int Hex::distanceTo(Hex other) const
{
    // Along slanted columns, a hex grid has three axes that add up to zero.
    const int across = (other.x - other.y / 2) - (x - y / 2);
    const int down = other.y - y;
    return (std::abs(across) + std::abs(down) + std::abs(across + down)) / 2;
}

Codec<Hex> Hex::codec()
{
    using Pair = std::array<int, 2>;
    return codec::storedAs<Hex>(
        codec::array<2>(codec::number(0, columns - 1)), [](Hex hex) { return Pair{hex.x, hex.y}; },
        [](Pair pair) -> Result<Hex> {
            const Hex hex{pair[0], pair[1]};
            if (!hex.isOnField())
                return fail(translate("Battle", "The rows of the field go from 0 to %1.").arg(rows - 1));
            return hex;
        });
}

std::vector<Hex> HexSet::toList() const
{
    std::vector<Hex> hexes;
    for (int index = 0; index < Hex::count; ++index) {
        if (m_bits[index])
            hexes.push_back(Hex::fromIndex(index));
    }
    return hexes;
}

Paths::Paths(Hex origin, const HexSet& inTheWay)
{
    m_steps.fill(noWay);
    m_steps[origin.index()] = 0;

    QVarLengthArray<Hex, Hex::count> queue{origin};
    for (qsizetype next = 0; next < queue.size(); ++next) {
        const Hex from = queue[next];
        for (const Hex hex : from.neighbours()) {
            if (m_steps[hex.index()] == noWay && !inTheWay.contains(hex)) {
                m_steps[hex.index()] = qint16(m_steps[from.index()] + 1);
                queue.append(hex);
            }
        }
    }
}

std::optional<int> Paths::stepsTo(Hex hex) const
{
    if (!hex.isOnField() || m_steps[hex.index()] == noWay)
        return std::nullopt;
    return m_steps[hex.index()];
}

HexSet Paths::within(int steps) const
{
    HexSet hexes;
    for (int index = 0; index < Hex::count; ++index) {
        if (m_steps[index] != noWay && m_steps[index] <= steps)
            hexes.insert(Hex::fromIndex(index));
    }
    return hexes;
}

std::vector<Hex> Paths::pathTo(Hex hex) const
{
    const auto steps = stepsTo(hex);
    if (!steps)
        return {};

    std::vector<Hex> path(*steps + 1, hex);
    for (int step = *steps - 1; step >= 0; --step) {
        const auto neighbours = path[step + 1].neighbours();
        path[step] = *std::ranges::find_if(neighbours, [&](Hex before) { return stepsTo(before) == step; });
    }
    return path;
}

} // namespace kostka::battle
