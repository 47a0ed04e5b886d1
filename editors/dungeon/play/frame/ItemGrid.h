#pragma once

#include "editors/dungeon/play/frame/Pictures.h"

#include <QListWidget>

namespace kostka::dungeon {

struct ItemCell
{
    ItemId item;
    int count = 1;
    QString caption; ///< under the picture, such as a price
    bool isDimmed = false;
    bool isHeld = false; ///< in the party's hand

    bool operator==(const ItemCell&) const = default;
};

/// Equal items share a cell, where the first of them was.
QList<ItemCell> cellsOf(const QList<ItemId>& items);

/// Items in square cells. Their tooltips compare them with what the chosen hero wears.
class ItemGrid : public QListWidget
{
    Q_OBJECT

public:
    ItemGrid(LiveGame& game, const QString& name, const Text& spokenName);

    /// The current item stays so if it is still there, and otherwise its neighbour takes over.
    void showCells(const QList<ItemCell>& cells);

    std::optional<ItemId> currentItemId() const;

signals:
    /// It has become current, or the pointer is over it.
    void pointed(kostka::dungeon::ItemId item);

    /// By Enter or a double click.
    void chosen(kostka::dungeon::ItemId item);

    /// By Space or a right click.
    void menuWanted(kostka::dungeon::ItemId item, QPoint globalPoint);

    /// The pointer has begun to pull it away. The viewport gets the mouse events of the drag.
    void pulled(kostka::dungeon::ItemId item);

protected:
    bool viewportEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<ItemId> itemIn(const QModelIndex& index) const;
    void pointAtCurrent();
    void paintCell(QPainter& painter, const QRect& rect, const ItemCell& cell);

    LiveGame& m_game;
    PictureCache m_pictures;
    QList<ItemCell> m_cells;
    std::optional<QPoint> m_pressedAt;
};

} // namespace kostka::dungeon
