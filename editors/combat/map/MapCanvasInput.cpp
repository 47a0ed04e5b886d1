// The part of MapCanvas that takes the mouse and the keys.

#include "editors/combat/map/MapCanvas.h"

#include "editors/combat/order/OrderView.h"
#include "editors/common/widgets/Actions.h"
#include "editors/common/widgets/Spoken.h"
#include "libgame/combat/Badges.h"
#include "libgame/combat/map/MapPlaces.h"
#include "libgame/combat/map/Tokens.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

#include <algorithm>

namespace kostka::combat {

bool MapCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && fight().map) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), asTipText(descriptionOf(viewport().placeAt(help->pos()))), this);
        return true;
    }
    return ZoomedView::event(event);
}

void MapCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !fight().map) {
        ZoomedView::mousePressEvent(event);
        return;
    }
    m_usesKeyboard = false;
    m_cursorOnDoor.reset();
    m_cursor = squareAt(viewport().placeAt(event->position()));
    tool()->press(viewport().placeAt(event->position()), event->modifiers());
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event)
{
    ZoomedView::mouseMoveEvent(event);
    if (!fight().map || (m_usesKeyboard && m_tool->isUnderWay()))
        return;

    // A token that is dragged past the edge scrolls the map.
    if (!preview().dragged.isEmpty() && !rect().contains(event->pos())) {
        constexpr int step = 8;
        const auto beyond = [](int at, int room) { return at < 0 ? step : at >= room ? -step : 0; };
        panBy(QPoint(beyond(event->pos().x(), width()), beyond(event->pos().y(), height())));
    }

    const QPointF place = viewport().placeAt(event->position());
    tool()->move(place, event->modifiers());
    if (m_tool->makesStrokes() || m_tool->usesCrossings() || m_order.isAiming())
        setCursor(Qt::CrossCursor);
    else if (m_tool->isUnderWay())
        setCursor(Qt::ClosedHandCursor);
    else
        setCursor(tokenAt(place) || doorAt(place) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && fight().map)
        tool()->release(viewport().placeAt(event->position()), event->modifiers());
    else
        ZoomedView::mouseReleaseEvent(event);
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPointF place = viewport().placeAt(event->position());
    const bool isOnFloor =
        fight().map && fight().map->squares().contains(squareAt(place)) && !tokenAt(place) && !doorAt(place);
    if (event->button() == Qt::LeftButton && isOnFloor && m_tool->choosesSquares())
        emit squareDoubleClicked(squareAt(place));
    else
        mousePressEvent(event);
}

/// The mouse's menu waits for the release, because the right button also pans.
void MapCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() != QContextMenuEvent::Mouse)
        takeRightClick(pixelOf(middleOfSquare(m_cursor)).toPoint());
}

void MapCanvas::takeRightClick(QPoint pixel)
{
    const QPointF place = viewport().placeAt(pixel);
    if (!fight().map || !fight().map->squares().contains(squareAt(place)))
        return;

    dropGesture();
    if (const auto token = tokenAt(place)) {
        if (!m_order.selectedCombatants().contains(*token))
            m_order.pick({*token});
        emit m_order.customContextMenuRequested(m_order.viewport()->mapFromGlobal(mapToGlobal(pixel)));
        return;
    }

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const Text& text, const QList<CombatantId>& ids) {
        const MoveTokens gathering = gatheringAt(fight(), ids, squareAt(place));
        menu->addAction(text.toString(), this, [this, gathering] { run(gathering); })->setEnabled(!ids.isEmpty());
    };
    offer(translate("MapPanel", "Bring the Party Here"), fight().withRole(Role::PlayerCharacter));
    offer(translate("MapPanel", "Bring the Selected Here"), m_order.selectedCombatants());
    menu->popup(mapToGlobal(pixel));
}

void MapCanvas::enterByKeyboard()
{
    const QList<CombatantId> selected = m_order.selectedCombatants();
    if (const auto id = selected.isEmpty() ? fight().actingCombatant() : selected.first())
        m_cursor = squaresOf(fight(), *id).topLeft();
    m_cursorOnDoor.reset();
    setFocus();
    moveCursor({}, false);
}

QPointF MapCanvas::placeOfCursor() const
{
    return m_tool->usesCrossings() ? QPointF(m_cursor) : m_cursorOnDoor.value_or(middleOfSquare(m_cursor));
}

