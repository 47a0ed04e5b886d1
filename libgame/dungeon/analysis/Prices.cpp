#include "libgame/dungeon/analysis/Prices.h"

#include <algorithm>

namespace kostka::dungeon {

int bestSalePrice(const Adventure& adventure, ItemId item)
{
    int best = 0;
    for (const Shop& shop : adventure.shops)
        best = std::max(best, priceToSell(adventure, shop, item).value_or(0));
    return best;
}

int worthOf(const Adventure& adventure, ItemId item)
{
    const ItemKind* kind = adventure.itemKind(item);
    return kind && kind->itemClass == ItemClass::Money ? std::max(0, kind->price) : bestSalePrice(adventure, item);
}

std::vector<Offering> offeringsOf(const Adventure& adventure, const Shop& shop)
{
    std::vector<Offering> offerings;
    for (const Ware& ware : shop.wares) {
        Ware restocked = ware;
        if (ware.restocksTo > 0)
            restocked.stock.reset();
        if (const auto price = priceToBuy(adventure, {.wares = {restocked}, .margin = shop.margin}, ware.item))
            offerings.push_back({shop.id, ware.item, *price, !restocked.stock});
    }
    return offerings;
}

std::vector<Offering> offeringsIn(const Adventure& adventure)
{
    std::vector<Offering> offerings;
    for (const Shop& shop : adventure.shops)
        std::ranges::copy(offeringsOf(adventure, shop), std::back_inserter(offerings));
    return offerings;
}

bool isProfitable(const Adventure& adventure, const Offering& offering)
{
    return offering.price < worthOf(adventure, offering.item);
}

} // namespace kostka::dungeon
