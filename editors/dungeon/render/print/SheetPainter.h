#pragma once

#include "editors/dungeon/render/plan/PlanShapes.h"
#include "editors/dungeon/render/print/Printout.h"

namespace kostka::dungeon {

/// Paints parts of a printout as lines and curves, in black on white.
class SheetPainter
{
public:
    /// After a request to stop, what it paints is incomplete.
    SheetPainter(QPainter& painter, const Printout& printout, std::stop_token stop);

    /// Paints the cells of `area`, and what reaches into them, with the area's corner at `topLeft`.
    void paint(int layer, const QRect& area, QPointF topLeft, double squareSize);

private:
    struct Walls
    {
        std::vector<QLine> whole;
        std::vector<QLine> doorways;
    };

    Walls wallsOf(const std::vector<SectorId>& sectors) const;
    void paintRock(const std::vector<SectorId>& sectors);
    void paintFloors(const std::vector<SectorId>& sectors);
    void paintGrid(const std::vector<SectorId>& sectors);
    void paintWalls(const Walls& walls);
    void paintThing(const PlanThing& thing);
    void paintLinks(int layer, const QRect& area);
    void paintLabels(int layer, const QRect& area);

    QPainter& m_painter;
    const Printout& m_printout;
    const PlanModel& m_model;
    std::stop_token m_stop;
    PlanInks m_inks = PlanInks::forPrint();
    std::map<std::pair<Symbol, Direction>, SymbolShape> m_shapes;
};

QPen printedPenOf(LinkKind kind, double squareSize);

} // namespace kostka::dungeon
