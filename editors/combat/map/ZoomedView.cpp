#include "editors/combat/map/ZoomedView.h"

#include <QApplication>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace kostka::combat {

void ZoomedView::setExtent(const QSizeF& size, double largestScale)
{
    m_extent = size;
    m_largestScale = largestScale;
}

double ZoomedView::scaleOfAll() const
{
    constexpr int border = 12;
    return std::min({std::max(1, width() - border) / m_extent.width(),
                     std::max(1, height() - border) / m_extent.height(), m_largestScale});
}

/// Some of it always stays in view.
void ZoomedView::setViewport(MapViewport view)
{
    const QPointF least = QPointF(width(), height()) * 0.2;
    view.origin = QPointF(std::clamp(view.origin.x(), least.x() - m_extent.width() * view.scale, width() - least.x()),
                          std::clamp(view.origin.y(), least.y() - m_extent.height() * view.scale, height() - least.y()))
                      .toPoint();
    m_view = view;
    m_showsAll = false;
    update();
}

void ZoomedView::centreOn(QPointF place, double scale)
{
    const auto originAlong = [scale](double at, double extent, double room) {
        const double spare = room - extent * scale;
        return spare >= 0 ? spare / 2 : std::clamp(room / 2 - at * scale, spare, 0.0);
    };
    setViewport(
        {{originAlong(place.x(), m_extent.width(), width()), originAlong(place.y(), m_extent.height(), height())},
         scale});
}

void ZoomedView::showAll()
{
    centreOn(QRectF({}, m_extent).center(), scaleOfAll());
    m_showsAll = true;
}

void ZoomedView::zoomAt(QPointF pixel, double factor)
{
    const double scale = std::clamp(m_view.scale * factor, scaleOfAll() / 2, m_largestScale);
    setViewport({pixel - m_view.placeAt(pixel) * scale, scale});
}

void ZoomedView::zoomBy(double factor)
{
    zoomAt(QRectF(rect()).center(), factor);
}

void ZoomedView::panBy(QPointF pixels)
{
    setViewport({m_view.origin + pixels, m_view.scale});
}

void ZoomedView::bringIntoView(const QRectF& places)
{
    const QRectF box = m_view.pixelsOf(places);
    if (QRectF(rect()).contains(box))
        return;

    const auto shift = [](double from, double to, double room) {
        const double margin = room / 5;
        if (from >= 0 && to <= room)
            return 0.0;
        return to - from > room - 2 * margin ? (room - from - to) / 2 : from < 0 ? margin - from : room - margin - to;
    };
    panBy({shift(box.left(), box.right(), width()), shift(box.top(), box.bottom(), height())});
}

void ZoomedView::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()))
        panBy(QPointF(turn.x(), 0) / 2);
    else
        zoomAt(event->position(), std::pow(zoomStep, turn.y() / notch));
}

void ZoomedView::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->position();
    m_hasPanned = false;
}

void ZoomedView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_grip ||
        (!m_hasPanned && (event->position() - *m_grip).manhattanLength() < QApplication::startDragDistance()))
        return;
    panBy(event->position() - *m_grip);
    m_grip = event->position();
    m_hasPanned = true;
}

void ZoomedView::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_grip, std::nullopt) && !m_hasPanned && event->button() == Qt::RightButton)
        takeRightClick(event->pos());
}

/// A bar that appears below must not move what the user is about to click.
void ZoomedView::resizeEvent(QResizeEvent* event)
{
    if (event->oldSize().width() == width())
        return;
    if (m_showsAll)
        showAll();
    else if (event->oldSize().isValid())
        panBy({(width() - event->oldSize().width()) / 2.0, 0});
}

} // namespace kostka::combat