std::optional<QPointF> MapCanvas::doorOnStep(QPoint step) const
{
    const QLineF way(middleOfSquare(m_cursor), middleOfSquare(m_cursor + step));
    for (const MapPortal& door : fight().map->doors) {
        if (QPointF crossing; way.intersects(door.line, &crossing) == QLineF::BoundedIntersection)
            return crossing;
    }
    return std::nullopt;
}

void MapCanvas::moveCursor(QPoint step, bool carries)
{
    m_usesKeyboard = true;
    if (carries && !m_isCarrying && m_tool->choosesSquares()) {
        const QList<CombatantId> selected = m_order.selectedCombatants();
        const auto under = tokenAt(middleOfSquare(m_cursor));
        const auto id = selected.isEmpty() ? (under ? under : fight().actingCombatant()) : selected.first();
        if (!id)
            return;
        m_cursor = squaresOf(fight(), *id).topLeft();
        m_cursorOnDoor.reset();
        m_tool->grab(*id, placeOfCursor());
        m_isCarrying = true;
    }

    // From a door it goes on to the square on that side.
    if (const auto door = std::exchange(m_cursorOnDoor, std::nullopt))
        m_cursor = squareAt(*door + QPointF(step) * 0.5);
    else if (m_cursorOnDoor = m_tool->choosesSquares() && !m_isCarrying ? doorOnStep(step) : std::nullopt;
             !m_cursorOnDoor)
        m_cursor += step;

    const QSize most = fight().map->size - (m_tool->usesCrossings() ? QSize(0, 0) : QSize(1, 1));
    m_cursor = {std::clamp(m_cursor.x(), 0, most.width()), std::clamp(m_cursor.y(), 0, most.height())};
    bringIntoView(QRectF(placeOfCursor() - QPointF(0.5, 0.5), QSizeF(1, 1)));
    tool()->move(placeOfCursor(), {});
    update();
    speak();
}

void MapCanvas::dropCarried()
{
    if (std::exchange(m_isCarrying, false))
        tool()->release(placeOfCursor(), {});
}

void MapCanvas::pressSpace(Qt::KeyboardModifiers held)
{
    m_usesKeyboard = true;
    update();
    const std::shared_ptr<MapTool> used = tool();
    const bool endsStroke = used->makesStrokes() && used->isUnderWay();
    if (!endsStroke)
        used->press(placeOfCursor(), held);
    if (endsStroke || !used->makesStrokes())
        used->release(placeOfCursor(), held);
}

void MapCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint step(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                      int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    const bool isDigit = event->text().size() == 1 && event->text()[0].isDigit();

    if (fight().map && !step.isNull()) {
        moveCursor(step, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (fight().map && key == Qt::Key_Space && !m_isCarrying) {
        pressSpace(event->modifiers());
    } else if (key == Qt::Key_Escape && m_tool->isUnderWay()) {
        dropGesture();
    } else if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter || isDigit) {
        // These mean what they mean in the order.
        QApplication::sendEvent(&m_order, event);
        if (key == Qt::Key_Escape)
            emit toolLeft();
    } else {
        ZoomedView::keyPressEvent(event);
    }
}

void MapCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift)
        dropCarried();
}

void MapCanvas::focusOutEvent(QFocusEvent* /*event*/)
{
    if (m_isCarrying)
        dropGesture();
    update();
}

QString MapCanvas::descriptionOf(QPointF place) const
{
    const BattleMap& map = *fight().map;
    if (const auto door = doorAt(place))
        return joined({titleOf(map.doors[*door].kind),
                       map.doors[*door].isOpen ? translate("MapPanel", "open") : translate("MapPanel", "shut")},
                      ", ")
            .toString();

    if (const auto id = tokenAt(place)) {
        QStringList lines{fight().nameOf(*id), hitPointsText(*fight().find(*id))};
        for (const Badge& badge : badgesOf(fight(), *id))
            lines << badge.text.toString();
        return lines.join(u'\n');
    }
    const auto room = roomAt(map, squareAt(place));
    return room ? (map.rooms[*room].number + u' ' + map.rooms[*room].name).trimmed() : QString();
}

void MapCanvas::speak()
{
    const Text square = translate("MapPanel", "Column %1, row %2").arg(m_cursor.x() + 1).arg(m_cursor.y() + 1);
    setSpokenState(
        this, joined({Text::verbatim(preview().label), Text::verbatim(descriptionOf(placeOfCursor())), square}, ". "));
}

} // namespace kostka::combat
