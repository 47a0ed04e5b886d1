#include "editors/dungeon/render/PlanPainter.h"

#include "editors/dungeon/render/Camera.h"
#include "libgame/dungeon/model/Looks.h"

#include <QPainter>
#include <QPainterPath>
#include <QPalette>

#include <cmath>

namespace kostka::dungeon {
namespace {

constexpr QColor wireColour(0xd9, 0x48, 0x3b);
constexpr QColor programColour(0x9b, 0x59, 0xd0);
constexpr QColor startColour(0x2e, 0xa0, 0x5a);
constexpr QColor doorColour(0xc0, 0x80, 0x3c);

// In cells.
constexpr double wallWidth = 0.08;

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QColor floorTint(std::optional<Look> look)
{
    if (look == Look::Planks)
        return {0xd9, 0x9a, 0x4e, 85};
    if (look == Look::Earth)
        return {0x7f, 0xa6, 0x5a, 85};
    return {0x9a, 0xa4, 0xb0, 85};
}

} // namespace

PlanPainter::PlanPainter(QPainter& painter, const QPalette& palette, const Map& map)
    : m_painter(painter)
    , m_map(map)
    , m_ink(palette.text().color())
    , m_paper(palette.base().color())
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

QLineF PlanPainter::edgeOf(Cell cell, Direction direction, double inset)
{
    const QPointF middle = rectOf(cell).center() + unitStep(direction) * (0.5 - inset);
    const QPointF half = unitStep(turned(direction, 1)) * (0.5 - inset);
    return {middle - half, middle + half};
}

QPointF PlanPainter::socketOf(Place place) const
{
    return edgeOf(m_map.sector(place.sector).cell, place.direction, m_map.side(place).isDoor() ? 0 : 0.22).center();
}

void PlanPainter::paintLayer(int layer, const QRectF& area)
{
    const std::vector<SectorId> sectors = sectorsWithin(layer, area);

    paintGrid(area);
    for (const SectorId id : sectors)
        paintFloor(m_map.sector(id));

    for (const SectorId id : sectors) {
        for (const Direction direction : allDirections) {
            paintSide({id, direction});
            paintOrnament({id, direction});
        }
    }
}

void PlanPainter::paintWorkings(int layer, const QRectF& area)
{
    if (m_map.has(m_map.start.sector) && m_map.sector(m_map.start.sector).cell.layer == layer)
        paintParty(m_map.start, startColour);

    for (const SectorId id : sectorsWithin(layer, area)) {
        paintNumber(id);
        for (const Direction direction : allDirections)
            paintProgramMark({id, direction});
    }

    // A wire may cross the area from outside it.
    for (const SectorId id : m_map.sectorsInUse()) {
        if (m_map.sector(id).cell.layer == layer)
            paintWiresFrom(id);
    }
}

void PlanPainter::paintParty(Place place, const QColor& colour)
{
    const QPointF centre = rectOf(m_map.sector(place.sector).cell).center();
    const QPointF ahead = unitStep(place.direction) * 0.24;
    const QPointF right = unitStep(turned(place.direction, 1)) * 0.2;

    m_painter.setPen(QPen(m_paper, 0.03));
    m_painter.setBrush(colour);
    m_painter.drawPolygon(
        QPolygonF({centre + ahead, centre - ahead + right, centre - ahead / 2.5, centre - ahead - right}));
}

void PlanPainter::paintWire(QPointF from, QPointF to, Qt::PenStyle style)
{
    if (from == to)
        return;

    // A bow keeps a wire off the walls, and apart from one that runs the other way.
    const QLineF straight(from, to);
    const QPointF bow = straight.center() + QPointF(straight.dy(), -straight.dx()) * 0.2;
    QPainterPath wire(from);
    wire.quadTo(bow, to);
    m_painter.strokePath(wire, QPen(wireColour, 0.04, style, Qt::RoundCap));

    const QLineF back = QLineF(to, bow).unitVector();
    const QPointF barb = QPointF(back.dy(), -back.dx()) * 0.08;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(wireColour);
    m_painter.drawPolygon(QPolygonF({to, back.pointAt(0.22) + barb, back.pointAt(0.22) - barb}));
}

std::vector<SectorId> PlanPainter::sectorsWithin(int layer, const QRectF& area) const
{
    std::vector<SectorId> ids = m_map.sectorsInUse();
    std::erase_if(ids, [&](SectorId id) {
        const Cell cell = m_map.sector(id).cell;
        return cell.layer != layer || !area.intersects(rectOf(cell));
    });
    return ids;
}

void PlanPainter::paintGrid(const QRectF& area)
{
    const QRect cells = area.toAlignedRect();

    m_painter.fillRect(area, m_paper);
    m_painter.setPen(QPen(withAlpha(m_ink, 28), 0));
    for (int x = cells.left(); x <= cells.right(); ++x)
        m_painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        m_painter.drawLine(QLineF(area.left(), y, area.right(), y));
}

void PlanPainter::paintFloor(const Sector& sector)
{
    const QRectF square = rectOf(sector.cell);
    const QRectF mark = square - (QMarginsF() + 0.28);

    m_painter.fillRect(square, floorTint(lookNamed(pictureName(m_map, domain::floorPicture, sector.floor))));
    m_painter.setPen(QPen(m_ink, 0.03));
    m_painter.setBrush(Qt::NoBrush);

    if (sector.type == SectorType::Pit) {
        m_painter.setBrush(Qt::black);
        m_painter.drawRect(mark);
    } else if (sector.isPlate()) {
        m_painter.drawRect(mark);
    } else if (sector.isTeleport()) {
        m_painter.drawEllipse(mark);
        m_painter.drawEllipse(mark - (QMarginsF() + 0.11));
    }
}

void PlanPainter::paintSide(Place place)
{
    const Side& side = m_map.side(place);
    const QLineF edge = edgeOf(m_map.sector(place.sector).cell, place.direction);
    const bool blocks = side.flags.testFlag(SideFlag::BlocksParty) || !m_map.exitOf(place);

    if (!side.isDoor()) {
        // Dots mark a side that is not what it seems: an unseen barrier, or a wall that can be walked through.
        if (side.showsPrimary() || blocks) {
            const bool isHonest = side.showsPrimary() == blocks;
            m_painter.setPen(
                QPen(m_ink, wallWidth, isHonest ? Qt::SolidLine : Qt::DotLine, isHonest ? Qt::SquareCap : Qt::FlatCap));
            m_painter.drawLine(edge);
        }
        return;
    }

    m_painter.setPen(QPen(m_ink, wallWidth, Qt::SolidLine, Qt::FlatCap));
    m_painter.drawLine(edge.p1(), edge.pointAt(0.2));
    m_painter.drawLine(edge.pointAt(0.8), edge.p2());
    if (!blocks)
        return;

    m_painter.setPen(QPen(m_ink, 0.025));
    if (lookNamed(pictureName(m_map, domain::wallPicture, side.primary)) == Look::Gate) {
        m_painter.setBrush(m_paper);
        for (const double along : {0.32, 0.5, 0.68})
            m_painter.drawEllipse(edge.pointAt(along), 0.06, 0.06);
    } else {
        const QPointF thickness = unitStep(place.direction) * 0.09;
        m_painter.setBrush(doorColour);
        m_painter.drawRect(QRectF(edge.pointAt(0.2) - thickness, edge.pointAt(0.8) + thickness));
    }
}

void PlanPainter::paintOrnament(Place place)
{
    const Side& side = m_map.side(place);
    if (!side.showsSecondary())
        return;

    const Cell cell = m_map.sector(place.sector).cell;
    const QLineF wall = edgeOf(cell, place.direction, 0.1);
    const auto look = lookNamed(pictureName(m_map, domain::wallPicture, side.secondary));

    if (look == Look::Lever) {
        m_painter.setPen(QPen(m_ink, 0.045));
        m_painter.drawLine(edgeOf(cell, place.direction).center(), socketOf(place));
        m_painter.setPen(QPen(m_ink, 0.02));
        m_painter.setBrush(wireColour);
        m_painter.drawEllipse(socketOf(place), 0.08, 0.08);
    } else if (look == Look::Torch) {
        m_painter.setPen(QPen(QColor(0xf0, 0x6a, 0x1a), 0.03));
        m_painter.setBrush(QColor(0xff, 0xc8, 0x40));
        m_painter.drawEllipse(wall.center(), 0.06, 0.06);
    } else {
        m_painter.setPen(QPen(look == Look::Banner ? QColor(0xa8, 0x30, 0x34) : QColor(0xd0, 0xa5, 0x48), 0.07));
        m_painter.drawLine(wall.pointAt(0.33), wall.pointAt(0.67));
    }
}

void PlanPainter::paintProgramMark(Place place)
{
    if (m_map.side(place).program.isEmpty())
        return;

    const QPointF centre = edgeOf(m_map.sector(place.sector).cell, place.direction, 0.19).pointAt(0.92);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(programColour);
    m_painter.drawRoundedRect(QRectF(centre - QPointF(0.1, 0.1), QSizeF(0.2, 0.2)), 0.04, 0.04);

    m_painter.setPen(QPen(Qt::white, 0.022));
    for (const double y : {-0.05, 0.0, 0.05})
        m_painter.drawLine(centre + QPointF(-0.05, y), centre + QPointF(0.05, y));
}

void PlanPainter::paintNumber(SectorId id)
{
    constexpr double leastLegibleCell = 34;

    // Text is laid out in pixels, because fonts are not made for a unit of one cell.
    const QRectF square = m_painter.transform().mapRect(rectOf(m_map.sector(id).cell) - (QMarginsF() + 0.11));
    if (m_painter.transform().m11() < leastLegibleCell)
        return;

    QFont font = m_painter.font();
    font.setPixelSize(std::clamp(qRound(square.width() / 5), 9, 15));

    m_painter.save();
    m_painter.resetTransform();
    m_painter.setFont(font);
    m_painter.setPen(withAlpha(m_ink, 170));
    m_painter.drawText(square, Qt::AlignLeft | Qt::AlignTop, QString::number(id.value));
    m_painter.restore();
}

void PlanPainter::paintWiresFrom(SectorId id)
{
    const Sector& sector = m_map.sector(id);
    const auto isOnLayer = [&](Place target) {
        return m_map.has(target.sector) && m_map.sector(target.sector).cell.layer == sector.cell.layer;
    };

    if (sector.type != SectorType::Normal && isOnLayer(sector.target))
        paintWire(rectOf(sector.cell).center(), socketOf(sector.target),
                  sector.isPlate() ? Qt::SolidLine : Qt::DotLine);

    for (const Direction direction : allDirections) {
        const Place place{id, direction};
        const Side& side = m_map.side(place);

        if (isOnLayer(side.action.target))
            paintWire(socketOf(place), socketOf(side.action.target));

        for (const Line& line : side.program) {
            if (const auto* send = std::get_if<op::SendAction>(&line.multiaction);
                send && isOnLayer(send->action.target))
                paintWire(socketOf(place), socketOf(send->action.target), Qt::DashLine);
        }
    }
}

} // namespace kostka::dungeon
