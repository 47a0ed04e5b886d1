#pragma once

#include "editors/battle/Scene.h"
#include "libgame/battle/Battle.h"

class QPainter;

namespace kostka::battle {

/// Paints the layers of the field, from the back to the front.
class FieldPainter
{
public:
    FieldPainter(QPainter& painter, const FieldGeometry& geometry, const Battle& battle);

    /// The sky, the city, the snow and the grid. It changes only with the size and the scenario.
    void paintGround();

    /// The acting stack, and where it can go and strike.
    void paintChoices();

    /// Pointers beside the acting stack's count, because its picture may hide its hex.
    void paintActingMark();

    /// The way that a move would take.
    void paintAim(const Move& move);
    void paintOutline(Hex hex, const QColor& colour);

    /// Stacks and obstacles, so that nearer ones hide those behind; then counts, shots and hits.
    void paintScene(const Scene& scene);

    /// Whether a stack that stands still has paint at that point.
    static bool covers(const Battle& battle, StackId id, const FieldGeometry& geometry, QPointF point);

private:
    void paintSnow();
    void paintFigure(const Figure& figure);
    void paintObstacle(const Obstacle& obstacle);
    void paintBlast(const Blast& blast);
    void fillHex(Hex hex, const QColor& colour);
    double pixelRatio() const;

    QPainter& m_painter;
    const FieldGeometry& m_geometry;
    const Battle& m_battle;
};

} // namespace kostka::battle
