#include "editors/battle/field/FieldGeometry.h"

#include <numbers>

namespace kostka::battle {
namespace {

// In hex widths.
constexpr double rowStepRatio = 0.6;
constexpr double sceneWidth = Hex::columns + 0.5 + 0.5;
constexpr double roomAbove = 1.9;
constexpr double roomBelow = 0.6;
constexpr double sceneHeight = roomAbove + (Hex::rows - 1) * rowStepRatio + roomBelow;

} // namespace

FieldGeometry::FieldGeometry(QSizeF viewSize)
    : m_viewSize(viewSize)
    , m_hexWidth(std::min(viewSize.width() / sceneWidth, viewSize.height() / sceneHeight))
    , m_firstCentre(viewSize.width() / 2 - (Hex::columns - 0.5) / 2 * m_hexWidth,
                    (viewSize.height() - sceneHeight * m_hexWidth) * 0.7 + roomAbove * m_hexWidth)
{}

double FieldGeometry::rowStep() const
{
    return m_hexWidth * rowStepRatio;
}

double FieldGeometry::horizon() const
{
    return m_firstCentre.y() - hexHeight() / 2;
}

QPointF FieldGeometry::centreOf(Hex hex) const
{
    return m_firstCentre + QPointF((hex.x + hex.y % 2 * 0.5) * m_hexWidth, hex.y * rowStep());
}

QPolygonF FieldGeometry::outlineOf(Hex hex, double scale) const
{
    const double across = m_hexWidth / 2 * scale;
    const double tip = hexHeight() / 2 * scale;
    const QPolygonF outline(
        {{0, -tip}, {across, -tip / 2}, {across, tip / 2}, {0, tip}, {-across, tip / 2}, {-across, -tip / 2}});
    return outline.translated(centreOf(hex));
}

QTransform FieldGeometry::fromPlan() const
{
    constexpr double regularRowStep = std::numbers::sqrt3 / 2;
    return QTransform::fromTranslate(m_firstCentre.x(), m_firstCentre.y())
        .scale(m_hexWidth, rowStep() / regularRowStep);
}

std::optional<Hex> FieldGeometry::hexAt(QPointF point) const
{
    // A little overlap leaves no seam between hexes where the pointer would hit nothing.
    for (int index = 0; index < Hex::count; ++index) {
        if (outlineOf(Hex::fromIndex(index), 1.01).containsPoint(point, Qt::OddEvenFill))
            return Hex::fromIndex(index);
    }
    return std::nullopt;
}

} // namespace kostka::battle
