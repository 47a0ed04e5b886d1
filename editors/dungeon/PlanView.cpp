#include "editors/dungeon/PlanView.h"

#include "editors/dungeon/PlanMarks.h"
#include "editors/dungeon/render/PlanPainter.h"
#include "editors/dungeon/tools/SelectTool.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace kostka::dungeon {
namespace {

// In pixels.
constexpr double smallestCell = 1.5;
constexpr double largestCell = 160;
constexpr double largestFittedCell = 56;
constexpr double leastRevealingCell = 28;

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

PlanView::PlanView(Workbench& bench, Toolbox& tools)
    : m_bench(bench)
    , m_tools(tools)
{
    setObjectName("plan");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);
    keepTranslated(this, [this] { setAccessibleName(translate("DungeonTab", "Plan").toString()); });

    connect(&tools, &Toolbox::changed, this, qOverload<>(&QWidget::update));
    connect(&bench, &Workbench::changed, this, [this] {
        if (m_cursor)
            m_cursor->cell.layer = m_bench.layer();
        m_selected.reset();
        update();
    });
    connect(&bench, &Workbench::mapSwitched, this, [this] {
        setCursorSpot({});
        zoomToFit();
    });
    connect(&bench, &Workbench::revealed, this, [this](const Location& location) {
        if (m_bench.map().has(location.sector)) {
            m_cellSize = std::max(m_cellSize, leastRevealingCell);
            bringIntoView(m_bench.map().sector(location.sector).cell);
            setCursorSpot({});
        }
    });
}

void PlanView::zoomBy(double factor)
{
    zoomAround(QRectF(rect()).center(), factor);
}

void PlanView::zoomToFit()
{
    const PlanIndex& index = m_bench.plan().index();
    const QRect own = index.boundsOf(m_bench.layer());
    const QRectF bounds = own.isEmpty() ? index.boundsOf(m_bench.nextLayer()) : own;

    m_centre = bounds.center();
    m_cellSize = std::clamp(std::min(width() / (bounds.width() + 1), height() / (bounds.height() + 1)), smallestCell,
                            largestFittedCell);
    m_fitsOnResize = true;
    update();
}

void PlanView::setGhostShown(bool isShown)
{
    m_showsGhost = isShown;
    update();
}

Place PlanView::viewpoint() const
{
    const auto place = m_cursor ? m_bench.placeAt(*m_cursor) : std::nullopt;
    return place.value_or(m_bench.selection().current());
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
    using enum Direction;

    const QPointF point = toPlan(inView);
    const Cell cell{int(std::floor(point.x())), int(std::floor(point.y())), m_bench.layer()};
    const QPointF offset = point - PlanPainter::rectOf(cell).center();

    const Direction sideways = offset.x() > 0 ? East : West;
    const Direction upOrDown = offset.y() > 0 ? South : North;
    return {cell, std::abs(offset.x()) > std::abs(offset.y()) ? sideways : upOrDown,
            std::max(std::abs(offset.x()), std::abs(offset.y())) > 0.2,
            turned(upOrDown, 1) == sideways ? sideways : upOrDown};
}

void PlanView::zoomAround(QPointF inView, double factor)
{
    const QPointF fixed = toPlan(inView);

    m_cellSize = std::clamp(m_cellSize * factor, smallestCell, largestCell);
    m_centre += fixed - toPlan(inView);
    m_fitsOnResize = false;
    update();
}

void PlanView::bringIntoView(Cell cell)
{
    if (const QRectF square = PlanPainter::rectOf(cell); !QRectF(rect()).contains(transform().mapRect(square)))
        m_centre = square.center();
    m_fitsOnResize = false;
    update();
}

void PlanView::setCursorSpot(std::optional<Spot> spot)
{
    if (std::exchange(m_cursor, spot) != spot) {
        emit cursorMoved();
        update();
    }
}

