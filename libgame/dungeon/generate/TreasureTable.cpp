#include "libgame/dungeon/generate/TreasureTable.h"

#include "libgame/dungeon/content/Content.h"
#include "libgame/dungeon/content/Starters.h"

#include <algorithm>

namespace kostka::dungeon::generation {
namespace {

TreasureSort treasureSortOf(const ItemKind& kind)
{
    switch (kind.itemClass) {
    case ItemClass::Melee:
    case ItemClass::Ranged: return TreasureSort::Weapon;
    case ItemClass::Rune: return TreasureSort::Rune;
    case ItemClass::Thrown:
    case ItemClass::Wand:
    case ItemClass::Potion:
    case ItemClass::Water:
    case ItemClass::Food: return TreasureSort::Supply;
    default: return kind.slot == Slot::None ? TreasureSort::Valuable : TreasureSort::Armour;
    }
}

} // namespace

TreasureTable::TreasureTable(Adventure& adventure, Random& random)
    : m_adventure(adventure)
    , m_random(random)
{
    const auto isKnownFromTheStart = [](const ItemKind& kind) {
        return kind.itemClass == ItemClass::Rune && std::ranges::any_of(starters().heroes, [&](const HeroKind& hero) {
                   return hero.spells.contains(ScriptId(kind.spell));
               });
    };

    for (const ItemKind& kind : starters().itemKinds) {
        if (kind.level > 0 && kind.keyNumber == 0 && !isKnownFromTheStart(kind))
            m_candidates[treasureSortOf(kind)].push_back({&kind});
    }
}

std::optional<ItemId> TreasureTable::draw(TreasureSort sort, int level)
{
    std::vector<Candidate>& candidates = m_candidates[sort];
    m_random.shuffle(candidates);

    // One draw counts as much as being two levels too low.
    const auto drawback = [&](const Candidate& each) {
        return std::pair(each.kind->level > level, each.draws + (level - each.kind->level) / 2);
    };
    const auto best = std::ranges::min_element(candidates, {}, drawback);
    if (best == candidates.end() || best->kind->level > level)
        return std::nullopt;

    ++best->draws;
    return addStarterItem(m_adventure, best->kind->name);
}

} // namespace kostka::dungeon::generation
