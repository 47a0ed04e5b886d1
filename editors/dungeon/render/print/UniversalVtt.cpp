#include "editors/dungeon/render/print/UniversalVtt.h"

#include "editors/dungeon/render/print/Bitmap.h"
#include "editors/dungeon/render/print/Outline.h"
#include "editors/dungeon/render/print/PlayersMap.h"
#include "editors/dungeon/render/print/SheetPainter.h"
#include "libgame/core/Json.h"

#include <numbers>

namespace kostka::dungeon {
namespace {

/// What stops sight at a line of the grid. Where its two faces differ, the later of these counts.
enum class Obstacle { None, OpenPortal, Wall, Portal, SecretPortal };

Obstacle obstacleOf(const SideBuild& build, bool hasExit)
{
    if (!hasExit || build.symbol == Symbol::Window || build == SideBuild{Edge::Wall})
        return Obstacle::Wall;
    if (build.symbol == Symbol::SecretDoor || build.symbol == Symbol::Illusion)
        return Obstacle::SecretPortal;
    if (build.symbol == Symbol::Door || build.symbol == Symbol::Gate)
        return Obstacle::Portal;
    return build.edge == Edge::Doorway ? Obstacle::OpenPortal : Obstacle::None;
}

class VttWriter
{
public:
    /// `area` is what the picture shows, in cells.
    VttWriter(const Map& map, const PrintedLayer& layer, const QRect& area)
        : m_origin(area.topLeft())
    {
        const SideReader sides(map);
        for (const SectorId id : layer.sectors) {
            for (const Direction direction : allDirections) {
                const bool hasExit = map.exitOf({id, direction}).has_value();
                const QLine line = gridLineOf(map.sector(id).cell, direction);
                Obstacle& obstacle = m_obstacles[{line.y1(), line.x1(), line.dy()}];
                obstacle = std::max(obstacle, obstacleOf(sides.buildOf(map.side({id, direction}), hasExit), hasExit));
            }
        }
    }

    QJsonArray walls() const
    {
        std::vector<QLine> lines;
        for (const auto& [key, obstacle] : m_obstacles) {
            if (obstacle == Obstacle::Wall)
                lines.push_back(lineOf(key));
        }

        QJsonArray json;
        for (const QPolygon& wall : joinedLines(lines))
            json.append(polyline(wall));
        return json;
    }

    QJsonArray portals() const
    {
        QJsonArray json;
        for (const auto& [key, obstacle] : m_obstacles) {
            if (obstacle == Obstacle::None || obstacle == Obstacle::Wall)
                continue;

            const QLineF line = lineOf(key);
            json.append(QJsonObject{{"position", point(line.center())},
                                    {"bounds", polyline(QPolygonF({line.p1(), line.p2()}))},
                                    {"rotation", line.dy() * std::numbers::pi / 2},
                                    {"closed", obstacle != Obstacle::OpenPortal},
                                    {"freestanding", false}});
        }
        return json;
    }

    bool hasSecretPortals() const
    {
        return std::ranges::any_of(m_obstacles, [](const auto& each) { return each.second == Obstacle::SecretPortal; });
    }

    QJsonObject light(QPointF at) const
    {
        return {{"position", point(at)}, {"range", 4}, {"intensity", 1}, {"color", "ffffc880"}, {"shadows", true}};
    }

    QJsonArray pillar(QPointF at) const
    {
        constexpr int corners = 8;

        QPolygonF outline;
        for (int corner = 0; corner <= corners; ++corner)
            outline.append(at + QLineF::fromPolar(0.24, 360.0 / corners * corner).p2());
        return polyline(outline);
    }

private:
    /// The y and x where a line of the grid begins, and 1 if it runs south.
    using Key = std::array<int, 3>;

    static QLine lineOf(const Key& key)
    {
        return gridLineOf({key[1], key[0]}, key[2] == 1 ? Direction::West : Direction::North);
    }

    QJsonObject point(QPointF at) const
    {
        const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
        return {{"x", rounded(at.x() - m_origin.x())}, {"y", rounded(at.y() - m_origin.y())}};
    }

    QJsonArray polyline(const QPolygonF& points) const
    {
        QJsonArray json;
        for (const QPointF& each : points)
            json.append(point(each));
        return json;
    }

    QPoint m_origin;
    std::map<Key, Obstacle> m_obstacles;
};

/// The start's layer, or that of the first sector.
int homeLayerOf(const Map& map)
{
    if (map.has(map.start.sector))
        return map.sector(map.start.sector).cell.layer;

    const std::vector<SectorId> sectors = map.sectorsInUse();
    return sectors.empty() ? 0 : map.sector(sectors.front()).cell.layer;
}

QJsonObject sceneOf(const VttWriter& writer, const std::vector<Thing>& things, QSize squares, const Bitmap& picture)
{
    QJsonArray lights;
    QJsonArray pillars;
    for (const Thing& thing : things) {
        if (thing.mark.symbol == Symbol::Torch)
            lights.append(writer.light(thing.mark.at));
        else if (thing.mark.symbol == Symbol::Pillar)
            pillars.append(writer.pillar(thing.mark.at));
    }

    return {
        {"format", 0.3},
        {"resolution", QJsonObject{{"map_origin", QJsonObject{{"x", 0}, {"y", 0}}},
                                   {"map_size", QJsonObject{{"x", squares.width()}, {"y", squares.height()}}},
                                   {"pixels_per_grid", picture.pixelsPerSquare}}},
        {"line_of_sight", writer.walls()},
        {"objects_line_of_sight", pillars},
        {"portals", writer.portals()},
        {"environment", QJsonObject{{"baked_lighting", false}, {"ambient_light", "ffffffff"}}},
        {"lights", lights},
        {"image", QString::fromLatin1(picture.png.bytes.toBase64())},
    };
}

} // namespace

Result<PrintedFile> universalVtt(const Adventure& adventure, const Map& map, PrintOptions options,
                                 const std::stop_token& stop)
{
    Losses losses;
    if (!options.layer) {
        options.layer = homeLayerOf(map);
        if (PlanIndex(map).layers().size() > 1)
            losses.append(
                translate("DungeonTab", "Universal VTT holds one layer. This is layer %1.").arg(*options.layer));
    }

    Map seen = disguised(map);
    seen.start = {};
    options.audience = Audience::Players;
    const auto printout = Printout::of(adventure, seen, options);
    if (!printout)
        return fail(printout.error());

    const PrintedLayer& layer = printout->layers().front();
    const QRect area = layer.bounds + (QMargins() + 1);
    const auto picture = paintBitmap(area.size(), options, [&](QPainter& painter) {
        SheetPainter(painter, *printout, stop).paint(layer.number, area, {}, 1);
    });
    if (!picture)
        return fail(picture.error());

    const VttWriter writer(map, layer, area);
    if (writer.hasSecretPortals())
        losses.append(translate("DungeonTab",
                                "Secret doors and illusions became ordinary doors, which the picture shows as walls."));
    losses.append(translate("DungeonTab", "Universal VTT holds no notes, locks, traps, teleports, items or monsters."));

    const QJsonObject scene = sceneOf(writer, printout->thingsWithin(layer.number, area), area.size(), *picture);
    return PrintedFile{compactJson(scene), losses + picture->png.losses};
}

} // namespace kostka::dungeon
