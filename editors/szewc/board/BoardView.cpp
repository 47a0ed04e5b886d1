#include "editors/szewc/board/BoardView.h"

#include "editors/common/widgets/AccessibleBoard.h"
#include "editors/common/widgets/Retranslation.h"
#include "editors/szewc/Wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace kostka::szewc {
namespace {

std::optional<QPoint> stepOfArrow(int key)
{
    switch (key) {
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    default: return std::nullopt;
    }
}

/// Left and right go by half boxes, through the vertical and horizontal edges in turn.
EdgePlace movedBy(EdgePlace place, QPoint step)
{
    if (step.x() == 0)
        return {place.orientation, place.x, place.y + step.y()};
    if (place.orientation == Orientation::Horizontal)
        return {Orientation::Vertical, place.x + std::max(step.x(), 0), place.y};
    return {Orientation::Horizontal, place.x + std::min(step.x(), 0), place.y};
}

} // namespace

BoardView::BoardView()
{
    setObjectName("board");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(300, 300);

    m_growth.setStartValue(0.0);
    m_growth.setEndValue(1.0);
    m_growth.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_growth, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));

    m_settling.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_settling, &QVariantAnimation::valueChanged, this, [this](const QVariant& scroll) {
        m_scroll = scroll.toPointF();
        update();
    });

    keepTranslated(this, [this] { describeCursor(); });
}

void BoardView::showScene(const BoardScene& scene, std::chrono::milliseconds animation)
{
    if (m_settling.state() == QAbstractAnimation::Stopped) {
        const QSignalBlocker quiet(m_settling);
        m_settling.setDuration(int(animation.count()));
    }
    if (scene == m_scene)
        return;

    if (scene.game.board() != m_scene.game.board()) {
        m_growth.stop();
        m_growth.setDuration(int(animation.count()));
        if (scene.game.moves().size() == m_scene.game.moves().size() + 1)
            m_growth.start();
    }
    if (scene.game.board().shape() != shape()) {
        m_settling.stop();
        m_scroll = {};
        m_cursor.reset();
        m_press.reset();
        unsetCursor();
    }

    m_isNewsFresh = m_isNewsFresh || scene.news != m_scene.news;
    m_scene = scene;
    describeCursor();
    update();
}

void BoardView::setCursorEdge(std::optional<Edge> edge)
{
    if (std::exchange(m_cursor, edge) == edge)
        return;
    m_isNewsFresh = false;
    describeCursor();
    update();
}

BoardGeometry BoardView::boardGeometry() const
{
    return {shape(), rect(), m_scroll, 1.4 * fontMetrics().height()};
}

void BoardView::moveCursor(QPoint step)
{
    if (!m_cursor) {
        setCursorEdge(Edge());
        return;
    }

    // A flat board has one more row of horizontal edges than of vertical ones.
    EdgePlace place = movedBy(shape().placeOf(*m_cursor), step);
    if (step.x() != 0)
        place.y = std::min(place.y, shape().height - 1);
    setCursorEdge(shape().edgeAt(place).value_or(*m_cursor));
}

void BoardView::scrollTo(QPoint boxes)
{
    m_settling.stop();
    m_settling.setKeyValues({{0, m_scroll}, {1, QPointF(boxes)}});
    if (m_settling.duration() > 0) {
        m_settling.start();
    } else {
        m_scroll = boxes;
        update();
    }
}

Text BoardView::descriptionOfCursor() const
{
    if (!m_cursor)
        return translate("SzewcTab", "The arrow keys choose an edge, and Space draws it.");

    QList<Text> sentences{descriptionOfEdge(m_scene.game.board(), *m_cursor)};
    if (const auto margin = m_scene.margins.find(*m_cursor); margin != m_scene.margins.end())
        sentences << translate("SzewcTab", "Value: %1.").arg(signedNumber(margin->second));
    return joined(sentences << descriptionOfBoxesBeside(m_scene.game, *m_cursor), " ");
}

void BoardView::describeCursor()
{
    const Text board =
        (shape().isTorus() ? translate("SzewcTab", "Torus, %1 by %2") : translate("SzewcTab", "Flat board, %1 by %2"))
            .arg(shape().width)
            .arg(shape().height);
    const Text name = m_cursor ? nameOf(shape(), *m_cursor) : board;
    const Text description =
        m_isNewsFresh ? joined({Text::verbatim(m_scene.news), descriptionOfCursor()}, "\n") : descriptionOfCursor();
    AccessibleBoard::describe(this, name.toString(), description.toString());
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    const BoardGeometry places = boardGeometry();
    const double growth = m_growth.state() == QAbstractAnimation::Running ? m_growth.currentValue().toDouble() : 1;
    BoardPainter(this, places, m_scene).paint(m_cursor, growth);

    // As with Qt's own widgets, the focus shows once the Tab key has been used.
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);
    }
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_press = {event->position(), m_scroll, boardGeometry().edgeNear(event->position())};
    setCursorEdge(m_press->edge);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_press) {
        setCursorEdge(boardGeometry().edgeNear(event->position()));
        return;
    }

    // A hasty click moves the mouse a little, and is still a click.
    const double cell = boardGeometry().cellSize();
    const QPointF way = event->position() - m_press->point;
    if (shape().isTorus() && way.manhattanLength() > std::max<double>(QApplication::startDragDistance(), cell / 4))
        m_press->isDrag = true;

    if (m_press->isDrag) {
        m_settling.stop();
        m_scroll = m_press->scroll + way / cell;
        setCursor(Qt::ClosedHandCursor);
        setCursorEdge(std::nullopt);
        update();
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_press)
        return;

    const Press press = *std::exchange(m_press, std::nullopt);
    if (press.isDrag) {
        unsetCursor();
        scrollTo(m_scroll.toPoint());
    } else if (press.edge) {
        emit edgeChosen(*press.edge);
    }
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    setCursorEdge(std::nullopt);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const auto step = stepOfArrow(key);

    if (step && shape().isTorus() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        const bool isSettling = m_settling.state() == QAbstractAnimation::Running;
        scrollTo((isSettling ? m_settling.endValue().toPointF() : m_scroll).toPoint() + *step);
    } else if (step) {
        moveCursor(*step);
    } else if (m_cursor && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit edgeChosen(*m_cursor);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace kostka::szewc
