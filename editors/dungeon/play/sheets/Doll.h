#pragma once

#include "editors/dungeon/play/frame/Pictures.h"
#include "libgame/dungeon/play/state/Outfit.h"

namespace kostka::dungeon {

/// The chosen hero as a figure in what they wear, between two columns of cells, one for each place on the body.
class Doll : public QWidget
{
    Q_OBJECT

public:
    explicit Doll(LiveGame& game);

    void refresh();

    QRect cellOf(BodyPlace place) const;
    std::optional<BodyPlace> placeAt(QPoint point) const;
    std::optional<ItemId> itemIn(std::optional<BodyPlace> place) const;
    std::optional<ItemId> currentItemId() const { return itemIn(m_current); }

    /// Marks the cells in which that item would go.
    void markPlacesFor(std::optional<ItemId> item);

signals:
    // As in ItemGrid, but a cell may be empty.
    void pointed(std::optional<kostka::dungeon::ItemId> item);
    void chosen(kostka::dungeon::ItemId item);
    void menuWanted(kostka::dungeon::ItemId item, QPoint globalPoint);
    void pulled(kostka::dungeon::ItemId item);

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void setCurrent(BodyPlace place);
    QRect figureRect() const;

    /// From the units of figure.svg.
    QRect onFigure(const QRect& part) const;

    void paintFigure(QPainter& painter);
    void paintCell(QPainter& painter, BodyPlace place);

    LiveGame& m_game;
    PictureCache m_pictures;
    std::map<BodyPlace, ItemId> m_outfit;
    QList<BodyPlace> m_marked;
    BodyPlace m_current = BodyPlace::WeaponHand;
    std::optional<QPoint> m_pressedAt;
};

} // namespace kostka::dungeon
