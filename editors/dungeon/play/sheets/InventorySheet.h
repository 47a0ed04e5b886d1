#pragma once

#include "editors/dungeon/play/frame/Pictures.h"
#include "editors/dungeon/play/frame/Sheet.h"

class QLabel;

namespace kostka::dungeon {

class Doll;
class GameText;
class ItemCard;
class ItemGrid;
class HeroCards;

/// The chosen hero's figure and stats beside the party's pack. Items are dragged between them, onto a hero's card,
/// or out of the sheet onto the floor.
class InventorySheet : public Sheet
{
public:
    InventorySheet(LiveGame& game, const HeroCards& party);

protected:
    void refresh() override;
    bool staysAfter(const PartyMove& move) const override;

private:
    struct Picked
    {
        ItemId item;
        bool isWorn = false;
    };

    QLayout* makePackColumn();
    void connectItems();

    /// The item that the buttons are for: the current one of the pack or the figure, whichever had the focus last.
    std::optional<Picked> current() const;

    void showCard(std::optional<Picked> picked);
    void act(Picked picked);
    void offerMoves(Picked picked, QPoint globalPoint);
    void drag(QWidget& source, Picked picked);
    QList<PartyMove> movesOfDrop(Picked picked, QPoint globalPoint) const;

    const HeroCards& m_party;
    PictureCache m_pictures;
    bool m_isOnDoll = false;

    Doll* m_doll;
    GameText* m_stats;
    ItemGrid* m_pack;
    ItemCard* m_card;
    QLabel* m_money;
    QAction* m_act = nullptr;
    QAction* m_more = nullptr;
};

} // namespace kostka::dungeon
