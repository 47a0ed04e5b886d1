#include "editors/dungeon/plan/PlanView.h"

#include "editors/common/widgets/Spoken.h"
#include "editors/dungeon/plan/PlanMarks.h"
#include "editors/dungeon/render/plan/PlanPainter.h"
#include "editors/dungeon/solver/RouteMarks.h"
#include "editors/dungeon/tools/SelectTool.h"
#include "libgame/dungeon/play/state/Outlook.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace kostka::dungeon {

PlanView::PlanView(EditingContext& editing, Toolbox& tools)
    : PlanCanvas(editing)
    , m_tools(tools)
{
    setObjectName("plan");
    setMouseTracking(true);
    makeSpokenBoard(this, translate("DungeonTab", "Plan"));

    connect(&tools, &Toolbox::changed, this, qOverload<>(&QWidget::update));
    connect(&editing, &EditingContext::changed, this, [this, &editing] {
        if (m_cursor)
            m_cursor->cell.layer = editing.layer();
        m_selected.reset();
    });
    connect(&editing, &EditingContext::mapSwitched, this, [this] { setCursorSpot({}); });
    connect(&editing, &EditingContext::routeChanged, this, qOverload<>(&QWidget::update));
    connect(&editing, &EditingContext::revealed, this, [this, &editing](const Location& location) {
        if (editing.map().has(location.sector)) {
            closeInOn(editing.map().sector(location.sector).cell);
            setCursorSpot({});
        }
    });
}

void PlanView::setGhostShown(bool isShown)
{
    m_showsGhost = isShown;
    update();
}

Place PlanView::viewpoint() const
{
    const auto place = m_cursor ? editing().placeAt(*m_cursor) : std::nullopt;
    return place.value_or(editing().selection().current());
}

void PlanView::setCursorSpot(std::optional<Spot> spot)
{
    if (std::exchange(m_cursor, spot) != spot) {
        const auto place = spot ? editing().placeAt(*spot) : std::nullopt;
        setSpokenState(this, place ? joined({place->text(), wordsForSide(editing().map(), *place)}, ": ")
                                   : translate("DungeonTab", "Solid rock"));
        emit cursorMoved();
        update();
    }
}

/// The first press turns the cursor to that side, and the next one moves it.
void PlanView::moveCursor(Direction direction)
{
    const Place selected = editing().selection().current();
    Spot spot = m_cursor.value_or(
        Spot{editing().map().has(selected.sector) ? editing().map().sector(selected.sector).cell : Cell(),
             selected.direction});
    spot.cell.layer = editing().layer();

    const Spot turnedThere{spot.cell, direction, true};
    if (spot.direction == direction || m_tools.tool().takesWholeCell(turnedThere))
        spot.cell = spot.cell.beside(direction);

    setCursorSpot(Spot{spot.cell, direction, editing().plan().index().at(spot.cell).has_value(), direction});
    bringIntoView(spot.cell);
}

void PlanView::askForMenu(QPoint inView)
{
    const Selection& selection = editing().selection();
    const Place place = viewpoint();

    if (editing().map().has(place.sector) && (selection.isOneSide() || !selection.contains(place.sector)))
        editing().select(Selection(place));
    emit menuWanted(mapToGlobal(inView));
}

void PlanView::mousePressEvent(QMouseEvent* event)
{
    keepView();
    m_pressedAt = event->pos();
    setCursorSpot(spotAt(event->position()));

    if (event->button() != Qt::LeftButton) {
        grabPlan(event->position());
        return;
    }

    editing().beginGesture();
    m_tools.use([&](Tool& tool) { tool.press(spotAt(event->position()), event->modifiers()); });
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        mousePressEvent(event);
        return;
    }

    editing().beginGesture();
    m_tools.use([&](Tool& tool) { tool.doubleClick(spotAt(event->position()), event->modifiers()); });
}

void PlanView::mouseMoveEvent(QMouseEvent* event)
{
    if (dragPlan(event->position()))
        return;

    const Spot spot = spotAt(event->position());
    if (spot != m_cursor && event->buttons().testFlag(Qt::LeftButton))
        m_tools.use([&](Tool& tool) { tool.drag(spot); });
    setCursorSpot(spot);
}

void PlanView::mouseReleaseEvent(QMouseEvent* event)
{
    releasePlan();

    if (event->button() == Qt::LeftButton)
        m_tools.use([&](Tool& tool) { tool.release(spotAt(event->position())); });
    else if (event->button() == Qt::RightButton &&
             (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        askForMenu(event->pos());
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
        editing().beginGesture();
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

void PlanView::paintPlan(QPainter& painter, const QRectF& area)
{
    const int layer = editing().layer();
    if (!m_selected)
        m_selected = selectedAreas(editing());

    PlanPainter plan(painter, palette(), editing().plan());
    const PlanMarks marks(painter, plan, palette().highlight().color(), editing(), area);

    plan.paintLayer(layer, area, m_showsGhost ? std::optional(editing().nextLayer()) : std::nullopt);
    marks.paintSelection(*m_selected);
    plan.paintWorkings(layer, area);
    paintRoute(painter, area, editing());
    if (m_cursor)
        marks.paintCursor(m_tools.tool(), *m_cursor);
}

} // namespace kostka::dungeon
