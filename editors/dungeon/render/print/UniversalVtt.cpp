#include "editors/dungeon/render/print/UniversalVtt.h"

#include "editors/dungeon/render/print/Bitmap.h"
#include "editors/dungeon/render/print/Outline.h"
#include "editors/dungeon/render/print/SheetPainter.h"
#include "libgame/core/files/Json.h"
#include "libgame/dungeon/table/Rooms.h"

#include <numbers>

namespace kostka::dungeon {
namespace {

/// What stops sight at a line of the grid. Where its two faces differ, the higher value counts.
enum class SightBlocker { None, Window, Wall, SecretDoor, Door };

SightBlocker obstacleAt(const Map& seen, const Map& found, Place place)
{
    const Partition partition = partitionAt(seen, place);
    if (partition == Partition::None)
        return SightBlocker::None;
    if (partition == Partition::Window)
        return SightBlocker::Window;
    if (partition == Partition::Door || partition == Partition::Gate)
        return SightBlocker::Door;
    return partitionAt(found, place) == Partition::Door ? SightBlocker::SecretDoor : SightBlocker::Wall;
}

class VttWriter
{
public:
    /// `area` is what the picture shows, in cells.
    VttWriter(const Map& map, const Map& found, const PrintedLayer& layer, const QRect& area)
        : m_origin(area.topLeft())
    {
        for (const SectorId id : layer.sectors) {
            for (const Direction direction : allDirections) {
                const QLine line = gridLineOf(map.sector(id).cell, direction);
                SightBlocker& obstacle = m_obstacles[{line.y1(), line.x1(), line.dy()}];
                obstacle = std::max(obstacle, obstacleAt(map, found, {id, direction}));
            }
        }
    }

    QJsonArray walls() const
    {
        std::vector<QLine> lines;
        for (const auto& [key, obstacle] : m_obstacles) {
            if (obstacle == SightBlocker::Wall)
                lines.push_back(lineOf(key));
        }

        QJsonArray json;
        for (const QPolygon& wall : joinedLines(lines))
            json.append(polyline(wall));
        for (const auto& [key, obstacle] : m_obstacles) {
            if (obstacle == SightBlocker::SecretDoor)
                json.append(polyline(QPolygon({lineOf(key).p1(), lineOf(key).p2()})));
        }
        return json;
    }

    /// Importers take a portal that is not closed for a window, so an open door is written as closed too.
    QJsonArray portals() const
    {
        QJsonArray json;
        for (const auto& [key, obstacle] : m_obstacles) {
            if (obstacle != SightBlocker::Door && obstacle != SightBlocker::Window)
                continue;

            const QLineF line = lineOf(key);
            json.append(QJsonObject{{"position", point(line.center())},
                                    {"bounds", polyline(QPolygonF({line.p1(), line.p2()}))},
                                    {"rotation", line.dy() * std::numbers::pi / 2},
                                    {"closed", obstacle == SightBlocker::Door},
                                    {"freestanding", false}});
        }
        return json;
    }

    int secretDoors() const
    {
        return int(std::ranges::count_if(m_obstacles,
                                         [](const auto& each) { return each.second == SightBlocker::SecretDoor; }));
    }

    QJsonObject light(QPointF at) const
    {
        return {{"position", point(at)}, {"range", 4}, {"intensity", 1}, {"color", "ffffc880"}, {"shadows", true}};
    }

    /// A square within the drawn pillar. Foundry's importer drops corners that are less than 0.3 apart.
    QJsonArray pillar(QPointF at) const
    {
        constexpr double half = 0.17;
        return polyline(QRectF(at, at) + (QMarginsF() + half));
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
    std::map<Key, SightBlocker> m_obstacles;
};

QJsonObject sceneOf(const VttWriter& writer, const std::vector<PlanThing>& things, QSize squares, const Bitmap& picture)
{
    QJsonArray lights;

    // Pillars count as walls, because importers leave the outlines of objects out unless they are asked.
    QJsonArray walls = writer.walls();
    for (const PlanThing& thing : things) {
        if (thing.mark.symbol == Symbol::Torch)
            lights.append(writer.light(thing.mark.at));
        else if (thing.mark.symbol == Symbol::Pillar)
            walls.append(writer.pillar(thing.mark.at));
    }

    return {
        {"format", 0.3},
        {"resolution", QJsonObject{{"map_origin", QJsonObject{{"x", 0}, {"y", 0}}},
                                   {"map_size", QJsonObject{{"x", squares.width()}, {"y", squares.height()}}},
                                   {"pixels_per_grid", picture.pixelsPerSquare}}},
        {"line_of_sight", walls},
        {"objects_line_of_sight", QJsonArray()},
        {"portals", writer.portals()},
        {"environment", QJsonObject{{"baked_lighting", false}, {"ambient_light", "ffffffff"}}},
        {"lights", lights},
        {"image", QString::fromLatin1(picture.png.bytes.toBase64())},
    };
}

} // namespace

Result<PrintedFile> universalVtt(const Printout& printout, const Map& found, const std::stop_token& stop)
{
    const PrintedLayer& layer = printout.layers().front();
    const QRect area = layer.bounds + (QMargins() + 1);
    const auto picture = paintBitmap(area.size(), printout.options(), [&](QPainter& painter) {
        SheetPainter(painter, printout, stop).paint(layer.number, area, {}, 1);
    });
    if (!picture)
        return fail(picture.error());

    const VttWriter writer(printout.model().map(), found, layer, area);
    Losses losses;
    if (writer.secretDoors() > 0)
        losses.append(translate("DungeonTab",
                                "Secret doors that became separate walls, for you to open at the virtual table: %1.")
                          .arg(writer.secretDoors()));
    losses.append(translate("DungeonTab", "Universal VTT holds no notes, locks, traps, teleports, items or monsters."));

    const QJsonObject scene = sceneOf(writer, printout.thingsWithin(layer.number, area), area.size(), *picture);
    return PrintedFile{compactJson(scene), losses + picture->png.losses};
}

} // namespace kostka::dungeon