/// The first press turns the cursor to that side, and the next one moves it.
void PlanView::moveCursor(Direction direction)
{
    const Place selected = m_bench.selection().current();
    Spot spot = m_cursor.value_or(Spot{
        m_bench.map().has(selected.sector) ? m_bench.map().sector(selected.sector).cell : Cell(), selected.direction});
    spot.cell.layer = m_bench.layer();

    const Spot turnedThere{spot.cell, direction, true};
    if (spot.direction == direction || m_tools.tool().takesWholeCell(turnedThere))
        spot.cell = spot.cell.beside(direction);

    setCursorSpot(Spot{spot.cell, direction, m_bench.plan().index().at(spot.cell).has_value(), direction});
    bringIntoView(spot.cell);
}

void PlanView::askForMenu(QPoint inView)
{
    const Selection& selection = m_bench.selection();
    const Place place = viewpoint();

    if (m_bench.map().has(place.sector) && (selection.isOneSide() || !selection.contains(place.sector)))
        m_bench.select(Selection(place));
    emit menuWanted(mapToGlobal(inView));
}

void PlanView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_fitsOnResize)
        zoomToFit();
}

void PlanView::mousePressEvent(QMouseEvent* event)
{
    m_fitsOnResize = false;
    m_pressedAt = event->pos();
    setCursorSpot(spotAt(event->position()));

    if (event->button() != Qt::LeftButton) {
        m_grabbed = toPlan(event->position());
        return;
    }

    m_bench.beginGesture();
    m_tools.use([&](Tool& tool) { tool.press(spotAt(event->position()), event->modifiers()); });
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        mousePressEvent(event);
        return;
    }

    m_bench.beginGesture();
    m_tools.use([&](Tool& tool) { tool.doubleClick(spotAt(event->position()), event->modifiers()); });
}

void PlanView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grabbed) {
        m_centre += *m_grabbed - toPlan(event->position());
        update();
        return;
    }

    const Spot spot = spotAt(event->position());
    if (spot != m_cursor && event->buttons().testFlag(Qt::LeftButton))
        m_tools.use([&](Tool& tool) { tool.drag(spot); });
    setCursorSpot(spot);
}

void PlanView::mouseReleaseEvent(QMouseEvent* event)
{
    m_grabbed.reset();

    if (event->button() == Qt::LeftButton)
        m_tools.use([&](Tool& tool) { tool.release(spotAt(event->position())); });
    else if (event->button() == Qt::RightButton &&
             (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        askForMenu(event->pos());
}

void PlanView::wheelEvent(QWheelEvent* event)
{
    zoomAround(event->position(), std::pow(1.2, event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep)));
}

void PlanView::leaveEvent(QEvent* /*event*/)
{
    setCursorSpot({});
}

void PlanView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();

    if (const auto direction = directionOfKey(key)) {
        moveCursor(*direction);
    } else if (m_cursor && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        const Spot spot = *m_cursor;
        m_bench.beginGesture();
        m_tools.use([&](Tool& tool) {
            tool.press(spot, event->modifiers() & ~Qt::KeypadModifier);
            tool.release(spot);
        });
    } else if (key == Qt::Key_Escape) {
        m_tools.cancel();
    } else {
        QWidget::keyPressEvent(event);
    }
}

/// The right button also pans, so its menu waits for the release.
void PlanView::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Keyboard)
        askForMenu(rect().center());
}

void PlanView::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF area = transform().inverted().mapRect(QRectF(rect()));
    if (!m_selected)
        m_selected = selectedAreas(m_bench);

    QPainter painter(this);
    painter.setTransform(transform());
    PlanPainter plan(painter, palette(), m_bench.plan());
    const PlanMarks marks(painter, plan, palette().highlight().color(), m_bench, area);

    plan.paintLayer(m_bench.layer(), area, m_showsGhost ? std::optional(m_bench.nextLayer()) : std::nullopt);
    marks.paintSelection(*m_selected);
    plan.paintWorkings(m_bench.layer(), area);
    if (m_cursor)
        marks.paintCursor(m_tools.tool(), *m_cursor);

    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(palette().mid().color());
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

} // namespace kostka::dungeon
