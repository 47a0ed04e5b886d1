#include "editors/dungeon/render/AutomapPainter.h"

#include "editors/dungeon/render/plan/PlanShapes.h"
#include "editors/dungeon/render/scene/Stonework.h"
#include "libgame/dungeon/play/state/World.h"

#include <QPainter>

namespace kostka::dungeon {
namespace {

constexpr QColor sepia(0x45, 0x2e, 0x1a);

const PlanInks& parchmentInks()
{
    static const PlanInks inks = PlanInks::forPrint()
                                     .with(Ink::Paper, 0xf3e7c6)
                                     .with(Ink::Line, sepia)
                                     .with(Ink::Void, sepia)
                                     .with(Ink::Faint, 0x9a7f58)
                                     .with(Ink::Wood, 0xb07a40)
                                     .with(Ink::Gold, 0xd0a038)
                                     .with(Ink::Flame, 0xd8601c)
                                     .with(Ink::Water, 0x3c7298)
                                     .with(Ink::Acid, 0x5c8a20)
                                     .with(Ink::Magic, 0x7050b0)
                                     .with(Ink::WaterGround, 0xaac8cc)
                                     .with(Ink::LavaGround, 0xeab07c)
                                     .with(Ink::AcidGround, 0xc8d888);
    return inks;
}

QImage parchmentOf(QSize size)
{
    constexpr QRgb skin = 0xd2b986;
    const QImage sheet = paintStonework({.pieces = {1, 1},
                                         .colour = skin,
                                         .variant = skin,
                                         .mortar = skin,
                                         .joint = -4,
                                         .relief = 0,
                                         .roughness = 0.15F},
                                        {256, 256});

    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(image.rect(), sheet);

    QRadialGradient age(0.5, 0.5, 0.75);
    age.setCoordinateMode(QGradient::ObjectMode);
    age.setColorAt(0.55, QColor(0x60, 0x38, 0x10, 0));
    age.setColorAt(1, QColor(0x60, 0x38, 0x10, 150));
    painter.fillRect(image.rect(), age);
    return image;
}

/// The symbol that a player would see for this floor. Empty for what cannot be seen.
std::optional<Symbol> seemingFloor(Symbol symbol)
{
    if (symbol == Symbol::DeadlyPit)
        return Symbol::Pit;
    if (symbol == Symbol::DeadlyPillar)
        return Symbol::Pillar;
    const bool isSeen = symbol >= Symbol::Stairs && symbol <= Symbol::WayOut && symbol != Symbol::Flute;
    return isSeen ? std::optional(symbol) : std::nullopt;
}

SideBuild seemingBuild(const SideBuild& build)
{
    if (build.symbol == Symbol::SecretDoor || build.symbol == Symbol::Illusion)
        return {SideOutline::Wall};
    return build.symbol == Symbol::Barrier || build.symbol == Symbol::MonsterBar ? SideBuild() : build;
}

} // namespace

void AutomapPainter::paint(QPainter& painter, const QRect& rect, const World& world, int zoom, QPointF pan)
{
    constexpr int closestZoom = 256;

    const Map& map = world.map();
    if (rect.isEmpty())
        return;
    if (m_parchment.size() != rect.size())
        m_parchment = parchmentOf(rect.size());
    painter.drawImage(rect.topLeft(), m_parchment);
    if (!map.has(world.party.sector))
        return;

    zoom = std::clamp(zoom, 2, closestZoom);
    if (std::exchange(m_zoom, zoom) != zoom)
        m_stamps.clear();
    m_index.follow(map);

    const Cell here = map.sector(world.party.sector).cell;
    const QPointF middle = middleOf(here) + pan;
    const QSizeF cells = QSizeF(rect.size()) / zoom;
    const QRectF area(middle - QPointF(cells.width(), cells.height()) / 2, cells);

    // The party may stand in a sector that lies under another.
    std::vector<SectorId> sectors = m_index.within(here.layer, area.toAlignedRect());
    std::erase_if(sectors, [&](SectorId id) { return !world.here().automap.knows(id) || map.sector(id).cell == here; });
    sectors.push_back(world.party.sector);

    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.translate(rect.topLeft() - (area.topLeft() * zoom).toPoint());

    const SideReader sides(map);
    m_marks.clear();
    for (const SectorId id : sectors)
        paintGround(painter, world, sides, id);
    for (const SectorId id : sectors)
        paintWalls(painter, world, sides, id);
    paintSymbols(painter, map, world.party);
    painter.restore();
}

void AutomapPainter::paintGround(QPainter& painter, const World& world, const SideReader& sides, SectorId id)
{
    const auto [square, details] = surveySector(world.map(), sides, id);
    const QRect cell(square.cell.x * m_zoom, square.cell.y * m_zoom, m_zoom, m_zoom);

    // Where the party has only looked is fainter than where it has been.
    const QColor floor = world.here().automap.hasVisited(id) ? parchmentInks()[Ink::Paper] : QColor(0xe4, 0xd2, 0xa6);
    const QColor ground = square.liquid == Ink::None ? floor : parchmentInks()[square.liquid];
    painter.fillRect(cell, ground.darker(110));
    painter.fillRect(cell.adjusted(1, 1, 0, 0), ground);

    for (const PlanMark& mark : details.marks) {
        if (const auto symbol = seemingFloor(mark.symbol))
            m_marks.push_back({*symbol, mark.at, mark.facing});
    }
}

void AutomapPainter::paintWalls(QPainter& painter, const World& world, const SideReader& sides, SectorId id)
{
    const Map& map = world.map();
    const Cell cell = map.sector(id).cell;
    const int width = std::max(1, qRound(m_zoom * 0.11));

    for (const Direction direction : allDirections) {
        const Side& side = map.side({id, direction});
        if (!world.here().automap.knows(Place{id, direction}) || side.flags.testFlag(SideFlag::OffAutomap))
            continue;

        const auto paintPart = [&](double from, double to) {
            const QRectF line(besideWall(cell, direction, 0, from) * m_zoom,
                              besideWall(cell, direction, 0, to) * m_zoom);
            const QRect part = line.normalized().toRect();
            painter.fillRect(
                QRect(part.x() - width / 2, part.y() - width / 2, part.width() + width, part.height() + width), sepia);
        };

        const bool hasExit = map.exitOf({id, direction}).has_value();
        const SideBuild build = seemingBuild(sides.buildOf(side, hasExit));
        if (build.edge == SideOutline::Wall) {
            paintPart(-0.5, 0.5);
        } else if (build.edge == SideOutline::Doorway) {
            paintPart(-0.5, -0.3);
            paintPart(0.3, 0.5);
        }

        // Ornaments would only crowd the map.
        const auto fitting = sides.fittingOf(side, hasExit);
        for (const auto symbol : {build.symbol, fitting == Symbol::Ornament ? std::nullopt : fitting}) {
            if (symbol)
                m_marks.push_back({*symbol, besideWall(cell, direction, 0), direction});
        }
    }
}

void AutomapPainter::paintSymbols(QPainter& painter, const Map& map, Place party)
{
    constexpr int smallestWithSymbols = 8;

    if (m_zoom >= smallestWithSymbols) {
        for (const PlanMark& mark : m_marks)
            painter.drawImage((mark.at * m_zoom).toPoint() - QPoint(m_zoom, m_zoom),
                              stampOf(mark, painter.device()->devicePixelRatioF()));
    }

    const double size = std::max(m_zoom, 14);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(middleOf(map.sector(party.sector).cell) * m_zoom);
    painter.rotate(90.0 * int(party.direction));
    painter.scale(size, size);
    painter.setPen(QPen(sepia, 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xc8, 0x2e, 0x24));
    painter.drawPolygon(QPolygonF({{0, -0.36}, {0.28, 0.3}, {0, 0.14}, {-0.28, 0.3}}));
}

/// Two cells wide, with the symbol's origin in the middle.
const QImage& AutomapPainter::stampOf(const PlanMark& mark, double pixelRatio)
{
    QImage& stamp = m_stamps[{mark.symbol, mark.facing, pixelRatio}];
    if (stamp.isNull()) {
        stamp = QImage(QSize(2, 2) * m_zoom * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(pixelRatio);
        stamp.fill(Qt::transparent);

        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(m_zoom, m_zoom);
        SymbolShape(mark.symbol, mark.facing, m_zoom).paint(painter, parchmentInks());
    }
    return stamp;
}

} // namespace kostka::dungeon
