#pragma once

#include "libgame/dungeon/model/Map.h"

#include <vector>

/// What the checker and the solver both need to know of money.
namespace kostka::dungeon {

/// More than a party can ever have.
inline constexpr qint64 endlessMoney = qint64(1) << 40;

/// The most that any shop pays. 0 if none buys the item.
int bestSalePrice(const Adventure& adventure, ItemId item);
/// The money that an item can become: what coins are worth, or else its best sale price.
int worthOf(const Adventure& adventure, ItemId item);

/// A ware that is for sale now, or will be when it is restocked.
struct Offering
{
    ShopId shop;
    ItemId item;
    int price = 0;
    bool isEndless = false; ///< it never runs out, or is restocked
};

std::vector<Offering> offeringsOf(const Adventure& adventure, const Shop& shop);
/// Those of all shops.
std::vector<Offering> offeringsIn(const Adventure& adventure);
/// Whether it can be bought and then sold for more.
bool isProfitable(const Adventure& adventure, const Offering& offering);

} // namespace kostka::dungeon
