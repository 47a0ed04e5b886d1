#pragma once

#include "editors/dungeon/EditingContext.h"
#include "editors/dungeon/plan/Spot.h"

#include <QWidget>

namespace kostka::dungeon {

/// The editing context's map and layer from above. It zooms and pans; what a click does is up to a subclass.
class PlanCanvas : public QWidget
{
    Q_OBJECT

public:
    explicit PlanCanvas(EditingContext& editing);

    static constexpr double zoomStep = 1.3; ///< of a key or a button

    /// Keeps the middle of the view in its place.
    void zoomBy(double factor);
    void zoomToFit();

    /// Where a point of the plan, measured in cells, lies in this widget.
    QPointF toView(QPointF inCells) const { return transform().map(inCells); }

protected:
    EditingContext& editing() const { return m_editing; }
    Spot spotAt(QPointF inView) const;

    /// Moves the view only if the cell is not in it.
    void bringIntoView(Cell cell);

    /// Like bringIntoView(), and zooms in until the symbols can be read.
    void closeInOn(Cell cell);

    /// While it is grabbed, the plan follows the pointer.
    void grabPlan(QPointF inView);
    void releasePlan() { m_grabbed.reset(); }
    bool dragPlan(QPointF inView);

    /// From now on a change of size no longer fits the map into the view.
    void keepView() { m_fitsOnResize = false; }

    /// The painter's unit is a cell, and `area` is what is in view.
    virtual void paintPlan(QPainter& painter, const QRectF& area) = 0;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    static std::optional<Direction> directionOfKey(int key);

private:
    QTransform transform() const;
    QPointF toPlan(QPointF inView) const { return transform().inverted().map(inView); }
    void zoomAround(QPointF inView, double factor);

    EditingContext& m_editing;
    QPointF m_centre;
    double m_cellSize = 56;
    bool m_fitsOnResize = true;       ///< until the user has touched the view
    std::optional<QPointF> m_grabbed; ///< the point of the plan that is being dragged about
};

} // namespace kostka::dungeon
