#include "editors/dungeon/render/print/SheetPainter.h"

#include "editors/dungeon/render/plan/PlanLinks.h"
#include "editors/dungeon/render/print/Lettering.h"
#include "editors/dungeon/render/print/Outline.h"
#include "libgame/core/Random.h"

#include <QPainter>

namespace kostka::dungeon {
namespace {

/// Four bundles of strokes behind a wall. They depend on nothing but its place, so sheets match where they overlap.
void addHatching(QList<QLineF>& strokes, Cell cell, Direction direction)
{
    Random random(quint64(quint16(cell.x)) << 18 | quint64(quint16(cell.y)) << 2 | quint64(direction));
    double angle = random.between(0, 179);

    for (const double along : {-0.36, -0.09, 0.18, 0.45}) {
        const QPointF centre = besideWall(cell, direction, -0.13, along);
        angle += random.between(55, 125);

        const QPointF half = QLineF::fromPolar(0.115, angle).p2();
        for (const double apart : {-0.6, 0.0, 0.6}) {
            const QPointF middle = centre + QPointF(-half.y(), half.x()) * apart;
            strokes.append({middle - half, middle + half});
        }
    }
}

} // namespace

SheetPainter::SheetPainter(QPainter& painter, const Printout& printout, std::stop_token stop)
    : m_painter(painter)
    , m_printout(printout)
    , m_model(printout.model())
    , m_stop(std::move(stop))
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void SheetPainter::paint(int layer, const QRect& area, QPointF topLeft, double squareSize)
{
    constexpr size_t mostSectorsWithRock = 8'000;

    const QRect reach = area + (QMargins() + 2);
    const std::vector<SectorId> sectors = m_model.index().within(layer, reach);

    m_painter.save();
    m_painter.translate(topLeft);
    m_painter.scale(squareSize, squareSize);
    m_painter.translate(-area.topLeft());

    if (sectors.size() <= mostSectorsWithRock)
        paintRock(sectors);
    paintFloors(sectors);
    if (m_printout.options().grid)
        paintGrid(sectors);
    paintWalls(wallsOf(sectors));

    for (const PlanThing& thing : m_printout.thingsWithin(layer, reach))
        paintThing(thing);

    if (!m_printout.isForPlayers()) {
        paintLinks(layer, reach);
        paintLabels(layer, reach);
    }
    m_painter.restore();
}

SheetPainter::Walls SheetPainter::wallsOf(const std::vector<SectorId>& sectors) const
{
    Walls walls;
    for (const SectorId id : sectors) {
        const Square& square = m_model.square(id);
        for (const Direction direction : allDirections) {
            if (const SideOutline edge = m_printout.edgeOf({id, direction}); edge >= SideOutline::Doorway)
                (edge == SideOutline::Wall ? walls.whole : walls.doorways)
                    .push_back(gridLineOf(square.cell, direction));
        }
    }
    return walls;
}

void SheetPainter::paintRock(const std::vector<SectorId>& sectors)
{
    std::vector<QLine> outerWalls;
    QList<QLineF> strokes;

    for (const SectorId id : sectors) {
        const Square& square = m_model.square(id);
        for (const Direction direction : allDirections) {
            if (m_printout.edgeOf({id, direction}) == SideOutline::Wall &&
                !m_model.index().at(square.cell.beside(direction))) {
                outerWalls.push_back(gridLineOf(square.cell, direction));
                addHatching(strokes, square.cell, direction);
            }
        }
    }

    m_painter.setPen(QPen(m_inks[Ink::GhostLine], 0.46, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPolygon& wall : joinedLines(outerWalls))
        m_painter.drawPolyline(wall);

    m_painter.setPen(QPen(m_inks[Ink::Faint], 0.014));
    m_painter.drawLines(strokes);
}

void SheetPainter::paintFloors(const std::vector<SectorId>& sectors)
{
    // Cells that follow each other in a row are one rectangle.
    std::map<QRgb, QList<QRect>> runs;
    for (const SectorId id : sectors) {
        const Square& square = m_model.square(id);
        const QRect cell(square.cell.x, square.cell.y, 1, 1);

        QList<QRect>& alike = runs[m_inks.rgb(m_model.groundOf(square))];
        if (!alike.isEmpty() && alike.last().topRight() + QPoint(1, 0) == cell.topLeft())
            alike.last() |= cell;
        else
            alike.append(cell);
    }

    m_painter.setPen(Qt::NoPen);
    for (const auto& [colour, rectangles] : runs) {
        m_painter.setBrush(QColor(colour));
        m_painter.drawRects(rectangles);
    }
}

void SheetPainter::paintGrid(const std::vector<SectorId>& sectors)
{
    constexpr QColor gridGrey(0xa0, 0xa0, 0xa0);

    // Joined apart, the lines of the two directions stay straight.
    std::array<std::vector<QLine>, 2> lines;
    for (const SectorId id : sectors) {
        for (const Direction direction : allDirections)
            lines[size_t(direction) % 2].push_back(gridLineOf(m_model.square(id).cell, direction));
    }

    m_painter.setPen(QPen(gridGrey, 0.014));
    for (const std::vector<QLine>& parallels : lines) {
        for (const QPolygon& line : joinedLines(parallels))
            m_painter.drawPolyline(line);
    }
}

void SheetPainter::paintWalls(const Walls& walls)
{
    constexpr double jamb = 0.2 - planWallWidth / 2;

    m_painter.setPen(QPen(m_inks[Ink::Line], planWallWidth, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    for (const QPolygon& wall : joinedLines(walls.whole)) {
        if (!m_stop.stop_requested())
            m_painter.drawPolyline(wall);
    }

    for (const QLineF doorway : walls.doorways) {
        m_painter.drawLine(doorway.p1(), doorway.pointAt(jamb));
        m_painter.drawLine(doorway.p2(), doorway.pointAt(1 - jamb));
    }
}

void SheetPainter::paintThing(const PlanThing& thing)
{
    if (m_stop.stop_requested())
        return;

    const PlanMark& mark = thing.mark;

    const QTransform ofPlan = m_painter.transform();
    m_painter.translate(mark.at);
    m_shapes.try_emplace({mark.symbol, mark.facing}, mark.symbol, mark.facing).first->second.paint(m_painter, m_inks);
    m_painter.setTransform(ofPlan);
}

void SheetPainter::paintLinks(int layer, const QRect& area)
{
    const QRectF shown(area);
    for (const SectorId id : m_model.index().within(layer, area + (QMargins() + Printout::longestLink))) {
        if (m_stop.stop_requested())
            return;
        for (const Link& link : m_model.details(id).links) {
            QLineF line = link.line;
            if (link.kind == LinkKind::Exit)
                line.setP1(QLineF(middleOf(m_model.square(id).cell), link.tag).center());
            if (!Printout::isLabelOnly(link, layer) &&
                shown.intersects(QRectF(line.p1(), line.p2()).normalized() + (QMarginsF() + 1)))
                paintBow(m_painter, line, printedPenOf(link.kind, 1));
        }
    }
}

void SheetPainter::paintLabels(int layer, const QRect& area)
{
    std::vector<const PlanLabel*> shown;
    for (const PlanLabel& label : std::ranges::find(m_printout.layers(), layer, &PrintedLayer::number)->labels) {
        if (label.box.intersects(area) || area.contains(label.cell))
            shown.push_back(&label);
    }
    for (const PlanLabel* label : shown) {
        if (label->wire && !m_stop.stop_requested())
            paintBow(m_painter, {*label->wire, label->box.center()}, printedPenOf(LinkKind::Action, 1));
    }
    for (const PlanLabel* label : shown) {
        if (!m_stop.stop_requested())
            label->paint(m_painter);
    }
}

QPen printedPenOf(LinkKind kind, double squareSize)
{
    // On paper a program's wire is a wire like any other.
    return penOf(kind == LinkKind::Program ? LinkKind::Action : kind, PlanInks::forPrint(), 0.022 * squareSize);
}

} // namespace kostka::dungeon
