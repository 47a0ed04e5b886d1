#pragma once

#include "editors/dungeon/PlanTools.h"
#include "editors/dungeon/render/PlanModel.h"

#include <QWidget>

namespace kostka::dungeon {

class PlanPainter;

/// The map from above. It zooms and pans by itself, and hands every other gesture to the tools.
class PlanView : public QWidget
{
    Q_OBJECT

public:
    PlanView(const DungeonDocument& document, PlanTools& tools);

    void showSelection(Place place);

    /// Keeps the middle of the view in its place.
    void zoomBy(double factor);
    void zoomToFit();

    /// Where a point of the plan, measured in cells, lies in this widget.
    QPointF toView(QPointF inCells) const { return transform().map(inCells); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform transform() const;
    QPointF toPlan(QPointF inView) const { return transform().inverted().map(inView); }
    Spot spotAt(QPointF inView) const;
    void zoomAround(QPointF inView, double factor);
    void moveCursor(Direction direction);
    void paintCursor(QPainter& painter, PlanPainter& plan) const;
    void paintSideMark(QPainter& painter, Place place, int alpha) const;

    const DungeonDocument& m_document;
    PlanTools& m_tools;
    PlanModel m_model;
    Place m_selection;
    int m_layer = 0;

    QPointF m_centre;
    double m_cellSize = 56;
    bool m_fitsOnResize = true; ///< until the user has touched the view
    std::optional<Spot> m_cursor;
    std::optional<QPointF> m_grabbed; ///< the point of the plan that is being dragged about
};

} // namespace kostka::dungeon
