#include "editors/dungeon/PlanView.h"

#include "editors/dungeon/render/PlanPainter.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace kostka::dungeon {
namespace {

// In pixels.
constexpr double smallestCell = 6;
constexpr double largestCell = 160;
constexpr double largestFittedCell = 64;

std::optional<Direction> directionOfKey(int key)
{
    switch (key) {
    case Qt::Key_Up: return Direction::North;
    case Qt::Key_Right: return Direction::East;
    case Qt::Key_Down: return Direction::South;
    case Qt::Key_Left: return Direction::West;
    default: return std::nullopt;
    }
}

} // namespace

PlanView::PlanView(const DungeonDocument& document, PlanTools& tools)
    : m_document(document)
    , m_tools(tools)
{
    setObjectName("plan");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 240);

    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&tools, &PlanTools::looseWireChanged, this, qOverload<>(&QWidget::update));
}

void PlanView::showSelection(Place place)
{
    m_selection = place;
    if (m_document.map().has(place.sector))
        m_layer = m_document.map().sector(place.sector).cell.layer;
    update();
}

void PlanView::zoomBy(double factor)
{
    zoomAround(QRectF(rect()).center(), factor);
}

void PlanView::zoomToFit()
{
    QRectF bounds;
    for (const SectorId id : m_document.map().sectorsInUse()) {
        if (const Cell cell = m_document.map().sector(id).cell; cell.layer == m_layer)
            bounds |= PlanPainter::rectOf(cell);
    }

    m_centre = bounds.center();
    m_cellSize = std::clamp(std::min(width() / (bounds.width() + 1), height() / (bounds.height() + 1)), smallestCell,
                            largestFittedCell);
    m_fitsOnResize = true;
    update();
}

QTransform PlanView::transform() const
{
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(m_cellSize, m_cellSize)
        .translate(-m_centre.x(), -m_centre.y());
}

Spot PlanView::spotAt(QPointF inView) const
{
    const QPointF point = toPlan(inView);
    const Cell cell{int(std::floor(point.x())), int(std::floor(point.y())), m_layer};
    const QPointF offset = point - PlanPainter::rectOf(cell).center();

    const Direction sideways = offset.x() > 0 ? Direction::East : Direction::West;
    const Direction upOrDown = offset.y() > 0 ? Direction::South : Direction::North;
    return {cell, std::abs(offset.x()) > std::abs(offset.y()) ? sideways : upOrDown,
            std::max(std::abs(offset.x()), std::abs(offset.y())) > 0.2};
}

void PlanView::zoomAround(QPointF inView, double factor)
{
    const QPointF fixed = toPlan(inView);

    m_cellSize = std::clamp(m_cellSize * factor, smallestCell, largestCell);
    m_centre += fixed - toPlan(inView);
    m_fitsOnResize = false;
    update();
}

/// The first press turns the cursor to that side, and the next one moves it.
void PlanView::moveCursor(Direction direction)
{
    const Map& map = m_document.map();
    Spot spot = m_cursor.value_or(
        Spot{map.has(m_selection.sector) ? map.sector(m_selection.sector).cell : Cell(), m_selection.direction});

    if (spot.direction == direction || m_tools.tool() == Tool::Draw)
        spot.cell = spot.cell.beside(direction);
    m_cursor = Spot{spot.cell, direction, map.sectorAt(spot.cell).has_value()};

    if (const QRectF square = PlanPainter::rectOf(spot.cell); !QRectF(rect()).contains(transform().mapRect(square)))
        m_centre = square.center();
    update();
}

void PlanView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_fitsOnResize)
        zoomToFit();
}

void PlanView::mousePressEvent(QMouseEvent* event)
{
    m_fitsOnResize = false;

    if (event->button() != Qt::LeftButton || m_tools.tool() == Tool::Select)
        m_grabbed = toPlan(event->position());
    if (event->button() == Qt::LeftButton)
        m_tools.press(spotAt(event->position()));
}

void PlanView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grabbed) {
        m_centre += *m_grabbed - toPlan(event->position());
        update();
    }

    if (const Spot spot = spotAt(event->position()); std::exchange(m_cursor, spot) != spot) {
        m_tools.drag(spot);
        update();
    }
}

void PlanView::mouseReleaseEvent(QMouseEvent* event)
{
    m_grabbed.reset();
    if (event->button() == Qt::LeftButton)
        m_tools.release(spotAt(event->position()));
}

void PlanView::wheelEvent(QWheelEvent* event)
{
    zoomAround(event->position(), std::pow(1.2, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep)));
}

void PlanView::leaveEvent(QEvent* /*event*/)
{
    m_cursor.reset();
    update();
}

void PlanView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();

    if (const auto direction = directionOfKey(key)) {
        moveCursor(*direction);
    } else if (m_cursor && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        m_tools.press(*m_cursor);
        m_tools.release(*m_cursor);
    } else if (key == Qt::Key_Escape) {
        m_tools.cancel();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PlanView::paintEvent(QPaintEvent* /*event*/)
{
    const Map& map = m_document.map();
    const QRectF area = transform().inverted().mapRect(QRectF(rect()));

    QPainter painter(this);
    painter.setTransform(transform());
    m_model.follow(m_document.state(), MapId());
    PlanPainter plan(painter, palette(), m_model);
    plan.paintLayer(m_layer, area);

    if (map.has(m_selection.sector)) {
        QColor tint = palette().highlight().color();
        tint.setAlpha(60);
        painter.fillRect(PlanPainter::rectOf(map.sector(m_selection.sector).cell), tint);
        paintSideMark(painter, m_selection, 170);
    }

    plan.paintWorkings(m_layer, area);
    if (m_cursor)
        paintCursor(painter, plan);

    painter.resetTransform();
    painter.setPen(palette().mid().color());
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect());
}

void PlanView::paintCursor(QPainter& painter, PlanPainter& plan) const
{
    const auto place = m_tools.placeAt(*m_cursor);
    const QRectF square = PlanPainter::rectOf(m_cursor->cell);

    if (place && !m_tools.takesWholeCell(*m_cursor)) {
        paintSideMark(painter, *place, 100);
    } else {
        painter.setPen(QPen(palette().highlight(), 0.04));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(square - (QMarginsF() + 0.06));
    }

    if (const auto from = m_tools.looseWire())
        plan.paintWire(plan.socketOf(*from), place ? plan.socketOf(*place) : square.center(), Qt::DotLine);
}

void PlanView::paintSideMark(QPainter& painter, Place place, int alpha) const
{
    const Cell cell = m_document.map().sector(place.sector).cell;
    const QLineF outer = PlanPainter::edgeOf(cell, place.direction, 0.04);
    const QLineF inner = PlanPainter::edgeOf(cell, place.direction, 0.17);

    QColor colour = palette().highlight().color();
    colour.setAlpha(alpha);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({outer.p1(), outer.p2(), inner.p2(), inner.p1()}));
}

} // namespace kostka::dungeon
