#include "editors/dungeon/solver/RouteMarks.h"

#include "editors/dungeon/render/plan/PlanPainter.h"

#include <QPainter>

namespace kostka::dungeon {
namespace {

constexpr QColor routeColour(0x0a, 0x84, 0xd8);
constexpr QColor cutOffColour(0xd8, 0x3a, 0x2e);

class RoutePainter
{
public:
    RoutePainter(QPainter& painter, const QRectF& area, const EditingContext& editing)
        : m_painter(painter)
        , m_area(area + (QMarginsF() + 1))
        , m_editing(editing)
        , m_pixel(1 / painter.worldTransform().m11())
    {}

    void paintCutOff(const QList<Location>& sectors) const
    {
        QBrush hatching(cutOffColour, Qt::BDiagPattern);
        hatching.setTransform(QTransform::fromScale(m_pixel, m_pixel));

        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Location& location : sectors) {
            if (const auto square = squareOf(location))
                m_painter.fillRect(*square, hatching);
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    /// A jump to a far cell is left out: the plan has its own arrow for that.
    void paintTrail(const QList<Location>& trail, double width, int alpha) const
    {
        QList<QLineF> lines;
        std::optional<QRectF> last;
        for (const Location& location : trail) {
            const auto square = squareOf(location);
            if (last && square && qFuzzyCompare((square->center() - last->center()).manhattanLength(), 1))
                lines.append({last->center(), square->center()});
            last = square;
        }

        QColor colour = routeColour;
        colour.setAlpha(alpha);
        m_painter.setPen(QPen(colour, std::max(width, 20 * width * m_pixel), Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLines(lines);
    }

    void paintStops(const QList<Location>& stops) const
    {
        constexpr double largestPixel = 1.0 / 14;
        if (m_pixel > largestPixel)
            return;

        std::map<SectorId, QStringList> numbers;
        for (qsizetype i = 0; i < stops.size(); ++i) {
            if (squareOf(stops[i]))
                numbers[stops[i].sector] << QString::number(i + 1);
        }

        const QTransform toView = m_painter.worldTransform();
        m_painter.save();
        m_painter.resetTransform();
        for (const auto& [id, list] : numbers) {
            const QString label = list.size() > 2 ? list.first() + u'…' + list.last() : list.join(u',');
            paintBadge(toView.map(PlanPainter::rectOf(m_editing.map().sector(id).cell).center()), label);
        }
        m_painter.restore();
    }

private:
    /// Empty unless it is in view.
    std::optional<QRectF> squareOf(const Location& location) const
    {
        if (location.map != m_editing.mapId() || !m_editing.map().has(location.sector))
            return std::nullopt;

        const Cell cell = m_editing.plan().square(location.sector).cell;
        const QRectF square = PlanPainter::rectOf(cell);
        return cell.layer == m_editing.layer() && m_area.intersects(square) ? std::optional(square) : std::nullopt;
    }

    void paintBadge(QPointF centre, const QString& label) const
    {
        const double height = m_painter.fontMetrics().height();
        QRectF badge(0, 0, std::max(height, m_painter.fontMetrics().horizontalAdvance(label) + height / 2), height);
        badge.moveCenter(centre);

        m_painter.setPen(QPen(Qt::white, 1));
        m_painter.setBrush(routeColour.darker(125));
        m_painter.drawRoundedRect(badge, height / 2, height / 2);
        m_painter.drawText(badge, Qt::AlignCenter, label);
    }

    QPainter& m_painter;
    QRectF m_area;
    const EditingContext& m_editing;
    double m_pixel; ///< in cells
};

} // namespace

void paintRoute(QPainter& painter, const QRectF& area, const EditingContext& editing)
{
    const Route& route = editing.route();
    const RoutePainter marks(painter, area, editing);

    marks.paintCutOff(route.cutOff);
    marks.paintTrail(route.trail, 0.1, 170);
    marks.paintTrail(route.trail.mid(route.legStart, route.legEnd - route.legStart), 0.26, 230);
    marks.paintStops(route.stops);
}

} // namespace kostka::dungeon
