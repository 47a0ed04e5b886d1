#pragma once

#include "editors/dungeon/tools/Toolbox.h"

namespace kostka::dungeon {

/// The map from above. It zooms and pans by itself, and hands every other gesture to the tool in hand.
class PlanView : public QWidget
{
    Q_OBJECT

public:
    PlanView(Workbench& bench, Toolbox& tools);

    /// Keeps the middle of the view in its place.
    void zoomBy(double factor);
    void zoomToFit();

    void setGhostShown(bool isShown);

    /// The side under the pointer or the keyboard's cursor, or else the selected one.
    Place viewpoint() const;

    /// Where a point of the plan, measured in cells, lies in this widget.
    QPointF toView(QPointF inCells) const { return transform().map(inCells); }

signals:
    void cursorMoved();

    /// At that point of the screen.
    void menuWanted(QPoint where);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QTransform transform() const;
    QPointF toPlan(QPointF inView) const { return transform().inverted().map(inView); }
    Spot spotAt(QPointF inView) const;

    void zoomAround(QPointF inView, double factor);
    void bringIntoView(Cell cell);
    void setCursorSpot(std::optional<Spot> spot);
    void moveCursor(Direction direction);
    void askForMenu(QPoint inView);

    Workbench& m_bench;
    Toolbox& m_tools;

    QPointF m_centre;
    double m_cellSize = 56;
    bool m_fitsOnResize = true; ///< until the user has touched the view
    bool m_showsGhost = true;

    std::optional<Spot> m_cursor;
    std::optional<QPointF> m_grabbed; ///< the point of the plan that is being dragged about
    QPoint m_pressedAt;
    std::optional<std::vector<QRect>> m_selected; ///< empty when it is out of date
};

} // namespace kostka::dungeon
