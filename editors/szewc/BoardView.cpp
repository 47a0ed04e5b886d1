#include "editors/szewc/BoardView.h"

#include "editors/common/Verdict.h"
#include "editors/szewc/PlayerLook.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace kostka::szewc {
namespace {

// In boxes.
constexpr double paperMargin = 0.5;
constexpr double lineWidth = 0.075;
constexpr double dotRadius = 0.07;

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(float(opacity));
    return colour;
}

/// The moves at the end that one player made in a row.
QList<Move> lastTurnOf(const QList<Move>& moves)
{
    qsizetype first = moves.size();
    while (first > 0 && moves[first - 1].player == moves.last().player)
        --first;
    return moves.mid(first);
}

/// Left and Right go by half boxes, through the vertical and horizontal edges in turn.
std::optional<EdgePlace> movedByKey(EdgePlace place, int key)
{
    const bool horizontal = place.orientation == Orientation::Horizontal;
    const Orientation other = horizontal ? Orientation::Vertical : Orientation::Horizontal;
    switch (key) {
    case Qt::Key_Up: return EdgePlace{place.orientation, place.x, place.y - 1};
    case Qt::Key_Down: return EdgePlace{place.orientation, place.x, place.y + 1};
    case Qt::Key_Left: return EdgePlace{other, horizontal ? place.x : place.x - 1, place.y};
    case Qt::Key_Right: return EdgePlace{other, horizontal ? place.x + 1 : place.x, place.y};
    default: return std::nullopt;
    }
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
}

void BoardView::showGame(const Game& game, std::chrono::milliseconds animation)
{
    m_growth.stop();
    if (game.moves().size() == m_game.moves().size() + 1 && animation.count() > 0) {
        m_growth.setDuration(int(animation.count()));
        m_growth.start();
    }

    if (game.board().shape() != shape())
        m_cursor.reset();
    m_game = game;
    m_lastTurn = lastTurnOf(game.moves());
    update();
}

double BoardView::cellSize() const
{
    constexpr double padding = 12;
    return std::min((width() - 2 * padding) / (shape().width + 2 * paperMargin),
                    (height() - 2 * padding) / (shape().height + 2 * paperMargin));
}

QRectF BoardView::boardRect() const
{
    QRectF board(0, 0, shape().width * cellSize(), shape().height * cellSize());
    board.moveCenter(QRectF(rect()).center());
    return board;
}

QRectF BoardView::paperRect() const
{
    const double margin = paperMargin * cellSize();
    return boardRect().adjusted(-margin, -margin, margin, margin);
}

QPointF BoardView::dotAt(int x, int y) const
{
    return boardRect().topLeft() + QPointF(x, y) * cellSize();
}

QLineF BoardView::lineOf(EdgePlace place) const
{
    const bool horizontal = place.orientation == Orientation::Horizontal;
    return {dotAt(place.x, place.y), horizontal ? dotAt(place.x + 1, place.y) : dotAt(place.x, place.y + 1)};
}

std::optional<Edge> BoardView::edgeNear(QPointF point) const
{
    if (!paperRect().contains(point))
        return std::nullopt;

    const QPointF inBoxes = (point - boardRect().topLeft()) / cellSize();
    const QPoint dot = inBoxes.toPoint();
    if (std::abs(inBoxes.y() - dot.y()) < std::abs(inBoxes.x() - dot.x()))
        return shape().edgeAt({Orientation::Horizontal, int(std::floor(inBoxes.x())), dot.y()});
    return shape().edgeAt({Orientation::Vertical, dot.x(), int(std::floor(inBoxes.y()))});
}

void BoardView::setCursorEdge(std::optional<Edge> edge)
{
    if (std::exchange(m_cursor, edge) != edge)
        update();
}

