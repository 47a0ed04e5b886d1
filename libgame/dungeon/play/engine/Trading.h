#pragma once

#include "libgame/dungeon/play/engine/Engine.h"

namespace kostka::dungeon {

/// Shops and their stock.
class Trading : public EnginePart
{
public:
    using EnginePart::EnginePart;

    /// Does nothing in a fight, or if there is no such shop.
    void openShop(ShopId id);

    Result<> buy(ItemId item);

    /// The caller takes the item from the party.
    Result<> sell(ItemId item);

    void restock();

private:
    Result<Shop*> shopThatIsOpen();
};

} // namespace kostka::dungeon
