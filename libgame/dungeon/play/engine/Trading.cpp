#include "libgame/dungeon/play/engine/Trading.h"

#include "libgame/dungeon/play/state/Queries.h"
#include "libgame/dungeon/script/Host.h"

namespace kostka::dungeon {

void Trading::openShop(ShopId id)
{
    if (!m_world.fight && m_world.adventure.shop(id))
        m_world.shop = id;
}

Result<Shop*> Trading::shopThatIsOpen()
{
    if (!m_world.shop)
        return fail(translate("Dungeon", "There is no shop here."));
    return &*std::ranges::find(m_world.adventure.shops, *m_world.shop, &Shop::id);
}

Result<> Trading::buy(ItemId item)
{
    const Result<Shop*> open = shopThatIsOpen();
    if (!open)
        return fail(open.error());

    Shop& shop = **open;
    const std::optional<int> price = priceToBuy(m_world.adventure, shop, item);
    if (!price)
        return fail(translate("Dungeon", "That is not for sale."));
    if (*price > m_world.money)
        return fail(translate("Dungeon", "That costs %1, and you have only %2.").arg(*price).arg(m_world.money));
    if (m_world.pack.size() >= World::mostThings)
        return fail(translate("Dungeon", "The pack is full."));

    const qsizetype index = wareForSale(shop, item) - shop.wares.constData();
    if (const std::optional<int> stock = shop.wares.at(index).stock)
        shop.wares[index].stock = *stock - 1;
    changeMoney(-*price);
    receive(item);
    sound(event::SoundCue::Take, m_world.party.sector);
    return {};
}

Result<> Trading::sell(ItemId item)
{
    const Result<Shop*> open = shopThatIsOpen();
    if (!open)
        return fail(open.error());

    Shop& shop = **open;
    const std::optional<int> price = priceToSell(m_world.adventure, shop, item);
    if (!price)
        return fail(translate("Dungeon", "The shop does not buy that."));
    if (*price > script::largestNumber - m_world.money)
        return fail(translate("Dungeon", "You cannot carry that many coins."));

    // It goes on sale, so that a mistake can be undone at the cost of the margin.
    const auto ware = std::ranges::find_if(
        shop.wares, [&](const Ware& each) { return each.item == item && each.dealing != Dealing::Sells; });
    if (ware == shop.wares.end())
        shop.wares.append({.item = item, .stock = 1});
    else if (ware->stock && ware->dealing == Dealing::SellsAndBuys)
        ware->stock = std::min(*ware->stock + 1, Ware::mostStock);

    say(translate("Dungeon", "Sold: %1.").arg(nameOf(m_world, item)));
    changeMoney(*price);
    sound(event::SoundCue::Drop, m_world.party.sector);
    return {};
}

void Trading::restock()
{
    const auto isLow = [](const Ware& ware) { return ware.stock && *ware.stock < ware.restocksTo; };

    // Only a shop that changes is written to, so that the others stay shared among copies of the game.
    const auto runsLow = [&](const Shop& shop) { return std::ranges::any_of(shop.wares, isLow); };
    if (std::ranges::none_of(std::as_const(m_world.adventure.shops), runsLow))
        return;

    for (Shop& shop : m_world.adventure.shops) {
        if (!runsLow(shop))
            continue;
        for (Ware& ware : shop.wares) {
            if (isLow(ware))
                ware.stock = ware.stock.value_or(0) + 1;
        }
    }
}

} // namespace kostka::dungeon
