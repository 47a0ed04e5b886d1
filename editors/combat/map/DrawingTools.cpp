#include "editors/combat/map/MapTool.h"

#include "editors/combat/map/MapCanvas.h"
#include "editors/common/Colours.h"
#include "libgame/combat/map/MapPlaces.h"

#include <algorithm>

namespace kostka::combat {
namespace {

constexpr double fogBrushRadius = 0.8;
constexpr double eraserRadius = 0.25;

/// Collects the places between a press and its release.
class MapStrokeTool : public MapTool
{
public:
    struct Ways
    {
        std::function<MapPreview(const QList<QPointF>&)> show;
        std::function<void(const QList<QPointF>&)> finish;
        bool showsWalls = false;
    };

    MapStrokeTool(MapCanvas& canvas, Ways ways)
        : MapTool(canvas)
        , m_ways(std::move(ways))
    {}

    bool isUnderWay() const override { return !m_path.isEmpty(); }
    bool makesStrokes() const override { return true; }
    bool showsWalls() const override { return m_ways.showsWalls; }

    void press(QPointF place, Qt::KeyboardModifiers /*held*/) override
    {
        m_path = {onMap(place)};
        setPreview(m_ways.show(m_path));
    }

    void move(QPointF place, Qt::KeyboardModifiers /*held*/) override
    {
        constexpr double leastPixels = 4;
        if (isUnderWay() &&
            QLineF(m_path.last(), onMap(place)).length() >= std::min(0.5, leastPixels / canvas().viewport().scale))
            m_path << onMap(place);
        setPreview(m_ways.show(isUnderWay() ? m_path : QList{onMap(place)}));
    }

    void release(QPointF place, Qt::KeyboardModifiers held) override
    {
        move(place, held);
        setPreview({});
        if (isUnderWay())
            m_ways.finish(std::exchange(m_path, {}));
    }

private:
    /// Rounded, so that files stay short.
    QPointF onMap(QPointF place) const
    {
        constexpr double step = 1.0 / 64;
        return snapped({std::clamp(place.x(), 0.0, map().size.width() - step),
                        std::clamp(place.y(), 0.0, map().size.height() - step)},
                       step);
    }

    Ways m_ways;
    QList<QPointF> m_path;
};

/// A line is dragged, or its two ends are clicked. They lie on the grid unless Shift is held.
class WallTool : public MapTool
{
public:
    WallTool(MapCanvas& canvas, std::optional<PortalKind> door)
        : MapTool(canvas)
        , m_door(door)
    {}

    bool isUnderWay() const override { return m_start.has_value(); }
    bool usesCrossings() const override { return true; }
    bool showsWalls() const override { return true; }

    void press(QPointF place, Qt::KeyboardModifiers held) override
    {
        m_start = m_start.value_or(endAt(place, held));
        move(place, held);
    }

    void move(QPointF place, Qt::KeyboardModifiers held) override
    {
        const QPointF end = endAt(place, held);
        if (!m_start || *m_start == end)
            setPreview({.path = {end}, .pathWidth = 0.3});
        else
            setPreview({.path = {*m_start, end},
                        .pathWidth = 0.2,
                        .label = feetText(qRound(QLineF(*m_start, end).length() * feetPerSquare)),
                        .labelPlace = end});
    }

    void release(QPointF place, Qt::KeyboardModifiers held) override
    {
        if (!m_start || *m_start == endAt(place, held))
            return;
        const QLineF line(*std::exchange(m_start, std::nullopt), endAt(place, held));
        setPreview({});
        canvas().run(m_door ? DrawOnMap{.doors = {{line, *m_door}}} : DrawOnMap{.walls = {line}});
    }

private:
    QPointF endAt(QPointF place, Qt::KeyboardModifiers held) const
    {
        const QPointF inside(std::clamp<double>(place.x(), 0, map().size.width()),
                             std::clamp<double>(place.y(), 0, map().size.height()));
        return snapped(inside, held.testFlag(Qt::ShiftModifier) ? 1.0 / FogMask::spotsAcross : 1);
    }

