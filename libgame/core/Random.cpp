#include "libgame/core/Random.h"

#include <limits>

namespace kostka {

quint64 Random::next()
{
    m_state += 0x9e3779b97f4a7c15ULL;
    quint64 mixed = m_state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9ULL;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebULL;
    return mixed ^ (mixed >> 31);
}

int Random::below(int bound)
{
    Q_ASSERT(bound > 0);

    // Numbers in the last, incomplete run of `bound` would favour low results.
    constexpr quint64 highest = std::numeric_limits<quint64>::max();
    const quint64 fairEnd = highest - highest % quint64(bound);

    quint64 number = next();
    while (number >= fairEnd)
        number = next();
    return int(number % quint64(bound));
}

} // namespace kostka
