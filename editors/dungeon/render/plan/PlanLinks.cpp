#include "editors/dungeon/render/plan/PlanLinks.h"

#include "editors/dungeon/render/plan/PlanPixels.h"

namespace kostka::dungeon {
namespace {

// What one view may hold. Lengths are in pixels.
constexpr double lengthOfFineWires = 9'000;
constexpr double lengthOfHairlines = 56'000;
constexpr double leastCostOfWire = 160;
constexpr size_t mostWires = 2'500;
constexpr size_t mostLabels = 200;

Ink inkOfLink(LinkKind kind)
{
    if (kind == LinkKind::Exit)
        return Ink::Water;
    return kind == LinkKind::Journey ? Ink::Magic : Ink::Wire;
}

class LinkPainter
{
public:
    LinkPainter(const PlanPixels& pixels, const PlanInks& inks, PlanStamps& stamps)
        : m_pixels(pixels)
        , m_painter(pixels.painter())
        , m_inks(inks)
        , m_stamps(stamps)
        , m_area(pixels.cells())
    {}

    void addOutgoing(const Link& link, int layer);
    void addIncoming(const Link& link, SectorId source, int sourceLayer);
    void paint();

private:
    struct Wire
    {
        LinkKind kind;
        QLineF line; ///< in pixels
        double length;
        bool onlyCrosses; ///< neither end is in view

        std::pair<bool, double> rank() const { return {onlyCrosses, length}; }
    };

    struct Label
    {
        LinkKind kind;
        QPoint centre;
        QString text;
    };

    void addWire(LinkKind kind, const QLineF& line);
    bool addLabel(LinkKind kind, QPointF at, SectorId sector, int rise);
    void paintHairline(const Wire& wire);
    void paintStumps(const Wire& wire);
    void paintLabel(const Label& label);

