#pragma once

#include "editors/dungeon/plan/PlanCanvas.h"
#include "editors/dungeon/table/TableSession.h"

namespace kostka::dungeon {

/// The game master's plan: all of the map, with a veil over what the players have not seen.
/// A click chooses a room. A double click, dragging the marker and the arrow keys move the party.
class TablePlan : public PlanCanvas
{
public:
    explicit TablePlan(TableSession& session);

protected:
    void paintPlan(QPainter& painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    SectorId sectorAt(QPointF inView) const;
    void walkTo(SectorId id);
    void paintDead(QPainter& painter) const;

    TableSession& m_session;
    std::optional<SectorId> m_carriedTo; ///< while the marker is being dragged
};

} // namespace kostka::dungeon
