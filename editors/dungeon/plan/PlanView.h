#pragma once

#include "editors/dungeon/plan/PlanCanvas.h"
#include "editors/dungeon/tools/Toolbox.h"

namespace kostka::dungeon {

/// The author's plan. It hands every gesture but zooming and panning to the tool in hand.
class PlanView : public PlanCanvas
{
    Q_OBJECT

public:
    PlanView(EditingContext& editing, Toolbox& tools);

    void setGhostShown(bool isShown);

    /// The side under the pointer or the keyboard's cursor, or else the selected one.
    Place viewpoint() const;

signals:
    void cursorMoved();

    /// At that point of the screen.
    void menuWanted(QPoint where);

protected:
    void paintPlan(QPainter& painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void setCursorSpot(std::optional<Spot> spot);
    void moveCursor(Direction direction);
    void askForMenu(QPoint inView);

    Toolbox& m_tools;
    bool m_showsGhost = true;

    std::optional<Spot> m_cursor;
    QPoint m_pressedAt;
    std::optional<std::vector<QRect>> m_selected; ///< empty when it is out of date
};

} // namespace kostka::dungeon
