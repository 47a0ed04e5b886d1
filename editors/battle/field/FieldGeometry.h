#pragma once

#include "libgame/battle/Hex.h"

#include <QPolygonF>
#include <QSizeF>
#include <QTransform>

namespace kostka::battle {

/// Where the hexes lie in a view of a given size. They are squashed, as if seen from a slant.
class FieldGeometry
{
public:
    explicit FieldGeometry(QSizeF viewSize);

    QSizeF viewSize() const { return m_viewSize; }
    double hexWidth() const { return m_hexWidth; }
    double rowStep() const;
    double hexHeight() const { return rowStep() * 4 / 3; }

    /// Where the snow meets the city.
    double horizon() const;

    QPointF centreOf(Hex hex) const;
    QPolygonF outlineOf(Hex hex, double scale = 1) const;
    std::optional<Hex> hexAt(QPointF point) const;

    /// From a plan of the field, in which hexes are regular and 1 wide and the first one's centre is at 0.
    QTransform fromPlan() const;

private:
    QSizeF m_viewSize;
    double m_hexWidth;
    QPointF m_firstCentre;
};

} // namespace kostka::battle
