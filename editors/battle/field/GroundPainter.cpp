#include "editors/battle/field/GroundPainter.h"

#include "editors/battle/field/Pictures.h"
#include "editors/common/Art.h"
#include "libgame/core/Random.h"

#include <QPainter>
#include <QPainterPath>

namespace kostka::battle {
namespace {

constexpr QColor kerb(0xf7, 0xfa, 0xfc);
constexpr QColor slush(0xcb, 0xd1, 0xd8);
constexpr QColor rut(0xb4, 0xba, 0xc2);
constexpr QColor steel(0x7e, 0x85, 0x90);
constexpr QColor timber(0xbf, 0xb8, 0xb3);
constexpr QColor earth(0xc6, 0xc1, 0xbe);

/// Far enough to run out of the widest view.
constexpr double farAway = 40;

/// Paints things that lie flat, on a plan in which the field runs from (0, 0) to (14.5, 9.5).
class FlatPainter
{
public:
    FlatPainter(QPainter& painter, const QRectF& visible)
        : m_painter(painter)
        , m_visible(visible)
    {}

    QLineF across(double y) const { return {m_visible.left(), y, m_visible.right(), y}; }

    void street(const QLineF& line, double width)
    {
        stroke(line, width + 0.34, QColor(0xd5, 0xde, 0xe8));
        stroke(line, width + 0.22, kerb);
        stroke(line, width, slush);
        for (const double offset : {-0.36, -0.24, 0.24, 0.36})
            stroke(shifted(line, offset * width), 0.05, rut, {40 + 60 * offset, 9, 14, 5});
    }

    void rails(const QLineF& line)
    {
        stroke(line, 0.62, QColor(0xd6, 0xda, 0xdf));
        stroke(line, 0.5, timber, {0.16, 0.34});
        tramlines(line);
    }

    void tramlines(const QLineF& line)
    {
        for (const double offset : {-0.14, 0.14})
            stroke(shifted(line, offset), 0.05, steel);
    }

    void runway(const QLineF& line)
    {
        constexpr double width = 2.6;
        street(line, width);
        stroke(line, 0.12, kerb, {7, 6});
    }

    void square(QPointF centre, double radius)
    {
        disc(centre, radius + 0.12, kerb);
        disc(centre, radius, slush);

        // Paving stones, laid in rings.
        constexpr int courses = 6;
        constexpr int stonesInFirstCourse = 8;
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(rut, 0));
        for (int course = 1; course < courses; ++course) {
            const double inner = radius * course / courses;
            const int stones = stonesInFirstCourse * (course + 1);
            m_painter.drawEllipse(centre, inner, inner);
            for (int stone = 0; stone < stones; ++stone) {
                const QPointF outward = QLineF::fromPolar(1, 360.0 * (stone + 0.5) / stones).p2();
                m_painter.drawLine(centre + outward * inner, centre + outward * (inner + radius / courses));
            }
        }
    }

    void trench(const QPolygonF& corners)
    {
        for (const auto& [width, colour] : {std::pair{0.56, kerb}, {0.34, earth}, {0.16, QColor(0xa4, 0x9e, 0x9c)}}) {
            m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            m_painter.drawPolyline(corners);
        }
    }

    /// Ice, from the left edge of the view to about `bank`.
    void river(double bank)
    {
        QPainterPath ice({-farAway, -1});
        ice.lineTo(bank + 0.9, -1);
        ice.cubicTo(bank - 0.8, 2, bank + 0.9, 4, bank, 6.5);
        ice.cubicTo(bank - 0.5, 8.5, bank + 0.8, 10, bank - 0.4, 14);
        ice.lineTo(-farAway, farAway);
        m_painter.strokePath(ice, QPen(earth, 0.5));
        m_painter.setPen(QPen(kerb, 0.16));
        m_painter.setBrush(QColor(0xc9, 0xdc, 0xde));
        m_painter.drawPath(ice);

        m_painter.setPen(QPen(QColor(0xf4, 0xfa, 0xfb), 0.03));
        for (int crack = 0; crack < 26; ++crack) {
            QPolygonF line{QPointF(bank - 1.3 - 3 * fraction(), 11 * fraction())};
            for (int bend = 0; bend < 3; ++bend)
                line << line.last() + QPointF(0.45 * fraction(), fraction() - 0.5);
            m_painter.drawPolyline(line);
        }
    }

