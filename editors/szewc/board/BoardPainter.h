#pragma once

#include "editors/szewc/board/BoardGeometry.h"
#include "editors/szewc/board/BoardInks.h"
#include "libgame/szewc/Formations.h"
#include "libgame/szewc/Game.h"

#include <QPainter>
#include <QPalette>

namespace kostka::szewc {

/// A game, and what is laid over it.
struct BoardScene
{
    Game game;
    bool isBeingEdited = false;
    bool showsChains = false;
    std::optional<Edge> advice;  ///< a hint, or the better move of a review
    std::map<Edge, int> margins; ///< written on their edges
    BoardInks inks = usualInks;
    QString news; ///< for screen readers

    bool operator==(const BoardScene&) const = default;
};

/// Paints one frame of a board. On a torus, everything is painted at each place where it shows.
class BoardPainter
{
public:
    BoardPainter(QWidget* widget, const BoardGeometry& geometry, const BoardScene& scene);

    /// `growth` goes from 0 to 1 while the newest move appears.
    void paint(std::optional<Edge> cursor, double growth);

private:
    /// Calls `visit(edge, line)` for each place on the paper that has an edge.
    template <class Visit>
    void forEachEdge(const Visit& visit) const;

    /// `width` is in boxes.
    void stroke(const QLineF& line, const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
    void useFontOfHeight(double boxes, bool isBold);

    void paintLabels();
    void paintBoxes(double growth);
    void paintFormation(const Formation& formation);
    void paintLength(const Formation& formation, QPointF centre);
    void paintEdges(std::optional<Edge> cursor, double growth);
    void paintDots();
    void paintMargin();
    void paintValues();

    QPainter m_painter;
    QPalette m_palette;
    const BoardGeometry& m_geometry;
    const BoardScene& m_scene;
    const Board& m_board;
    const Shape& m_shape;
    std::vector<QPoint> m_cells;
};

} // namespace kostka::szewc
