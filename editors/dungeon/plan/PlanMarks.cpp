#include "editors/dungeon/plan/PlanMarks.h"

#include "editors/dungeon/render/plan/PlanPainter.h"

#include <QPainter>

namespace kostka::dungeon {

PlanMarks::PlanMarks(QPainter& painter, PlanPainter& plan, const QColor& colour, const EditingContext& editing,
                     const QRectF& area)
    : m_painter(painter)
    , m_plan(plan)
    , m_colour(colour)
    , m_editing(editing)
    , m_area(area)
{}

void PlanMarks::paintSelection(const std::vector<QRect>& areas) const
{
    const Selection& selection = m_editing.selection();

    paintAreas(areas, selection.isOfWholeSectors() ? 95 : 60);
    if (!selection.isOfWholeSectors()) {
        for (const Place side : m_editing.selectedSides())
            paintSide(side, 190);
    }
}

void PlanMarks::paintCursor(const Tool& tool, Spot cursor) const
{
    const auto place = m_editing.placeAt(cursor);
    const QRectF square = PlanPainter::rectOf(cursor.cell);
    const GesturePreview sketch = tool.sketch(cursor);

    paintAreas(sketch.areas, 110);
    if (place && !tool.takesWholeCell(cursor)) {
        paintSide(*place, 110);
    } else {
        m_painter.setPen(QPen(m_colour, 0.04));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(square - (QMarginsF() + 0.06));
    }

    if (sketch.wireFrom)
        m_plan.paintWire(m_plan.socketOf(*sketch.wireFrom), place ? m_plan.socketOf(*place) : square.center(),
                         Qt::DotLine);
}

QColor PlanMarks::tinted(int alpha) const
{
    QColor colour = m_colour;
    colour.setAlpha(alpha);
    return colour;
}

void PlanMarks::paintAreas(const std::vector<QRect>& areas, int alpha) const
{
    // Smoothed edges would show as seams between the rows.
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRect& area : areas) {
        if (m_area.intersects(area))
            m_painter.fillRect(m_area & QRectF(area), tinted(alpha));
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void PlanMarks::paintSide(Place place, int alpha) const
{
    const Cell cell = m_editing.map().sector(place.sector).cell;
    if (cell.layer != m_editing.layer())
        return;

    const QLineF outer = PlanPainter::edgeOf(cell, place.direction, 0.04);
    const QLineF inner = PlanPainter::edgeOf(cell, place.direction, 0.17);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(tinted(alpha));
    m_painter.drawPolygon(QPolygonF({outer.p1(), outer.p2(), inner.p2(), inner.p1()}));
}

} // namespace kostka::dungeon
