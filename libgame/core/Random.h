#pragma once

#include <QtGlobal>

#include <iterator>
#include <utility>

namespace kostka {

/// A seeded generator (SplitMix64) that gives the same numbers on every platform.
/// It is a value: kept in a game's state, it makes undo and replay repeat the dice.
class Random
{
public:
    Random() = default;
    explicit Random(quint64 seed)
        : m_state(seed)
    {}

    /// Random(state()) carries on where this one stands.
    quint64 state() const { return m_state; }

    quint64 next();

    /// From 0 to `bound - 1`, each equally likely.
    int below(int bound);

    /// From `least` to `most`, both included.
    int between(int least, int most) { return least + below(most - least + 1); }

    /// std::shuffle differs between standard libraries.
    template <class Items>
    void shuffle(Items& items)
    {
        for (int i = int(std::size(items)) - 1; i > 0; --i)
            std::swap(items[i], items[below(i + 1)]);
    }

    bool operator==(const Random&) const = default;

private:
    quint64 m_state = 0;
};

} // namespace kostka
