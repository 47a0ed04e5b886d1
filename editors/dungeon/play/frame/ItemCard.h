#pragma once

#include "editors/dungeon/play/LiveGame.h"
#include "editors/dungeon/play/frame/GameWidgets.h"

namespace kostka::dungeon {

/// Rich text that says what an item is, and what wearing it would change for that hero.
QString tipOfItem(const World& world, ItemId item, HeroId hero);

/// The same without the comparison, for an item that is being worn.
QString tipOfWornItem(const World& world, ItemId item);

/// An item's tooltip as a panel, so that the keyboard reaches it too.
class ItemCard : public GameText
{
public:
    explicit ItemCard(LiveGame& game);

    /// Compares it with what the chosen hero wears.
    void showItem(std::optional<ItemId> item);

    void showWornItem(ItemId item);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LiveGame& m_game;
};

} // namespace kostka::dungeon
