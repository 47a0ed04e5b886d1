#pragma once

#include "editors/combat/map/render/MapViewport.h"

#include <QWidget>

#include <optional>

namespace kostka::combat {

/// A widget that the wheel zooms, and that the right or the middle button pans.
class ZoomedView : public QWidget
{
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.25;

    const MapViewport& viewport() const { return m_view; }
    QPointF pixelOf(QPointF place) const { return m_view.pixelOf(place); }

    void zoomBy(double factor);
    void panBy(QPointF pixels);
    void showAll();

    /// Scrolls no further than it must.
    void bringIntoView(const QRectF& places);

protected:
    /// What can be looked at, and how closely.
    void setExtent(const QSizeF& size, double largestScale);

    /// As far as that leaves no needless margin.
    void centreOn(QPointF place, double scale);
    double scaleOfAll() const;

    /// The right button was clicked, and not dragged.
    virtual void takeRightClick(QPoint /*pixel*/) {}

    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void zoomAt(QPointF pixel, double factor);
    void setViewport(MapViewport view);

    MapViewport m_view;
    QSizeF m_extent{1, 1};
    double m_largestScale = 1;
    bool m_showsAll = false; ///< and goes on doing so when its width changes
    std::optional<QPointF> m_grip;
    bool m_hasPanned = false;
};

} // namespace kostka::combat
