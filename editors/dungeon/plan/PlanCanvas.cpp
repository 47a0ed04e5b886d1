#include "editors/dungeon/plan/PlanCanvas.h"

#include "editors/dungeon/render/plan/PlanPainter.h"

#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace kostka::dungeon {
namespace {

// In pixels.
constexpr double smallestCell = 1.5;
constexpr double largestCell = 160;
constexpr double largestFittedCell = 56;
constexpr double leastRevealingCell = 28;

} // namespace

PlanCanvas::PlanCanvas(EditingContext& editing)
    : m_editing(editing)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);
    connect(&editing, &EditingContext::changed, this, qOverload<>(&QWidget::update));
    connect(&editing, &EditingContext::mapSwitched, this, &PlanCanvas::zoomToFit);
}

void PlanCanvas::zoomBy(double factor)
{
    zoomAround(QRectF(rect()).center(), factor);
}

void PlanCanvas::zoomToFit()
{
    const PlanIndex& index = m_editing.plan().index();
    const QRect own = index.boundsOf(m_editing.layer());
    const QRectF bounds = own.isEmpty() ? index.boundsOf(m_editing.nextLayer()) : own;

    m_centre = bounds.center();
    m_cellSize = std::clamp(std::min(width() / (bounds.width() + 1), height() / (bounds.height() + 1)), smallestCell,
                            largestFittedCell);
    m_fitsOnResize = true;
    update();
}

QTransform PlanCanvas::transform() const
{
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(m_cellSize, m_cellSize)
        .translate(-m_centre.x(), -m_centre.y());
}

Spot PlanCanvas::spotAt(QPointF inView) const
{
    using enum Direction;

    const QPointF point = toPlan(inView);
    const Cell cell{int(std::floor(point.x())), int(std::floor(point.y())), m_editing.layer()};
    const QPointF offset = point - PlanPainter::rectOf(cell).center();

    const Direction sideways = offset.x() > 0 ? East : West;
    const Direction upOrDown = offset.y() > 0 ? South : North;
    return {cell, std::abs(offset.x()) > std::abs(offset.y()) ? sideways : upOrDown,
            std::max(std::abs(offset.x()), std::abs(offset.y())) > 0.2,
            turned(upOrDown, 1) == sideways ? sideways : upOrDown};
}

void PlanCanvas::zoomAround(QPointF inView, double factor)
{
    const QPointF fixed = toPlan(inView);

    m_cellSize = std::clamp(m_cellSize * factor, smallestCell, largestCell);
    m_centre += fixed - toPlan(inView);
    m_fitsOnResize = false;
    update();
}

void PlanCanvas::bringIntoView(Cell cell)
{
    if (const QRectF square = PlanPainter::rectOf(cell); !QRectF(rect()).contains(transform().mapRect(square)))
        m_centre = square.center();
    m_fitsOnResize = false;
    update();
}

void PlanCanvas::closeInOn(Cell cell)
{
    m_cellSize = std::max(m_cellSize, leastRevealingCell);
    bringIntoView(cell);
}

void PlanCanvas::grabPlan(QPointF inView)
{
    m_grabbed = toPlan(inView);
    keepView();
}

bool PlanCanvas::dragPlan(QPointF inView)
{
    if (m_grabbed) {
        m_centre += *m_grabbed - toPlan(inView);
        update();
    }
    return m_grabbed.has_value();
}

void PlanCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setTransform(transform());
    paintPlan(painter, transform().inverted().mapRect(QRectF(rect())));

    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(palette().mid().color());
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void PlanCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_fitsOnResize)
        zoomToFit();
}

void PlanCanvas::wheelEvent(QWheelEvent* event)
{
    zoomAround(event->position(), std::pow(1.2, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep)));
}

std::optional<Direction> PlanCanvas::directionOfKey(int key)
{
    switch (key) {
    case Qt::Key_Up: return Direction::North;
    case Qt::Key_Right: return Direction::East;
    case Qt::Key_Down: return Direction::South;
    case Qt::Key_Left: return Direction::West;
    default: return std::nullopt;
    }
}

} // namespace kostka::dungeon
