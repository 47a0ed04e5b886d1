#pragma once

#include "editors/dungeon/play/frame/Sheet.h"

class QLabel;

namespace kostka::dungeon {

class GameText;
class ItemCard;
class ItemGrid;
class PictureBox;

/// The shop that is open: its keeper, its wares, and the party's pack with what the shop would pay.
class ShopSheet : public Sheet
{
public:
    explicit ShopSheet(LiveGame& game);

    void dismiss() override;

protected:
    void refresh() override;
    std::optional<bool> isWanted() const override { return world().shop && !world().book; }

private:
    const Shop* shop() const { return world().adventure.shop(world().shop.value_or(ShopId())); }

    QLayout* makeCounter();
    void watch(ItemGrid* grid);
    void showItems(const Shop& shop);

    /// Names the price of the current item on the button.
    void showOffer();
    void trade();

    PictureBox* m_portrait;
    QLabel* m_keeper;
    GameText* m_greeting;
    QLabel* m_purse;
    ItemGrid* m_wares;
    ItemGrid* m_pack;
    ItemGrid* m_active; ///< the one of the two that the button is about
    ItemCard* m_card;
    QAction* m_trade;
};

} // namespace kostka::dungeon
