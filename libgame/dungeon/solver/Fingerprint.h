#pragma once

#include "libgame/dungeon/solver/Region.h"

namespace kostka::dungeon::solver {

using Hash = quint64;

/// A hash of some numbers, in their order.
Hash hashOf(std::initializer_list<qint64> numbers);

/// One fact of a game's state that counts.
struct StatePart
{
    enum class Kind {
        Side,
        Sector,
        Line,
        Timer,
        Pile,
        Niche,
        Monster,
        Flag,
        Code,
        Item,
        Money,
        Stock,
        Hook,
        Variable,
        Script,
        Region
    };

    Kind kind = Kind::Side;
    MapId map;
    SectorId sector; ///< nowhere if it is about no place
    /// Tells apart those of one kind and place: an ItemId for an Item, and for a Variable its place in RelevantState.
    qint64 subject = 0;
    qint64 value = 0;
};

/// All that counts in a game's state. Two states with the same key have the same futures, given equal time and health.
struct Fingerprint
{
    Hash key = 0;
    std::vector<Hash> achievements; ///< the parts that may be a step forward: a key in the pack, a gate that is open

    int timeLeft = 0; ///< ticks left on a running timer
    int wounds = 0;

    static Fingerprint of(const World& world, const Relevance& relevance, const Region& region);
    /// What the key is made of.
    static std::vector<StatePart> partsOf(const World& world, const Relevance& relevance, const Region& region);
};

/// Missing health over all heroes, and missing breath too where they swim.
int woundsOf(const World& world);

} // namespace kostka::dungeon::solver
