#pragma once

#include "libgame/dungeon/proof/Region.h"

namespace kostka::dungeon::proof {

enum class Verb { Take, Meet, Touch, Talk, Answer, Strike, Step, Drop, Throw, Wait };

/// In place of an item: whichever the party can spare.
inline constexpr ItemId anySpareItem(-1);

/// One move of the search: a walk within the party's region, and something that counts at its end.
struct Deed
{
    Verb verb = Verb::Wait;
    MapId map;
    Place place;                ///< nowhere for a monster, which may move
    std::optional<ItemId> item; ///< what is taken, put down, thrown, or held in the hand
    Shelf shelf = Shelf::Floor;
    MonsterId monster;
    int answer = 0; ///< an index into the dialogue's answers

    auto operator<=>(const Deed&) const = default;
};

/// Whether the party may leave something behind on a bare floor, to get past a test for it.
enum class Shedding { Never, Allowed };

/// All that is worth trying.
std::vector<Deed> deedsIn(const World& world, const Essentials& essentials, const Region& region, Shedding shedding);

/// Where the party must stand for it. Empty if that is not in the region.
std::optional<Place> siteOf(const Deed& deed, const World& world, const Region& region);

} // namespace kostka::dungeon::proof
