#pragma once

#include <QtGlobal>

#include <cstdlib>
#include <memory>
#include <optional>

namespace kostka::szewc::engine {

/// A value is known to lie between these, both included.
struct Bounds
{
    int lower = 0;
    int upper = 0;

    bool isExact() const { return lower == upper; }
};

/// What searches have proved, by key. Threads may find and store at the same time.
class BoundsTable
{
public:
    /// Makes room for about 2^`bits` positions, up to 64 MiB. What is known is kept unless the table has to grow.
    void prepare(int bits);

    std::optional<Bounds> find(quint64 key) const;

    /// `nodes` is what the proof cost. Cheap and old ones are forgotten first.
    void store(quint64 key, Bounds bounds, qint64 nodes);

    /// Starts fetching the key's place from memory.
    void expect([[maybe_unused]] quint64 key) const
    {
#ifdef Q_CC_GNU
        __builtin_prefetch(bucketOf(key));
#endif
    }

private:
    static constexpr int bucketSize = 4;

    quint64* bucketOf(quint64 key) const { return m_first + (key & m_bucketMask) * bucketSize; }

    std::unique_ptr<void, decltype(&std::free)> m_memory{nullptr, &std::free};
    quint64* m_first = nullptr;
    quint64 m_bucketMask = 0;
    quint64 m_generation = 0;
};

} // namespace kostka::szewc::engine
