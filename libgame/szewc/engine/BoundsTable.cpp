#include "libgame/szewc/engine/BoundsTable.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <climits>
#include <new>
#include <span>

namespace kostka::szewc::engine {
namespace {

/// Packed into one word, so that threads read and write it atomically.
struct Entry
{
    static constexpr int checkBits = 40;
    static constexpr int generations = 8;
    static constexpr int mostWork = 31;

    qint64 lower : 8;
    qint64 upper : 8;
    quint64 work : 5; ///< 0 in an empty entry
    quint64 generation : 3;
    quint64 check : checkBits;

    static quint64 checkOf(quint64 key) { return key >> (64 - checkBits); }
    static Entry at(quint64& word)
    {
        return std::bit_cast<Entry>(std::atomic_ref(word).load(std::memory_order_relaxed));
    }

    bool isOf(quint64 key) const { return check == checkOf(key) && work > 0; }
};

} // namespace

void BoundsTable::prepare(int bits)
{
    constexpr int fewestBits = 12;
    constexpr int mostBits = 23;
    constexpr size_t bucketBytes = bucketSize * sizeof(quint64);

    m_generation = (m_generation + 1) % Entry::generations;

    const size_t buckets = (size_t(1) << std::clamp(bits, fewestBits, mostBits)) / bucketSize;
    if (buckets <= m_bucketMask + 1)
        return;

    // calloc leaves pages untouched until they are used, so a short search does not wait for 64 MiB of zeroes.
    size_t room = (buckets + 1) * bucketBytes;
    void* start = std::calloc(room, 1);
    if (!start)
        throw std::bad_alloc();

    m_memory.reset(start);
    m_first = static_cast<quint64*>(std::align(bucketBytes, buckets * bucketBytes, start, room));
    m_bucketMask = buckets - 1;
}

std::optional<Bounds> BoundsTable::find(quint64 key) const
{
    for (quint64& word : std::span(bucketOf(key), bucketSize)) {
        if (const Entry entry = Entry::at(word); entry.isOf(key))
            return Bounds{int(entry.lower), int(entry.upper)};
    }
    return std::nullopt;
}

void BoundsTable::store(quint64 key, Bounds bounds, qint64 nodes)
{
    constexpr int worthOfBeingRecent = 6;

    int work = std::min(int(std::bit_width(quint64(nodes))) + 1, Entry::mostWork);
    quint64* place = nullptr;
    int leastWorth = INT_MAX;

    for (quint64& word : std::span(bucketOf(key), bucketSize)) {
        const Entry entry = Entry::at(word);
        if (entry.isOf(key)) {
            work = std::max(work, int(entry.work));
            place = &word;
            break;
        }

        const bool isRecent = entry.work > 0 && entry.generation == m_generation;
        if (const int worth = int(entry.work) + (isRecent ? worthOfBeingRecent : 0); worth < leastWorth) {
            leastWorth = worth;
            place = &word;
        }
    }

    const Entry entry{bounds.lower, bounds.upper, quint64(work), m_generation, Entry::checkOf(key)};
    std::atomic_ref(*place).store(std::bit_cast<quint64>(entry), std::memory_order_relaxed);
}

} // namespace kostka::szewc::engine
