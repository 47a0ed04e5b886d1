#pragma once

#include "libgame/dungeon/model/Place.h"

namespace kostka::dungeon {

struct Adventure;

/// The number that op::OpenShop::shop holds.
using ShopId = Id<struct ShopTag>;

/// As the shop sees it.
enum class Dealing { SellsAndBuys, Sells, Buys };

/// A kind of item that a shop deals in.
struct Ware
{
    static constexpr int mostStock = 65'535;

    ItemId item;
    std::optional<int> stock; ///< empty if it never runs out
    std::optional<int> price; ///< in place of the item's own, and before the margin
    Dealing dealing = Dealing::SellsAndBuys;
    int restocksTo = 0; ///< below this, the stock grows by one each time the party goes to another map

    bool isForSale() const { return dealing != Dealing::Buys && stock != 0; }

    static Description<Ware> describe();
    bool operator==(const Ware&) const = default;
};

struct Shop
{
    ShopId id;
    QString name;
    QString keeper;
    QString greeting;
    QString picture; ///< of the keeper
    QList<Ware> wares;
    int margin = 20;          ///< in percent: the party pays a price plus this, and gets it minus this
    bool buysAnything = true; ///< that has a price, beside its wares

    static Description<Shop> describe();
    bool operator==(const Shop&) const = default;
};

/// What the party pays. Empty if the shop does not sell the item, or has run out of it.
std::optional<int> priceToBuy(const Adventure& adventure, const Shop& shop, ItemId item);

/// What the party gets. Empty if the shop does not buy the item, or would give nothing for it.
std::optional<int> priceToSell(const Adventure& adventure, const Shop& shop, ItemId item);

/// The items that have a priceToBuy(), each once.
QList<ItemId> itemsForSale(const Adventure& adventure, const Shop& shop);

/// The first ware of that item which is for sale; null if there is none.
const Ware* wareForSale(const Shop& shop, ItemId item);

} // namespace kostka::dungeon
