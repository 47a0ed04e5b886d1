#include "libgame/dungeon/model/Shop.h"

#include "libgame/core/Codecs.h"
#include "libgame/dungeon/model/Map.h"

#include <QSet>

namespace kostka::dungeon {

namespace {

Codec<Dealing> dealingCodec()
{
    return codec::choice<Dealing>({
        {Dealing::SellsAndBuys, "sells-and-buys", translate("Dungeon", "Sells and buys it")},
        {Dealing::Sells, "sells", translate("Dungeon", "Only sells it")},
        {Dealing::Buys, "buys", translate("Dungeon", "Only buys it")},
    });
}

/// The margin is rounded down on both sides, as in Skeldal.
int withMargin(int price, int percent)
{
    const qint64 base = std::max(0, price);
    return int(std::min<qint64>(base + base * percent / 100, INT_MAX));
}

} // namespace

Description<Ware> Ware::describe()
{
    return Description<Ware>()
        .field("item", translate("Dungeon", "Item"), &Ware::item, itemCodec())
        .field("stock", translate("Dungeon", "In stock"), &Ware::stock, codec::optional(codec::number(0, mostStock)))
        .field("price", translate("Dungeon", "Price"), &Ware::price, codec::optional(codec::number(0, INT_MAX)))
        .field("dealing", translate("Dungeon", "The shop"), &Ware::dealing, dealingCodec())
        .field("restocks_to", translate("Dungeon", "Restocks to"), &Ware::restocksTo, codec::number(0, mostStock));
}

Description<Shop> Shop::describe()
{
    return Description<Shop>()
        .stored("id", &Shop::id, entryIdCodec<ShopId>())
        .field("name", translate("Dungeon", "Name"), &Shop::name, codec::words())
        .field("keeper", translate("Dungeon", "Shopkeeper"), &Shop::keeper, codec::words())
        .field("picture", translate("Dungeon", "Picture"), &Shop::picture, codec::name(domain::picture))
        .field("greeting", translate("Dungeon", "Greeting"), &Shop::greeting, codec::words())
        .field("margin", translate("Dungeon", "Margin in percent"), &Shop::margin, codec::number(0, 100))
        .field("buys_anything", translate("Dungeon", "Buys anything that has a price"), &Shop::buysAnything,
               codec::flag())
        .field("wares", translate("Dungeon", "Wares"), &Shop::wares, codec::list(codec::record<Ware>()));
}

const Ware* wareForSale(const Shop& shop, ItemId item)
{
    const auto found =
        std::ranges::find_if(shop.wares, [&](const Ware& ware) { return ware.item == item && ware.isForSale(); });
    return found == shop.wares.end() ? nullptr : &*found;
}

std::optional<int> priceToBuy(const Adventure& adventure, const Shop& shop, ItemId item)
{
    const ItemKind* kind = adventure.itemKind(item);
    const Ware* ware = wareForSale(shop, item);
    if (!kind || !ware)
        return std::nullopt;
    return withMargin(ware->price.value_or(kind->price), shop.margin);
}

std::optional<int> priceToSell(const Adventure& adventure, const Shop& shop, ItemId item)
{
    const ItemKind* kind = adventure.itemKind(item);
    if (!kind)
        return std::nullopt;

    const auto bought = std::ranges::find_if(
        shop.wares, [&](const Ware& ware) { return ware.item == item && ware.dealing != Dealing::Sells; });
    int price = 0;
    if (bought != shop.wares.end())
        price = withMargin(bought->price.value_or(kind->price), -shop.margin);
    else if (shop.buysAnything && std::ranges::count(shop.wares, item, &Ware::item) == 0)
        price = withMargin(kind->price, -shop.margin);
    return price > 0 ? std::optional(price) : std::nullopt;
}

QList<ItemId> itemsForSale(const Adventure& adventure, const Shop& shop)
{
    QList<ItemId> items;
    QSet<int> listed;
    for (const Ware& ware : shop.wares) {
        if (ware.isForSale() && adventure.itemKind(ware.item) && !listed.contains(ware.item.value)) {
            listed << ware.item.value;
            items << ware.item;
        }
    }
    return items;
}

} // namespace kostka::dungeon
