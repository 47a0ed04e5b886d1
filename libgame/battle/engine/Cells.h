#pragma once

#include "libgame/battle/Hex.h"

#include <array>
#include <bit>

/// The battle's rules once more, shaped for speed, and the search that runs on them.
namespace kostka::battle::engine {

/// A hex as the number of its bit in `Cells`.
using CellIndex = quint8;
inline constexpr int cellCount = 256;

constexpr CellIndex cellOf(Hex hex)
{
    return CellIndex(hex.y % 4 * 64 + hex.y / 4 * 16 + hex.x);
}

constexpr Hex hexOf(CellIndex cell)
{
    return {cell % 16, cell % 64 / 16 * 4 + cell / 64};
}

/// A set of hexes as a bitboard. Word k holds rows k, k + 4 and k + 8, in 16 bits each.
/// All rows of a word thus lean the same way, and their neighbours are in the words beside it.
class Cells
{
public:
    constexpr Cells() = default;

    static constexpr Cells field()
    {
        constexpr quint64 rows = 0x7fff'7fff'7fff;
        return {rows, rows, rows, rows};
    }

    static constexpr Cells only(CellIndex cell)
    {
        const quint64 bit = quint64(1) << cell % 64;
        const int word = cell / 64;
        return {bit * (word == 0), bit * (word == 1), bit * (word == 2), bit * (word == 3)};
    }

    constexpr bool any() const { return (m_words[0] | m_words[1] | m_words[2] | m_words[3]) != 0; }
    constexpr bool contains(CellIndex cell) const { return (m_words[cell / 64] >> cell % 64 & 1) != 0; }

    constexpr Cells operator&(const Cells& other) const
    {
        const auto& [a, b, c, d] = other.m_words;
        return {m_words[0] & a, m_words[1] & b, m_words[2] & c, m_words[3] & d};
    }

    constexpr Cells operator|(const Cells& other) const
    {
        const auto& [a, b, c, d] = other.m_words;
        return {m_words[0] | a, m_words[1] | b, m_words[2] | c, m_words[3] | d};
    }

    constexpr Cells operator-(const Cells& other) const
    {
        const auto& [a, b, c, d] = other.m_words;
        return {m_words[0] & ~a, m_words[1] & ~b, m_words[2] & ~c, m_words[3] & ~d};
    }

    /// These hexes and their neighbours, as far as they are among `allowed`.
    constexpr Cells spreadInto(const Cells& allowed) const
    {
        // An even row touches the hexes above and below it and those to their left; an odd row, to their right.
        const auto& [a, b, c, d] = m_words;
        const quint64 fromA = a | a >> 1;
        const quint64 fromB = b | b << 1;
        const quint64 fromC = c | c >> 1;
        const quint64 fromD = d | d << 1;
        return allowed & Cells(fromD << 16 | fromA | a << 1 | fromB, fromA | fromB | b >> 1 | fromC,
                               fromB | fromC | c << 1 | fromD, fromC | fromD | d >> 1 | fromA >> 16);
    }

    /// A flood fill through `allowed`, which must hold these hexes too.
    constexpr Cells flooded(const Cells& allowed, int steps) const
    {
        Cells cells = *this;
        for (int step = 0; step < steps; ++step)
            cells = cells.spreadInto(allowed);
        return cells;
    }

    template <class Visit>
    constexpr void forEach(Visit visit) const
    {
        for (int word = 0; word < 4; ++word) {
            for (quint64 bits = m_words[word]; bits != 0; bits &= bits - 1)
                visit(CellIndex(word * 64 + std::countr_zero(bits)));
        }
    }

    /// The hex for which `cost` is least. The set must not be empty, and no cost be negative.
    template <class Cost>
    constexpr CellIndex cheapest(Cost cost) const
    {
        int best = INT_MAX;
        forEach([&](CellIndex cell) { best = std::min(best, cost(cell) * cellCount + cell); });
        return CellIndex(best % cellCount);
    }

    bool operator==(const Cells&) const = default;

private:
    constexpr Cells(quint64 a, quint64 b, quint64 c, quint64 d)
        : m_words{a, b, c, d}
    {}

    quint64 m_words[4] = {};
};

} // namespace kostka::battle::engine