    void craters(int count)
    {
        for (int i = 0; i < count; ++i) {
            const QPointF at = anywhere();
            const double radius = 0.14 + 0.16 * fraction();
            disc(at, 1.9 * radius, QColor(0x6b, 0x63, 0x5c, 18));
            disc(at, 1.25 * radius, kerb);
            disc(at, radius, QColor(0xb3, 0xb3, 0xb7));
            disc(at + QPointF(0, 0.25 * radius), 0.72 * radius, QColor(0xca, 0xcb, 0xcf));
        }
    }

    void scatter(int count, double size, double flatness, const QColor& colour)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        for (int i = 0; i < count; ++i) {
            const double radius = (0.4 + fraction()) * size;
            m_painter.drawEllipse(anywhere(), radius, radius * flatness);
        }
    }

private:
    static QPen penOf(double width, const QColor& colour, const QList<double>& dashes)
    {
        QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
        if (!dashes.isEmpty())
            pen.setDashPattern(dashes);
        return pen;
    }

    static QLineF shifted(const QLineF& line, double offset)
    {
        const QLineF normal = line.normalVector().unitVector();
        return line.translated(offset * normal.dx(), offset * normal.dy());
    }

    void stroke(const QLineF& line, double width, const QColor& colour, const QList<double>& dashes = {})
    {
        m_painter.setPen(penOf(width, colour, dashes));
        m_painter.drawLine(line);
    }

    void disc(QPointF centre, double radius, const QColor& colour)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawEllipse(centre, radius, radius);
    }

    double fraction() { return m_random.below(1000) / 1000.0; }

    QPointF anywhere()
    {
        const double x = m_visible.left() + fraction() * m_visible.width();
        return {x, m_visible.top() + fraction() * m_visible.height()};
    }

    QPainter& m_painter;
    QRectF m_visible;
    Random m_random{1942}; ///< fixed, so that drifts and craters keep their places when the window is resized
};

void layOut(FlatPainter& plan, Ground ground)
{
    switch (ground) {
    case Ground::Snow: break;
    case Ground::Works:
        plan.street({10.2, -2, 13.6, 16}, 1.2);
        plan.street(plan.across(4.76), 1.6);
        plan.tramlines(plan.across(4.76));
        plan.rails(plan.across(8.85));
        break;
    case Ground::Square:
        plan.street({7.5, -2, 7.5, 16}, 1.5);
        plan.street(plan.across(5.2), 1.7);
        plan.square({7.5, 4.5}, 2.7);
        plan.tramlines(plan.across(5.4));
        break;
    case Ground::Station:
        for (const double y : {1.95, 3.65, 5.4, 8.0})
            plan.rails(plan.across(y));
        break;
    case Ground::Riverbank:
        plan.street({12.2, -2, 13.4, 16}, 1.2);
        plan.rails({6.9, -2, 7.4, 16});
        plan.river(2.9);
        break;
    case Ground::Hill:
        plan.trench({{4.6, 0}, {5.3, 1}, {4.4, 2}, {5, 3.4}, {4, 4.8}, {4.8, 6}, {4.2, 7.2}, {5.2, 8.4}, {4.7, 9.6}});
        plan.trench({{9.6, 0}, {9.1, 1.2}, {10.2, 2.4}, {9.7, 3.6}, {10.6, 4.8}, {9.5, 6}, {10.2, 7.4}, {9.4, 9.5}});
        plan.craters(16);
        break;
    case Ground::Airfield:
        plan.street({9.6, -2, 8.4, 4.5}, 1);
        plan.runway({-10, 7, 25, 2.8});
        break;
    }
}

