#pragma once

#include "libgame/dungeon/solver/Region.h"

namespace kostka::dungeon::solver {

enum class MacroMoveKind {
    Take,
    Meet,
    Touch,
    Talk,
    Answer,
    Strike,
    Step,
    Drop,
    Throw,
    Buy,
    Sell,
    TakeOff,
    Turn,
    Rest,
    Wait
};

/// In place of an item: whichever the party can spare. To sell it is to sell all such, and to buy it is to spend the
/// money on things that are of no use.
inline constexpr ItemId anySpareItem(-1);

/// One move of the search: a walk within the party's region, and something that counts at its end.
struct MacroMove
{
    MacroMoveKind verb = MacroMoveKind::Wait;
    MapId map;
    Place place;                ///< nowhere for a monster, which may move
    std::optional<ItemId> item; ///< what is taken, put down, thrown, bought, sold, or held in the hand
    ItemPlace itemPlace = ItemPlace::Floor;
    MonsterId monster;
    int answer = 0; ///< an index into the dialogue's answers
    int kept = 0;   ///< how many spare items are kept from a sale, as weights

    /// Whether it is made wherever the party stands.
    bool needsNoWalk() const { return verb == MacroMoveKind::Answer || verb >= MacroMoveKind::Buy; }

    auto operator<=>(const MacroMove&) const = default;
};

/// Whether the party may leave something behind on a bare floor, to get past a test for it.
enum class ItemDropping { Never, Allowed };

/// All that is worth trying.
std::vector<MacroMove> macroMovesIn(const World& world, const Relevance& relevance, const Region& region,
                                    ItemDropping itemDropping);

/// The spare items in the hand and the pack for which the open shop pays as much as any, the cheapest first.
QList<ItemId> sparesToSell(const World& world, const Relevance& relevance);
/// The dearest ware in the open shop that the party can pay for and does not need.
std::optional<ItemId> needlessWareIn(const World& world, const Relevance& relevance);

/// Where the party must stand for it. Empty if that is not in the region.
std::optional<Place> siteOf(const MacroMove& macroMove, const World& world, const Region& region);

} // namespace kostka::dungeon::solver
