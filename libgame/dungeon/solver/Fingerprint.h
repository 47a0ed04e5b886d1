#pragma once

#include "libgame/dungeon/solver/Region.h"

namespace kostka::dungeon::solver {

using Hash = quint64;

/// A hash of some numbers, in their order.
Hash hashOf(std::initializer_list<qint64> numbers);

/// All that counts in a game's state. Two states with the same key have the same futures, given equal time and health.
struct Fingerprint
{
    Hash key = 0;
    std::vector<Hash> achievements; ///< the parts that may be a step forward: a key in the pack, a gate that is open

    int timeLeft = 0; ///< ticks left on a running timer
    int wounds = 0;

    static Fingerprint of(const World& world, const Relevance& relevance, const Region& region);
};

/// Missing health over all heroes, and missing breath too where they swim.
int woundsOf(const World& world);

/// In the hand and the pack, and worn.
QList<ItemId> belongingsOf(const World& world);

} // namespace kostka::dungeon::solver
