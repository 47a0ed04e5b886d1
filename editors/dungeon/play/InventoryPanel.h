#pragma once

#include "editors/dungeon/play/LiveGame.h"

#include <QTabWidget>

class QMenu;
class QLabel;
class QListWidget;

namespace kostka {
class LogView;
}

namespace kostka::dungeon {

/// The pack, the chosen hero's figures and equipment, and the story log. A click on an item offers its moves.
class InventoryPanel : public QTabWidget
{
public:
    explicit InventoryPanel(LiveGame& game);

    void showHero() { setCurrentIndex(HeroTab); }

private:
    enum Tab { PackTab, HeroTab, StoryTab };

    /// All that the pages show, so that they are filled only when it is different.
    struct Shown
    {
        QList<ItemId> pack;
        std::optional<ItemId> hand;
        int money = 0;
        Hero hero;
        qsizetype storyEntries = 0;

        bool operator==(const Shown&) const = default;
    };

    QListWidget* makeItemList(const QString& name, const std::function<void(QMenu&, ItemId)>& addMoves);
    void showItems(QListWidget& list, const QList<ItemId>& items, std::optional<ItemId> held = {});
    QString figuresOf(const Hero& hero) const;
    void refresh();

    LiveGame& m_game;
    std::optional<Shown> m_shown;

    QListWidget* m_pack;
    QLabel* m_money;
    QLabel* m_figures;
    QListWidget* m_equipment;
    LogView* m_story;
};

} // namespace kostka::dungeon
