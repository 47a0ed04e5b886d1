#include "editors/combat/map/render/MapGround.h"

#include "editors/combat/map/render/MarkArt.h"

#include <QPainter>

#include <array>
#include <bit>

namespace kostka::combat {
namespace {

constexpr QColor rockColour(0x3d, 0x3a, 0x3c);
constexpr QColor wallColour(0x66, 0x55, 0x45);
constexpr double wallWidth = 0.2;

/// A pixel for each spot, or with `across` 1 for each square.
QImage fogImage(const FogMask& known, const FogMask& inSight, const QRect& squares, int across,
                const FogColours& colours)
{
    const std::array unknown{qPremultiply(colours.unknown.rgba()), qPremultiply(colours.stripes.rgba())};
    const QRgb remembered = qPremultiply(colours.remembered.rgba());
    const auto spotsAt = [across](const FogMask& mask, QPoint square) {
        return across > 1 ? mask.at(square) : FogMask::Spots(std::popcount(mask.at(square)) >= 32);
    };

    QImage image(squares.size() * across, QImage::Format_ARGB32_Premultiplied);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype stride = image.width();
    for (int y = 0; y < squares.height(); ++y) {
        for (int x = 0; x < squares.width(); ++x) {
            FogMask::Spots knownSpots = spotsAt(known, squares.topLeft() + QPoint(x, y));
            FogMask::Spots seenSpots = spotsAt(inSight, squares.topLeft() + QPoint(x, y));
            for (int row = 0; row < across; ++row) {
                QRgb* const line = pixels + (y * across + row) * stride + qsizetype(x) * across;
                for (int column = 0; column < across; ++column, knownSpots >>= 1, seenSpots >>= 1)
                    line[column] = (knownSpots & 1) == 0  ? unknown[(row + column) % 4 == 3 ? 1 : 0]
                                   : (seenSpots & 1) == 0 ? remembered
                                                          : 0;
            }
        }
    }
    return image;
}

} // namespace

MapGround MapGround::of(const BattleMap& map)
{
    return {map.size,
            map.picture ? std::optional(map.picture->place) : std::nullopt,
            !map.floor.isEmpty(),
            map.floor,
            map.walls,
            map.doors,
            map.marks,
            map.sketch};
}

MapGround MapGround::of(const PlayersMap& map)
{
    QList<QRect> floor;
    for (const QPoint square : map.floor)
        floor << QRect(square, square);
    return {map.size,    map.picture ? std::optional(map.picture->place) : std::nullopt,
            map.hasRock, floor,
            map.walls,   map.doors,
            map.marks,   map.sketch};
}

MapLayers::MapLayers(QPainter& painter, const MapGround& ground, const MapViewport& view, QSize pixels)
    : m_painter(painter)
    , m_ground(ground)
    , m_view(view)
    , m_squares(view.squaresIn(pixels) & QRect({}, ground.size))
{}

void MapLayers::paintFloor(bool isDim)
{
    const QColor paper = isDim ? QColor(0xcd, 0xc3, 0xab) : QColor(0xf1, 0xe9, 0xd5);
    m_painter.fillRect(m_view.wholePixelsOf(m_squares), m_ground.hasRock ? rockColour : paper);
    for (const QRect& part : m_ground.floor) {
        if (part.intersects(m_squares))
            m_painter.fillRect(m_view.wholePixelsOf(part & m_squares), paper);
    }
}

void MapLayers::paintGrid()
{
    constexpr double leastScale = 7;
    if (m_view.scale < leastScale || m_squares.isEmpty())
        return;

    const QColor colour(0x30, 0x24, 0x18, m_ground.picture ? 60 : 48);
    const QRect area = m_view.wholePixelsOf(m_squares);
    for (int x = m_squares.left(); x <= m_squares.right(); ++x)
        m_painter.fillRect(qRound(m_view.pixelOf(QPoint(x, 0)).x()), area.top(), 1, area.height(), colour);
    for (int y = m_squares.top(); y <= m_squares.bottom(); ++y)
        m_painter.fillRect(area.left(), qRound(m_view.pixelOf(QPoint(0, y)).y()), area.width(), 1, colour);
}

void MapLayers::paintDrawings()
{
    paintGrid();

    constexpr double leastScaleOfMarks = 4;
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const MapMark& mark : m_ground.marks) {
        if (m_view.scale >= leastScaleOfMarks && m_squares.contains(mark.square))
            paintMapMark(m_painter, m_view.wholePixelsOf(QRect(mark.square, mark.square)), mark);
    }

