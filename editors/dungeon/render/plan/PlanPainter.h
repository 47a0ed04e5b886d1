#pragma once

#include "editors/dungeon/render/plan/PlanModel.h"

#include <QRectF>

namespace kostka::dungeon {

/// Paints one layer of a map from above, for the screen. The painter's unit is a cell, with cell (x, y) from x, y
/// to x + 1, y + 1; it may be scaled evenly and moved, but not turned. The farther out, the less detail there is.
class PlanPainter
{
public:
    PlanPainter(QPainter& painter, const QPalette& palette, const PlanModel& model);

    /// The paper, the grid, another layer as a ghost, and the sectors with their sides within `area`.
    void paintLayer(int layer, const QRectF& area, std::optional<int> ghostLayer = {});

    /// What only an author may see: numbers, programs, wires, the start, notes, arrows, no-go areas, items and
    /// monsters.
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
    void paintMarks(const PlanPixels& pixels, const std::vector<SectorId>& sectors, bool (*isWanted)(Symbol));
    void paintNumbers(const PlanPixels& pixels, const std::vector<SectorId>& sectors);
    void paintThings(const PlanPixels& pixels, int layer);

    /// The length of so many pixels of the user interface, in cells.
    double inCells(double pixels) const;

    QPainter& m_painter;
    const PlanModel& m_model;
    PlanInks m_inks;
};

} // namespace kostka::dungeon
