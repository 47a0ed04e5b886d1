#pragma once

#include "libgame/core/Random.h"
#include "libgame/dungeon/model/Map.h"

#include <map>

namespace kostka::dungeon::generation {

enum class TreasureSort { Weapon, Armour, Rune, Supply, Valuable };

/// Draws items of the standard library by their level, and copies them into an adventure.
class TreasureTable
{
public:
    TreasureTable(Adventure& adventure, Random& random);

    /// One of that level or somewhat below. Those that were drawn least often come first, so that a party finds
    /// something for every slot. Empty if the library has none.
    std::optional<ItemId> draw(TreasureSort sort, int level);

private:
    struct Candidate
    {
        const ItemKind* kind = nullptr;
        int draws = 0;
    };

    Adventure& m_adventure;
    Random& m_random;
    std::map<TreasureSort, std::vector<Candidate>> m_candidates;
};

} // namespace kostka::dungeon::generation