double BoardView::growth() const
{
    return m_growth.state() == QAbstractAnimation::Running ? m_growth.currentValue().toDouble() : 1;
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    setCursorEdge(edgeNear(event->position()));
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    if (const auto edge = edgeNear(event->position()); edge && event->button() == Qt::LeftButton)
        emit edgeChosen(*edge);
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    setCursorEdge(std::nullopt);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (auto place = movedByKey(shape().placeOf(m_cursor.value_or(Edge())), key)) {
        // A flat board has one more row of horizontal edges than of vertical ones.
        if (!shape().edgeAt(*place) && (key == Qt::Key_Left || key == Qt::Key_Right))
            place->y = std::min(place->y, shape().height - 1);
        setCursorEdge(m_cursor ? shape().edgeAt(*place).value_or(*m_cursor) : Edge());
    } else if (m_cursor && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit edgeChosen(*m_cursor);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawRoundedRect(paperRect(), 10, 10);
    painter.setClipRect(paperRect().adjusted(1, 1, -1, -1));

    paintBoxes(painter);
    for (int y = -1; y <= shape().height; ++y) {
        for (int x = -1; x <= shape().width; ++x) {
            paintEdge(painter, {Orientation::Horizontal, x, y});
            paintEdge(painter, {Orientation::Vertical, x, y});
        }
    }
    if (shape().isTorus())
        paintMargin(painter);

    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    for (int y = 0; y <= shape().height; ++y) {
        for (int x = 0; x <= shape().width; ++x)
            painter.drawEllipse(dotAt(x, y), dotRadius * cellSize(), dotRadius * cellSize());
    }

    painter.setClipping(false);
    if (m_game.isOver())
        paintEnding(painter);
}

void BoardView::paintBoxes(QPainter& painter) const
{
    for (int y = -1; y <= shape().height; ++y) {
        for (int x = -1; x <= shape().width; ++x) {
            const auto box = shape().boxAt(x, y);
            const auto owner = box ? m_game.ownerOf(*box) : std::nullopt;
            if (!owner)
                continue;

            const bool isNew = shape().edgesOf(*box).contains(m_lastTurn.last().edge);
            const double size = cellSize() * 0.78 * (isNew ? growth() : 1);
            QRectF tile(0, 0, size, size);
            tile.moveCenter((dotAt(x, y) + dotAt(x + 1, y + 1)) / 2);
            paintTile(painter, tile, *owner);
        }
    }
}

void BoardView::paintEdge(QPainter& painter, EdgePlace place) const
{
    const auto edge = shape().edgeAt(place);
    if (!edge)
        return;

    const auto stroke = [&](const QColor& colour, double width, double length = 1) {
        const QLineF line = lineOf(place);
        painter.setPen(QPen(colour, width * cellSize(), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line.pointAt(0.5 - length / 2), line.pointAt(0.5 + length / 2));
    };
    const QColor ink = palette().text().color();
    const bool isDrawn = m_game.board().isDrawn(*edge);

    if (edge == m_cursor && !m_game.isOver())
        stroke(isDrawn ? faded(ink, 0.15) : faded(colourOf(m_game.mover()), 0.45), 2 * lineWidth);

    if (!isDrawn)
        stroke(faded(ink, 0.12), lineWidth / 4);
    else if (std::ranges::count(m_lastTurn, *edge, &Move::edge) == 0)
        stroke(faded(ink, 0.85), lineWidth);
    else
        stroke(colourOf(m_lastTurn.last().player), 1.4 * lineWidth, edge == m_lastTurn.last().edge ? growth() : 1);
}

void BoardView::paintMargin(QPainter& painter) const
{
    const double overlap = lineWidth * cellSize();
    QPainterPath margin;
    margin.addRoundedRect(paperRect(), 10, 10);
    margin.addRect(boardRect().adjusted(-overlap, -overlap, overlap, overlap));
    painter.fillPath(margin, faded(palette().window().color(), 0.72));
}

void BoardView::paintEnding(QPainter& painter) const
{
    const auto winner = m_game.leader();
    const QString headline = !winner ? tr("A draw") : winner == Player::First ? tr("Blue wins") : tr("Orange wins");
    paintVerdict(painter, rect(), headline,
                 QString("%1 : %2").arg(m_game.score(Player::First)).arg(m_game.score(Player::Second)));
}

} // namespace kostka::szewc