/// The buildings that close the field at the back, from left to right and round again.
QStringList backdropOf(Ground ground)
{
    switch (ground) {
    case Ground::Works: return {"hall", "shell", "hall", "tenement"};
    case Ground::Square: return {"tenement", "shell", "store", "shell", "tenement"};
    case Ground::Station: return {"shell", "tenement", "store", "hall"};
    case Ground::Riverbank: return {"", "elevator", "shell", "tenement", "shell", "hall"};
    case Ground::Airfield: return {"hangar", "", "hangar", "hangar", ""};
    case Ground::Snow:
    case Ground::Hill: break;
    }
    return {};
}

void paintCity(QPainter& painter, const FieldGeometry& geometry, Ground ground)
{
    constexpr double buildingWidth = 2.7; // in hex widths
    constexpr double overlap = 0.97;

    const double width = geometry.viewSize().width();
    const double horizon = geometry.horizon();
    const double pixelRatio = painter.device()->devicePixelRatioF();
    const auto stand = [&](const QPixmap& picture, double x) {
        painter.drawPixmap(qRound(x), qRound(horizon - picture.deviceIndependentSize().height()) + 2, picture);
    };

    painter.fillRect(QRectF(0, 0, width, horizon), QColor(0x76, 0x83, 0x8f));
    stand(svgPicture(":/battle/skyline.svg", width, pixelRatio), 0);

    const QStringList names = backdropOf(ground);
    const double step = buildingWidth * geometry.hexWidth() * overlap;
    for (int i = 0; !names.isEmpty() && i * step < width; ++i) {
        if (const QString& name = names[i % names.size()]; !name.isEmpty())
            stand(svgPicture(QString(":/battle/backdrop/%1.svg").arg(name), step / overlap, pixelRatio), i * step);
    }
}

/// Each edge once, so that the lines are equally faint everywhere.
void paintGrid(QPainter& painter, const FieldGeometry& geometry)
{
    QList<QLineF> edges;
    for (int index = 0; index < Hex::count; ++index) {
        const Hex hex = Hex::fromIndex(index);
        const QPolygonF corners = geometry.outlineOf(hex);
        const int left = hex.x - 1 + hex.y % 2;
        const std::array beyond{Hex{left + 1, hex.y - 1}, Hex{hex.x + 1, hex.y}, Hex{left + 1, hex.y + 1},
                                Hex{left, hex.y + 1},     Hex{hex.x - 1, hex.y}, Hex{left, hex.y - 1}};
        for (int edge = 0; edge < corners.size(); ++edge) {
            if (!beyond[edge].isOnField() || beyond[edge].index() > index)
                edges.append({corners[edge], corners[(edge + 1) % corners.size()]});
        }
    }
    painter.setPen(QPen(QColor(0x5f, 0x75, 0x8d, 95), 1));
    painter.drawLines(edges);
}

} // namespace

void paintGround(QPainter& painter, const FieldGeometry& geometry, Ground ground)
{
    const QRectF land(QPointF(0, geometry.horizon()),
                      QPointF(geometry.viewSize().width(), geometry.viewSize().height()));
    painter.fillRect(QRectF({}, geometry.viewSize()), snowColour);
    painter.setRenderHint(QPainter::Antialiasing);

    painter.save();
    painter.setTransform(geometry.fromPlan(), true);
    FlatPainter plan(painter, geometry.fromPlan().inverted().mapRect(land));
    plan.scatter(22, 1.2, 0.22, QColor(0xb4, 0xc4, 0xd6, 42));
    plan.craters(8);
    layOut(plan, ground);
    plan.scatter(34, 0.8, 0.2, QColor(0xff, 0xff, 0xff, 80));
    plan.scatter(90, 0.025, 0.8, QColor(0x5c, 0x57, 0x54, 95));
    plan.scatter(40, 0.035, 0.7, QColor(0xab, 0x74, 0x62, 130));
    painter.restore();

    paintCity(painter, geometry, ground);
    paintGrid(painter, geometry);
}

} // namespace kostka::battle