    for (const SketchLine& line : m_ground.sketch) {
        m_painter.setPen(
            QPen(QColor(QRgb(line.colour)), std::max(1.0, sketchWidth * m_view.scale), Qt::SolidLine, Qt::RoundCap));
        for (const QLineF& piece : linesAlong(line.points)) {
            if (shows(piece))
                m_painter.drawLine(m_view.pixelsOf(piece));
        }
    }
}

void MapLayers::paintWalls()
{
    for (const QLineF& wall : m_ground.walls) {
        if (shows(wall))
            paintBar(wall, m_ground.picture ? 0.05 : wallWidth,
                     m_ground.picture ? QColor(0xff, 0x8a, 0x3c) : wallColour);
    }
}

void MapLayers::paintFog(const FogMask& known, const FogMask& inSight, const FogColours& colours)
{
    if (m_squares.isEmpty())
        return;

    constexpr double leastScaleOfSpots = 5;
    const int across = m_view.scale < leastScaleOfSpots ? 1 : FogMask::spotsAcross;
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_painter.drawImage(m_view.wholePixelsOf(m_squares), fogImage(known, inSight, m_squares, across, colours));
}

void MapLayers::paintDoors()
{
    for (const MapPortal& door : m_ground.doors) {
        if (shows(door.line))
            paintDoor(door);
    }
}

void MapLayers::paintDoor(const MapPortal& door)
{
    constexpr QColor edge(0x2b, 0x20, 0x16);
    const QColor colour = door.kind == PortalKind::Door         ? QColor(0xd9, 0x93, 0x3d)
                          : door.kind == PortalKind::SecretDoor ? QColor(0xb0, 0x6c, 0xd8)
                                                                : QColor(0x8f, 0xc7, 0xe8);

    QLineF leaf(door.line.pointAt(0.14), door.line.pointAt(0.86));
    if (!m_ground.picture) {
        paintBar({door.line.p1(), door.line.pointAt(0.04)}, wallWidth, wallColour);
        paintBar({door.line.pointAt(0.96), door.line.p2()}, wallWidth, wallColour);
    }
    if (door.isOpen) {
        // It stands ajar, and a thin line shows where to click.
        paintBar(leaf, 0.03, colour);
        leaf.setAngle(leaf.angle() + 65);
        leaf.setLength(std::min(leaf.length(), 0.6));
    }
    paintBar(leaf, door.isOpen ? 0.17 : 0.26, edge);

    // A door is one plank, a secret one has two parts, and a grating has bars.
    const int parts = door.kind == PortalKind::Door ? 1 : door.kind == PortalKind::SecretDoor ? 2 : 3;
    const double gap = parts == 1 ? 0 : 1.0 / (parts - 0.65);
    for (int part = 0; part < parts; ++part)
        paintBar({leaf.pointAt(part * gap), leaf.pointAt(parts == 1 ? 1 : (part + 0.35) * gap)},
                 door.isOpen ? 0.1 : 0.16, colour);
}

/// Stroking thousands of wide lines would be too slow, so upright ones are filled and thin ones are hairlines.
void MapLayers::paintBar(const QLineF& line, double width, const QColor& colour)
{
    const QLineF pixels = m_view.pixelsOf(line);
    const double thickness = std::max(1.0, width * m_view.scale);
    if (line.dx() == 0 || line.dy() == 0) {
        const int whole = qRound(thickness);
        const QRectF box = QRectF(pixels.p1(), pixels.p2()).normalized().translated(-whole / 2.0, -whole / 2.0);
        m_painter.fillRect(QRect(box.topLeft().toPoint(), box.bottomRight().toPoint() + QPoint(whole - 1, whole - 1)),
                           colour);
        return;
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(colour, thickness < 2 ? 0 : thickness, Qt::SolidLine, Qt::SquareCap));
    m_painter.drawLine(pixels);
}

} // namespace kostka::combat
