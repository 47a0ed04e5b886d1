#pragma once

#include "libgame/core/Description.h"

#include <QVarLengthArray>

#include <bitset>

namespace kostka::battle {

/// A place on the field, from 0 at the top left. Odd rows sit half a hex to the right.
struct Hex
{
    static constexpr int columns = 15;
    static constexpr int rows = 12;
    static constexpr int count = columns * rows;

    int x = 0;
    int y = 0;

    static constexpr Hex fromIndex(int index) { return {index % columns, index / columns}; }
    constexpr int index() const { return y * columns + x; }

    constexpr bool isOnField() const { return x >= 0 && y >= 0 && x < columns && y < rows; }

    /// Those that are on the field.
    QVarLengthArray<Hex, 6> neighbours() const;

    /// In steps, with nothing in the way.
    int distanceTo(Hex other) const;

    /// Stored as [x, y].
    static Codec<Hex> codec();
    bool operator==(const Hex&) const = default;
};

class HexSet
{
public:
    bool contains(Hex hex) const { return hex.isOnField() && m_bits[hex.index()]; }
    void insert(Hex hex) { m_bits.set(hex.index()); }
    int size() const { return int(m_bits.count()); }

    /// Row by row.
    std::vector<Hex> toList() const;

    bool operator==(const HexSet&) const = default;

private:
    std::bitset<Hex::count> m_bits;
};

/// The shortest ways from one hex to all others, round the hexes that are in the way.
class Paths
{
public:
    Paths(Hex origin, const HexSet& inTheWay);

    std::optional<int> stepsTo(Hex hex) const;
    HexSet within(int steps) const;

    /// From the origin to `hex`, both included; empty if there is no way.
    std::vector<Hex> pathTo(Hex hex) const;

private:
    static constexpr qint16 noWay = -1;

    std::array<qint16, Hex::count> m_steps;
};

} // namespace kostka::battle