    const PlanPixels& m_pixels;
    QPainter& m_painter;
    const PlanInks& m_inks;
    PlanStamps& m_stamps;
    QRectF m_area;
    std::vector<Wire> m_wires;
    std::vector<Label> m_labels;
};

void LinkPainter::addOutgoing(const Link& link, int layer)
{
    const bool isStub = link.isStub(layer);
    const bool isLabelled =
        (isStub || link.kind == LinkKind::Exit) && addLabel(link.kind, link.tag, link.target, link.targetLayer - layer);

    if (!isStub)
        addWire(link.kind, link.line);
    else if (isLabelled && (link.kind == LinkKind::Action || link.kind == LinkKind::Program))
        addWire(link.kind, {link.line.p1(), link.tag});
}

/// A door shows that it is worked from another layer.
void LinkPainter::addIncoming(const Link& link, SectorId source, int sourceLayer)
{
    const QPointF tag = link.line.p2() + QPointF(-0.6, -0.55);
    if ((link.kind == LinkKind::Action || link.kind == LinkKind::Program) &&
        addLabel(link.kind, tag, source, sourceLayer - link.targetLayer))
        addWire(link.kind, {tag, link.line.p2()});
}

void LinkPainter::addWire(LinkKind kind, const QLineF& line)
{
    if (!m_area.intersects(QRectF(line.p1(), line.p2()).normalized() + (QMarginsF() + 1)) || line.isNull())
        return;

    // A long diagonal may have the view in its box and still pass it by.
    const QPointF toView = m_area.center() - line.p1();
    const double length = std::sqrt(line.dx() * line.dx() + line.dy() * line.dy());
    const double reach = (std::abs(line.dy()) * m_area.width() + std::abs(line.dx()) * m_area.height()) / 2 + length;
    if (std::abs(line.dx() * toView.y() - line.dy() * toView.x()) <= reach)
        m_wires.push_back({kind, m_pixels.map(line), length * m_pixels.cellSize(),
                           !m_area.contains(line.p1()) && !m_area.contains(line.p2())});
}

bool LinkPainter::addLabel(LinkKind kind, QPointF at, SectorId sector, int rise)
{
    const bool isShown = m_pixels.showsLabels() && m_labels.size() < mostLabels && m_area.contains(at);
    if (isShown)
        m_labels.push_back({kind, m_pixels.pixelAt(at), linkLabel(sector, rise)});
    return isShown;
}

void LinkPainter::paint()
{
    if (m_wires.size() > mostWires) {
        std::ranges::nth_element(m_wires, m_wires.begin() + mostWires, {}, &Wire::rank);
        m_wires.resize(mostWires);
    }
    std::ranges::stable_sort(m_wires, {}, &Wire::rank);

    const double width = std::clamp(m_pixels.cellSize() * 0.035, 1.4 * m_pixels.ratio(), 3 * m_pixels.ratio());
    const double longestInView = m_pixels.view().width();
    double fineLeft = m_pixels.showsLabels() ? lengthOfFineWires : 0;
    double hairLeft = lengthOfHairlines;

    for (const Wire& wire : m_wires) {
        if (const double cost = std::max(wire.length, leastCostOfWire); cost <= fineLeft) {
            fineLeft -= cost;
            paintBow(m_painter, wire.line, penOf(wire.kind, m_inks, width), m_pixels.cellSize());
            continue;
        }

        if (const QPen pen(m_inks[inkOfLink(wire.kind)], 0); m_painter.pen() != pen)
            m_painter.setPen(pen);
        hairLeft -= std::min(wire.length, longestInView);
        if (hairLeft > 0)
            paintHairline(wire);
        else if (!wire.onlyCrosses)
            paintStumps(wire);
    }

    for (const Label& label : m_labels)
        paintLabel(label);
}

void LinkPainter::paintHairline(const Wire& wire)
{
    if (!m_pixels.showsSymbols()) {
        m_painter.drawLine(wire.line);
        return;
    }

    const QPointF bow = bowOf(wire.line, m_pixels.cellSize());
    std::array<QPointF, 9> curve;
    for (size_t i = 0; i < curve.size(); ++i) {
        const double along = double(i) / double(curve.size() - 1);
        curve[i] = QLineF(QLineF(wire.line.p1(), bow).pointAt(along), QLineF(bow, wire.line.p2()).pointAt(along))
                       .pointAt(along);
    }
    m_painter.drawPolyline(curve.data(), int(curve.size()));

    const QPolygonF head = arrowHead({bow, wire.line.p2()}, 6 * m_pixels.ratio());
    const std::array barbs{head[1], head[0], head[2]};
    m_painter.drawPolyline(barbs.data(), int(barbs.size()));
}

void LinkPainter::paintStumps(const Wire& wire)
{
    const double share = std::min(0.5, m_pixels.cellSize() / wire.length);
    const std::array stumps{QLineF(wire.line.p1(), wire.line.pointAt(share)),
                            QLineF(wire.line.pointAt(1 - share), wire.line.p2())};
    m_painter.drawLines(stumps.data(), int(stumps.size()));
}

void LinkPainter::paintLabel(const Label& label)
{
    QRect text(QPoint(), m_stamps.sizeOf(label.text, Ink::Paper));
    text.moveCenter(label.centre);

    // Two rectangles make one with clipped corners.
    const int step = qRound(m_pixels.ratio());
    const QColor colour = m_inks[inkOfLink(label.kind)];
    m_painter.fillRect(text + QMargins(3, 1, 3, 1) * step, colour);
    m_painter.fillRect(text + QMargins(2, 2, 2, 2) * step, colour);
    m_stamps.write(m_painter, text.topLeft(), label.text, Ink::Paper);
}

} // namespace

void paintLinks(const PlanPixels& pixels, const PlanInks& inks, const PlanModel& model, int layer)
{
    LinkPainter painter(pixels, inks, model.stamps());

    for (SectorId id; const Square& square : model.squares()) {
        if (square.hasLinks) {
            for (const Link& link : model.details(id).links) {
                if (square.cell.layer == layer)
                    painter.addOutgoing(link, layer);
                else if (link.targetLayer == layer)
                    painter.addIncoming(link, id, square.cell.layer);
            }
        }
        ++id.value;
    }
    painter.paint();
}

QPen penOf(LinkKind kind, const PlanInks& inks, double width)
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {inks[inkOfLink(kind)], width, styles[size_t(kind)], Qt::SquareCap};
}

QString linkLabel(SectorId target, int rise)
{
    const QString number = QString::number(target.value);
    return rise == 0 ? number : QChar(rise > 0 ? u'↑' : u'↓') + number;
}

} // namespace kostka::dungeon
