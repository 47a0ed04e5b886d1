#pragma once

#include "editors/dungeon/tools/Tool.h"

#include <QColor>

class QPainter;

namespace kostka::dungeon {

class PlanPainter;

/// Paints over the plan what is selected, and what the tool in hand is about to do.
class PlanMarks
{
public:
    /// The painter's unit is a cell, and `area` is what is in view.
    PlanMarks(QPainter& painter, PlanPainter& plan, const QColor& colour, const EditingContext& editing,
              const QRectF& area);

    void paintSelection(const std::vector<QRect>& areas) const;
    void paintCursor(const Tool& tool, Spot cursor) const;

private:
    QColor tinted(int alpha) const;
    void paintAreas(const std::vector<QRect>& areas, int alpha) const;
    void paintSide(Place place, int alpha) const;

    QPainter& m_painter;
    PlanPainter& m_plan;
    QColor m_colour;
    const EditingContext& m_editing;
    QRectF m_area;
};

} // namespace kostka::dungeon
