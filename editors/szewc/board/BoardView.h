#pragma once

#include "editors/szewc/board/BoardPainter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace kostka::szewc {

/// Shows a board, and turns clicks and keys into edges. A torus can be dragged round.
/// Its accessible name is the cursor's edge. Its description starts with the scene's news until the cursor moves.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    BoardView();

    const BoardScene& scene() const { return m_scene; }

    /// One new move grows into place over `animation`, and a dragged board takes as long to settle.
    void showScene(const BoardScene& scene, std::chrono::milliseconds animation);

    /// The cursor is what Space draws.
    void setCursorEdge(std::optional<Edge> edge);

    QPointF middleOf(EdgePlace place) const { return boardGeometry().lineOf(place).center(); }

signals:
    void edgeChosen(kostka::szewc::Edge edge);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Press
    {
        QPointF point;
        QPointF scroll;
        std::optional<Edge> edge;
        bool isDrag = false;
    };

    const Shape& shape() const { return m_scene.game.board().shape(); }
    BoardGeometry boardGeometry() const;
    void moveCursor(QPoint step);
    void scrollTo(QPoint boxes);
    Text descriptionOfCursor() const;
    void describeCursor();

    BoardScene m_scene;
    std::optional<Edge> m_cursor;
    bool m_isNewsFresh = false;
    std::optional<Press> m_press;
    QPointF m_scroll; ///< in boxes; whole ones while the board is at rest
    QVariantAnimation m_growth;
    QVariantAnimation m_settling;
};

} // namespace kostka::szewc
