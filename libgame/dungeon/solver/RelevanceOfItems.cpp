#include "libgame/dungeon/analysis/Prices.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/media/Furniture.h"
#include "libgame/dungeon/solver/Relevance.h"

#include <algorithm>

namespace kostka::dungeon::solver {

QList<ItemId> belongingsOf(const World& world)
{
    QList<ItemId> items = world.pack;
    if (world.hand)
        items << *world.hand;
    for (const Hero& hero : world.heroes)
        items += hero.equipment;
    return items;
}

std::vector<std::pair<HeroId, ItemId>> valuablesWorn(const World& world, const Relevance& relevance)
{
    std::vector<std::pair<HeroId, ItemId>> worn;
    for (HeroId hero; relevance.trades() && world.has(hero); ++hero.value) {
        for (const ItemId item : world.hero(hero).equipment) {
            if (relevance.isValuable(world.adventure, item))
                worn.emplace_back(hero, item);
        }
    }
    return worn;
}

bool Relevance::isWanted(const Adventure& adventure, ItemId item) const
{
    const ItemKind* kind = adventure.itemKind(item);
    return kind && (m_needs.items.contains(item) || isWanted(*kind));
}

bool Relevance::isWanted(const ItemKind& kind) const
{
    return m_needs.keyNumbers.contains(kind.keyNumber) || (m_needs.money && kind.itemClass == ItemClass::Money);
}

bool Relevance::isSpare(const Adventure& adventure, ItemId item) const
{
    const ItemKind* kind = adventure.itemKind(item);
    return kind && kind->itemClass != ItemClass::Money && kind->itemClass != ItemClass::Dust &&
           !isWanted(adventure, item) && !m_leftLying.contains(item);
}

bool Relevance::counts(const Adventure& adventure, ItemId item) const
{
    return isWanted(adventure, item) || isValuable(adventure, item) || (m_needs.weights && isSpare(adventure, item));
}

bool Relevance::lacksWeights(const World& world) const
{
    if (!m_needs.weights)
        return false;
    const auto isWeight = [&](ItemId item) {
        return isSpare(world.adventure, item) && !isValuable(world.adventure, item);
    };
    qsizetype weights = std::ranges::count_if(belongingsOf(world), isWeight);
    for (MapId id; size_t(id.value) < m_maps.size(); ++id.value) {
        std::set<SectorId> weighedDown;
        for (const Pile& pile : world.adventure.map(id).piles) {
            // What lies on a swapped sector may fall into a pit.
            const SectorId sector = pile.corner.sector;
            if (of(id).plates.contains(sector) && !of(id).swappedSectors.contains(sector) &&
                std::ranges::any_of(pile.items, isWeight, &PlacedItem::kind))
                weighedDown.insert(sector);
        }
        weights += std::ssize(weighedDown);
    }
    return weights < m_placesForWeights;
}

void Relevance::judgeWeights()
{
    const auto takesAnything = [](const Program& program) {
        const GameEffects effects = effectsOf(program);
        return hasAny<effect::TakesHeldItem>(effects) && !hasAny<effect::NeedsKey, effect::ReadsItem>(effects);
    };
    m_placesForWeights = 0;
    for (MapId id; size_t(id.value) < m_maps.size(); ++id.value) {
        const Map& map = adventure().map(id);
        m_placesForWeights += int(of(id).plates.size());
        for (const Niche& niche : map.niches)
            m_placesForWeights += int(map.has(niche.side.sector) && of(id).has(niche.side, SideRole::Live));
        for (const Place place : m_wiredSides[size_t(id.value)])
            m_placesForWeights += int(takesAnything(map.side(place).program));
    }
    const auto spare = std::ranges::count_if(belongingsOf(m_game.world()), [&](ItemId item) {
        return isSpare(adventure(), item) && !isValuable(adventure(), item);
    });
    m_needs.weights = m_needs.weights || spare < m_placesForWeights;
}

bool Relevance::isValuable(const Adventure& adventure, ItemId item) const
{
    return trades() && bestSalePrice(adventure, item) > 0;
}

bool Relevance::isWorthBuying(const Adventure& adventure, ItemId item) const
{
    const ItemKind* kind = adventure.itemKind(item);
    return (isWanted(adventure, item) && kind->itemClass != ItemClass::Money) || m_needs.items.contains(item) ||
           (m_needs.weights && m_weightSources == WeightSources::All && isSpare(adventure, item));
}

bool Relevance::passesOverWeights() const
{
    return m_needs.weights && m_weightSources == WeightSources::AtHand &&
           (!m_leftLying.empty() || !adventure().shops.isEmpty());
}

/// One that any touch opens is as good as open.
bool Relevance::isChestThatCounts(MapId id, Place place) const
{
    const Map& map = adventure().map(id);
    const Niche* niche = isChest(map, place) && !isUnlockedChest(map, place) ? nicheAt(map, place) : nullptr;
    return niche && std::ranges::any_of(niche->items, [&](ItemId item) { return counts(adventure(), item); });
}

void Relevance::judgeShops()
{
    for (const Offering& offering : offeringsIn(adventure())) {
        m_needs.money = m_needs.money || isWorthBuying(adventure(), offering.item);
        if (m_needs.money && isProfitable(adventure(), offering))
            m_needs.items.insert(offering.item);
    }
}

} // namespace kostka::dungeon::solver
