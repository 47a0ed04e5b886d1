#include "libgame/combat/map/MapSources.h"

#include "libgame/core/files/Json.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace kostka::combat {

namespace {

Result<QPointF> vttPoint(const QJsonValue& point, QPointF origin = {})
{
    if (!point["x"].isDouble() || !point["y"].isDouble())
        return fail(translate("BattleMap", "A point needs the numbers x and y."));
    return QPointF(point["x"].toDouble(), point["y"].toDouble()) - origin;
}

Result<QList<QLineF>> vttLines(const QJsonValue& points, QPointF origin)
{
    QList<QLineF> lines;
    std::optional<QPointF> last;
    for (const QJsonValue& each : points.toArray()) {
        const auto point = vttPoint(each, origin);
        if (!point)
            return fail(point.error());
        if (last && *last != *point)
            lines << QLineF(*last, *point);
        last = *point;
    }
    return lines;
}

Result<> readVttWalls(const QJsonValue& file, QPointF origin, BattleMap& map)
{
    for (const char* key : {"line_of_sight", "objects_line_of_sight", "portals"}) {
        const QJsonArray entries = file[key].toArray();
        for (qsizetype i = 0; i < entries.size(); ++i) {
            const QJsonValue entry = entries[i];
            const auto lines = vttLines(entry.isObject() ? entry["bounds"] : entry, origin);
            if (!lines)
                return fail(lines.error().under(i).under(key));

            // Dungeondraft writes a window as a portal that is not closed.
            if (!entry.isObject())
                map.walls << *lines;
            else if (!lines->isEmpty())
                map.doors.append(
                    {lines->first(), entry["closed"].toBool(true) ? PortalKind::Door : PortalKind::Grating});
        }
    }
    return {};
}

int wholeSquaresIn(double length)
{
    // A sliver that a fitted grid leaves at the edge is no square.
    constexpr double sliver = 0.1;
    return int(std::clamp(std::ceil(length - sliver), 0.0, 1e6));
}

} // namespace

bool isUniversalVtt(const QByteArray& bytes)
{
    // Some programs write the picture first.
    constexpr qsizetype sample = 64LL * 1024;
    const QByteArray ends = bytes.left(sample) + bytes.right(sample);
    return ends.contains("\"pixels_per_grid\"") && ends.contains("\"map_size\"");
}

Result<BattleMap> readUniversalVtt(const QByteArray& bytes)
{
    return parseJson(bytes).and_then([](const QJsonValue& file) -> Result<BattleMap> {
        const auto size = vttPoint(file["resolution"]["map_size"]);
        if (!size)
            return fail(size.error().under("map_size").under("resolution"));

        BattleMap map = BattleMap::blank({wholeSquaresIn(size->x()), wholeSquaresIn(size->y())});
        if (const auto read = readVttWalls(file, vttPoint(file["resolution"]["map_origin"]).value_or(QPointF()), map);
            !read)
            return fail(read.error());

        if (const QByteArray picture = QByteArray::fromBase64(file["image"].toString().section(u',', -1).toLatin1());
            !picture.isEmpty())
            map.picture = MapPicture::of(picture, {QPointF(), *size});

        map.entrance = {0, map.size.height() / 2};
        map.fog = map.walls.isEmpty() ? FogMode::ByHand : FogMode::Sight;
        map.awaitsParty = map.fog == FogMode::Sight;
        return map.validate().map([&] { return map; });
    });
}

Result<PictureGrid> PictureGrid::between(QPointF one, QPointF other, int columns, int rows)
{
    constexpr double smallest = 4;
    const double width = columns > 0 ? std::abs(other.x() - one.x()) / columns : 0;
    const double height = rows > 0 ? std::abs(other.y() - one.y()) / rows : 0;
    const QSizeF square(columns > 0 ? width : height, rows > 0 ? height : width);
    if (square.width() < smallest || square.height() < smallest)
        return fail(translate("BattleMap", "A square must be at least %1 pixels wide.").arg(int(smallest)));
    return PictureGrid{one, square};
}

Result<BattleMap> mapOfPicture(const QByteArray& bytes, QSize pixels, const PictureGrid& grid)
{
    const auto margin = [](double crossing, double square) {
        return crossing / square - wholeSquaresIn(crossing / square);
    };
    const QRectF place(-margin(grid.crossing.x(), grid.square.width()),
                       -margin(grid.crossing.y(), grid.square.height()), pixels.width() / grid.square.width(),
                       pixels.height() / grid.square.height());

    BattleMap map = BattleMap::blank({wholeSquaresIn(place.right()), wholeSquaresIn(place.bottom())});
    map.picture = MapPicture::of(bytes, place);
    map.fog = FogMode::ByHand;
    return map.validate().map([&] { return map; });
}

} // namespace kostka::combat
