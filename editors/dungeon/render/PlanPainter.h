#pragma once

#include "libgame/dungeon/model/Map.h"

#include <QColor>
#include <QLineF>
#include <QRectF>

class QPainter;
class QPalette;

namespace kostka::dungeon {

/// Paints one layer of a map from above. The painter's unit is a cell, with cell (x, y) from x, y to x + 1, y + 1.
class PlanPainter
{
public:
    PlanPainter(QPainter& painter, const QPalette& palette, const Map& map);

    /// The grid, the sectors and their sides within `area`.
    void paintLayer(int layer, const QRectF& area);

    /// What only an author may see: sector numbers, programs, wires and the start.
    void paintWorkings(int layer, const QRectF& area);

    /// An arrow in the middle of a sector.
    void paintParty(Place place, const QColor& colour);
    void paintWire(QPointF from, QPointF to, Qt::PenStyle style = Qt::SolidLine);

    static QRectF rectOf(Cell cell) { return {double(cell.x), double(cell.y), 1, 1}; }

    /// A side, moved `inset` towards the middle of its cell.
    static QLineF edgeOf(Cell cell, Direction direction, double inset = 0);

    /// Where wires meet a side.
    QPointF socketOf(Place place) const;

private:
    std::vector<SectorId> sectorsWithin(int layer, const QRectF& area) const;
    void paintGrid(const QRectF& area);
    void paintFloor(const Sector& sector);
    void paintSide(Place place);
    void paintOrnament(Place place);
    void paintProgramMark(Place place);
    void paintNumber(SectorId id);
    void paintWiresFrom(SectorId id);

    QPainter& m_painter;
    const Map& m_map;
    QColor m_ink;
    QColor m_paper;
};

} // namespace kostka::dungeon