    std::optional<PortalKind> m_door;
    std::optional<QPointF> m_start;
};

MapPreview rectangleAlong(const QList<QPointF>& path)
{
    return {.outline = QPolygonF(QRectF(squaresBetween(path.first(), path.last())))};
}

QString nextRoomNumber(const BattleMap& map)
{
    qint64 highest = 0;
    for (const MapRoom& room : map.rooms)
        highest = std::max<qint64>(highest, room.number.toInt());
    return QString::number(highest + 1);
}

} // namespace

std::shared_ptr<MapTool> makeFogTool(MapCanvas& canvas, bool reveals, bool isBrush)
{
    const QColor colour = reveals ? QColor(0xff, 0xd9, 0x66) : QColor(0x6c, 0x7c, 0xb8);
    const auto show = [=](const QList<QPointF>& path) {
        MapPreview preview = isBrush ? MapPreview{.path = path, .pathWidth = 2 * fogBrushRadius} : rectangleAlong(path);
        preview.colour = faded(colour, isBrush ? 0.5 : 1);
        return preview;
    };
    const auto finish = [=, &canvas](const QList<QPointF>& path) {
        const FogMask spots = isBrush            ? FogMask::ofStroke(path, fogBrushRadius)
                              : path.size() == 1 ? spotsOfRoomAt(*canvas.fight().map, path.first())
                                                 : FogMask::ofSquares(squaresBetween(path.first(), path.last()));
        canvas.run(PaintFog{spots, reveals});
    };
    return std::make_shared<MapStrokeTool>(canvas, MapStrokeTool::Ways{show, finish});
}

std::shared_ptr<MapTool> makePenTool(MapCanvas& canvas, const QColor& colour)
{
    const auto show = [colour](const QList<QPointF>& path) {
        return MapPreview{.path = path, .pathWidth = sketchWidth, .colour = colour};
    };
    const auto finish = [colour, &canvas](QList<QPointF> path) {
        // A dot is a very short line.
        if (path.size() == 1)
            path << path.first() + QPointF(1.0 / 64, 0);
        canvas.run(DrawOnMap{.sketch = {{path, int(colour.rgb() & RGB_MASK)}}});
    };
    return std::make_shared<MapStrokeTool>(canvas, MapStrokeTool::Ways{show, finish});
}

std::shared_ptr<MapTool> makeWallTool(MapCanvas& canvas, std::optional<PortalKind> door)
{
    return std::make_shared<WallTool>(canvas, door);
}

std::shared_ptr<MapTool> makeEraserTool(MapCanvas& canvas)
{
    const auto show = [](const QList<QPointF>& path) {
        return MapPreview{.path = path, .pathWidth = 2 * eraserRadius, .colour = QColor(0xe0, 0x52, 0x45, 130)};
    };
    const auto finish = [&canvas](const QList<QPointF>& path) { canvas.run(EraseOnMap{path, eraserRadius}); };
    return std::make_shared<MapStrokeTool>(canvas, MapStrokeTool::Ways{show, finish, true});
}

/// A drag makes a room, and a click a note at that place.
std::shared_ptr<MapTool> makeRoomTool(MapCanvas& canvas)
{
    const auto finish = [&canvas](const QList<QPointF>& path) {
        const BattleMap& map = *canvas.fight().map;
        const qsizetype index = map.rooms.size();
        const QRect squares = squaresBetween(path.first(), path.last());
        const MapRoom room{.number = nextRoomNumber(map),
                           .label = QRectF(squares).center(),
                           .floor = squares.size() == QSize(1, 1) ? QList<QRect>() : QList{squares}};
        if (canvas.run(SetRoom{index, room})) {
            canvas.selectRoom(index);
            emit canvas.roomAdded();
        }
    };
    return std::make_shared<MapStrokeTool>(canvas, MapStrokeTool::Ways{rectangleAlong, finish});
}

} // namespace kostka::combat
