#include "libgame/combat/map/BattleMap.h"

#include "libgame/core/Codecs.h"
#include "libgame/core/Limits.h"

#include <QCryptographicHash>

#include <algorithm>
#include <array>
#include <cmath>

namespace kostka::combat {

namespace {

/// A shape that is stored as a list of numbers.
template <class Shape, size_t count, class Number, class Pack>
Codec<Shape> shapeCodec(const Codec<Number>& number, Pack pack)
{
    return codec::storedAs<Shape>(codec::array<count>(number), pack, [](const std::array<Number, count>& numbers) {
        return std::make_from_tuple<Shape>(numbers);
    });
}

Codec<int> squareCountCodec()
{
    return codec::number(0, FogMask::mostSquaresAcross);
}

Codec<QPointF> mapPlaceCodec()
{
    return shapeCodec<QPointF, 2>(codec::real(), [](QPointF place) { return std::array{place.x(), place.y()}; });
}

Codec<QLineF> mapLineCodec()
{
    return shapeCodec<QLineF, 4>(
        codec::real(), [](const QLineF& line) { return std::array{line.x1(), line.y1(), line.x2(), line.y2()}; });
}

Codec<QRect> squaresCodec()
{
    return shapeCodec<QRect, 4>(
        squareCountCodec(), [](const QRect& box) { return std::array{box.x(), box.y(), box.width(), box.height()}; });
}

template <class T>
Codec<QList<T>> mapListCodec(const Codec<T>& item)
{
    return codec::list(item, 0, BattleMap::mostWalls);
}

bool isNearAnyMap(QPointF place)
{
    constexpr double farthest = 4.0 * FogMask::mostSquaresAcross;
    return std::abs(place.x()) <= farthest && std::abs(place.y()) <= farthest;
}

bool liesNearAnyMap(const QLineF& line)
{
    return isNearAnyMap(line.p1()) && isNearAnyMap(line.p2());
}

} // namespace

Codec<QPoint> squareCodec()
{
    return shapeCodec<QPoint, 2>(squareCountCodec(), [](QPoint square) { return std::array{square.x(), square.y()}; });
}

MapPicture MapPicture::of(const QByteArray& bytes, const QRectF& place)
{
    return {bytes, QCryptographicHash::hash(bytes, QCryptographicHash::Sha1), place};
}

Description<MapPicture> MapPicture::describe()
{
    const auto pack = [](const QRectF& box) { return std::array{box.x(), box.y(), box.width(), box.height()}; };
    return Description<MapPicture>()
        .stored("digest", &MapPicture::digest, codec::bytes())
        .stored("place", &MapPicture::place, shapeCodec<QRectF, 4>(codec::real(), pack));
}

Description<MapPortal> MapPortal::describe()
{
    return Description<MapPortal>()
        .stored("line", &MapPortal::line, mapLineCodec())
        .stored("kind", &MapPortal::kind, codec::choiceInOrder<PortalKind>({"door", "secret-door", "grating"}))
        .stored("open", &MapPortal::isOpen, codec::flag());
}

Description<MapRoom> MapRoom::describe()
{
    return Description<MapRoom>()
        .stored("number", &MapRoom::number, codec::words())
        .stored("name", &MapRoom::name, codec::words())
        .stored("notes", &MapRoom::notes, codec::words())
        .stored("label", &MapRoom::label, mapPlaceCodec())
        .stored("floor", &MapRoom::floor, mapListCodec(squaresCodec()));
}

Description<MapMark> MapMark::describe()
{
    return Description<MapMark>()
        .stored("square", &MapMark::square, squareCodec())
        .stored("kind", &MapMark::kind,
                codec::choiceInOrder<MarkKind>(
                    {"stairs-up", "stairs-down", "pit", "water", "lava", "teleport", "trap", "pillar", "exit"}))
        .stored("secret", &MapMark::isSecret, codec::flag());
}

Description<SketchLine> SketchLine::describe()
{
    return Description<SketchLine>()
        .stored("points", &SketchLine::points, mapListCodec(mapPlaceCodec()))
        .stored("colour", &SketchLine::colour, codec::number(0, 0xffffff));
}

Description<BattleMap> BattleMap::describe()
{
    const auto pack = [](QSize size) { return std::array{size.width(), size.height()}; };
    return Description<BattleMap>()
        .stored("name", &BattleMap::name, codec::words())
        .stored("origin", &BattleMap::origin, codec::identifier())
        .stored("size", &BattleMap::size, shapeCodec<QSize, 2>(squareCountCodec(), pack))
        .stored("entrance", &BattleMap::entrance, squareCodec())
        .stored("awaits_party", &BattleMap::awaitsParty, codec::flag())
        .stored("picture", &BattleMap::picture, codec::optional(codec::record<MapPicture>()))
        .stored("floor", &BattleMap::floor, mapListCodec(squaresCodec()))
        .stored("walls", &BattleMap::walls, mapListCodec(mapLineCodec()))
        .stored("doors", &BattleMap::doors, mapListCodec(codec::record<MapPortal>()))
        .stored("marks", &BattleMap::marks, mapListCodec(codec::record<MapMark>()))
        .stored("sketch", &BattleMap::sketch, mapListCodec(codec::record<SketchLine>()))
        .stored("rooms", &BattleMap::rooms, mapListCodec(codec::record<MapRoom>()))
        .stored("fog", &BattleMap::fog, codec::choiceInOrder<FogMode>({"none", "sight", "by-hand"}))
        .stored("sight_range", &BattleMap::sightRange, codec::number(1, longestSight))
        .stored("seen", &BattleMap::seen, FogMask::codec())
        .stored("covered", &BattleMap::covered, FogMask::codec());
}

BattleMap BattleMap::blank(QSize size)
{
    return {.size = size, .entrance = {size.width() / 3, size.height() / 2}};
}

FogMask BattleMap::known() const
{
    FogMask spots = fog == FogMode::None ? FogMask::ofSquares(squares()) : seen;
    return spots -= covered;
}

FogMask BattleMap::inSight() const
{
    FogMask spots = fog == FogMode::Sight ? sight.value_or(PartySight()).spots : known();
    return spots -= covered;
}

bool BattleMap::hasSameGround(const BattleMap& other) const
{
    return size == other.size && picture == other.picture && floor == other.floor && walls == other.walls &&
           sketch == other.sketch;
}

Result<> BattleMap::validate() const
{
    using std::ranges::all_of;
    if (size.isEmpty() || std::max(size.width(), size.height()) > FogMask::mostSquaresAcross)
        return fail(translate("BattleMap", "A map has from 1 to %1 squares each way.").arg(FogMask::mostSquaresAcross));
    if (picture && picture->bytes.size() > MapPicture::mostMebibytes * limits::mebibyte)
        return fail(translate("BattleMap", "A map’s picture has at most %1 MiB.").arg(MapPicture::mostMebibytes));

    qsizetype points = 0;
    for (const SketchLine& line : sketch)
        points += std::max<qsizetype>(1, line.points.size());
    if (std::max({floor.size(), walls.size(), doors.size(), marks.size(), rooms.size(), points}) > mostWalls)
        return fail(translate("BattleMap", "A map has at most %1 walls, and as many doors, marks and sketched points.")
                        .arg(mostWalls));

    const auto isOnIt = [this](const QRect& box) { return !box.isEmpty() && squares().contains(box); };
    const auto fitsRoom = [&](const MapRoom& room) {
        return isNearAnyMap(room.label) && room.floor.size() <= mostWalls && all_of(room.floor, isOnIt);
    };
    const auto fitsLine = [](const SketchLine& line) {
        return line.colour >= 0 && line.colour <= 0xffffff && all_of(line.points, isNearAnyMap);
    };
    const bool fitsPicture = !picture || (picture->place.isValid() &&
                                          liesNearAnyMap({picture->place.topLeft(), picture->place.bottomRight()}));
    if (fitsPicture && squares().contains(entrance) && sightRange >= 1 && sightRange <= longestSight &&
        all_of(floor, isOnIt) && all_of(walls, liesNearAnyMap) && all_of(doors, liesNearAnyMap, &MapPortal::line) &&
        all_of(rooms, fitsRoom) && all_of(sketch, fitsLine) &&
        all_of(marks, [this](const MapMark& mark) { return squares().contains(mark.square); }))
        return {};
    return fail(translate("BattleMap", "Something lies outside the map."));
}

} // namespace kostka::combat
