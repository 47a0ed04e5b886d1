#pragma once

#include "libgame/szewc/Game.h"

#include <QVariantAnimation>
#include <QWidget>

namespace kostka::szewc {

/// Paints a game, and turns clicks and keys into edges. A torus gets a dimmed margin that shows the wrap.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    BoardView();

    /// One new move grows into place over `animation`.
    void showGame(const Game& game, std::chrono::milliseconds animation);

    QPointF middleOf(EdgePlace place) const { return lineOf(place).center(); }

signals:
    void edgeChosen(kostka::szewc::Edge edge);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Shape& shape() const { return m_game.board().shape(); }
    double cellSize() const;
    QRectF boardRect() const;
    QRectF paperRect() const;
    QPointF dotAt(int x, int y) const;
    QLineF lineOf(EdgePlace place) const;
    std::optional<Edge> edgeNear(QPointF point) const;
    void setCursorEdge(std::optional<Edge> edge);

    /// From 0 to 1 while the newest move grows.
    double growth() const;

    void paintBoxes(QPainter& painter) const;
    void paintEdge(QPainter& painter, EdgePlace place) const;
    void paintMargin(QPainter& painter) const;
    void paintEnding(QPainter& painter) const;

    Game m_game;
    QList<Move> m_lastTurn;
    std::optional<Edge> m_cursor;
    QVariantAnimation m_growth;
};

} // namespace kostka::szewc
