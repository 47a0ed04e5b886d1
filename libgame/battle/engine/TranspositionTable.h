#pragma once

#include "libgame/battle/engine/SearchState.h"

#include <atomic>

namespace kostka::battle::engine {

/// What searches have found out about positions. An entry is one word, so threads share the table without locks.
class TranspositionTable
{
public:
    enum class Bound : quint8 { Upper, Lower, Exact };

    struct Entry
    {
        SearchMove action;
        int score = 0; ///< must fit 16 bits
        int depth = 0; ///< from 1 to 63
        Bound bound = Bound::Exact;
    };

    /// Grows to suit a search of that many nodes, and then forgets everything. A small table stays in the cache.
    void reserveFor(qint64 nodes)
    {
        constexpr qint64 nodesPerEntry = 4;
        constexpr qint64 fewestEntries = 1 << 12;
        constexpr qint64 mostEntries = 1 << 22;

        const size_t size = std::bit_ceil(size_t(std::clamp(nodes / nodesPerEntry, fewestEntries, mostEntries)));
        if (size > m_words.size())
            m_words = std::vector<std::atomic<quint64>>(size);
    }

    /// Once in some hundred million calls, the entry is that of another position.
    std::optional<Entry> find(quint64 key) const
    {
        const quint64 word = m_words[indexOf(key)].load(std::memory_order_relaxed);
        if (word == 0 || (word ^ key) >> checkShift != 0)
            return std::nullopt;
        return Entry{
            {CellIndex(word), quint8(word >> 8 & 15)}, qint16(word >> 12), int(word >> 28 & 63), Bound(word >> 34 & 3)};
    }

    void store(quint64 key, const Entry& entry)
    {
        const quint64 word = entry.action.to | quint64(entry.action.target) << 8 | quint64(quint16(entry.score)) << 12 |
                             quint64(entry.depth) << 28 | quint64(entry.bound) << 34 | key >> checkShift << checkShift;
        m_words[indexOf(key)].store(word, std::memory_order_relaxed);
    }

private:
    static constexpr int checkShift = 36;
    static constexpr int indexShift = 14; ///< the lowest bits of a product are poorly mixed

    size_t indexOf(quint64 key) const { return key >> indexShift & (m_words.size() - 1); }

    std::vector<std::atomic<quint64>> m_words;
};

} // namespace kostka::battle::engine
