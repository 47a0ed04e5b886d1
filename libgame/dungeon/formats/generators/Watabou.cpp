#include "libgame/dungeon/formats/generators/Watabou.h"

#include "libgame/core/FieldType.h"
#include "libgame/core/Limits.h"
#include "libgame/dungeon/formats/generators/ImportedLevel.h"
#include "libgame/dungeon/formats/generators/JsonFields.h"

#include <QRect>
#include <QtMath>

namespace kostka::dungeon {
namespace generators {
namespace {

/// The values are Watabou's. Any other counts as a door.
enum class WatabouDoor { Gap, Door, Narrow, WayIn, Portcullis, DoubleDoor, Secret, Steel, StairsDown, Steps };

DoorKind doorwayOf(WatabouDoor type)
{
    switch (type) {
    case WatabouDoor::Gap:
    case WatabouDoor::Narrow:
    case WatabouDoor::WayIn:
    case WatabouDoor::StairsDown:
    case WatabouDoor::Steps: return DoorKind::Open;
    case WatabouDoor::Portcullis: return DoorKind::Gate;
    case WatabouDoor::Secret: return DoorKind::Secret;
    default: return DoorKind::Door;
    }
}

std::optional<Direction> directionOfOffset(QPoint offset)
{
    const auto* found = std::ranges::find(allDirections, offset, [](Direction each) { return beside({}, each); });
    return found == allDirections.end() ? std::nullopt : std::optional(*found);
}

/// Notes and columns stand anywhere, not just on squares.
Result<QPointF> pointIn(const QJsonValue& object)
{
    std::array<double, 2> point{};
    const std::array<QString, 2> keys{"x", "y"};
    for (size_t i = 0; i < keys.size(); ++i) {
        const QJsonValue number = unquoted(object[keys[i]]);
        if (const auto shape = expectType(number, QJsonValue::Double); !shape)
            return fail(shape.error().under(keys[i]));
        point[i] = std::clamp<double>(number.toDouble(), -Cell::farthest, Cell::farthest);
    }
    return QPointF(point[0], point[1]);
}

QPoint squareUnder(QPointF point)
{
    return {qFloor(point.x()), qFloor(point.y())};
}

class WatabouReader
{
public:
    Result<Imported> read(const QJsonValue& json)
    {
        const auto each = [&](const QString& key, Result<> (WatabouReader::*readOne)(const QJsonValue&)) {
            return forEachIn(json, key, std::bind_front(readOne, this));
        };

        return each("rects", &WatabouReader::readRect)
            .and_then([&] { return each("doors", &WatabouReader::readDoor); })
            .and_then([&] { return each("notes", &WatabouReader::readNote); })
            .and_then([&] { return each("water", &WatabouReader::readWater); })
            .and_then([&] { return each("columns", &WatabouReader::readColumn); })
            .and_then([&] {
                m_sketch.joinDoorways();
                chooseStart();
                m_sketch.noteAtStart(json["story"].toString());
                return m_sketch.build(json["title"].toString(), remarks());
            });
    }

private:
    /// Rooms that touch are not joined: only a door leads from one to the next.
    Result<> readRect(const QJsonValue& json)
    {
        const auto corner = squareIn(json, "x", "y");
        const auto width = numberIn(json, "w", 1, INT_MAX);
        const auto height = numberIn(json, "h", 1, INT_MAX);
        if (!corner)
            return fail(corner.error());
        if (!width || !height)
            return fail(width ? height.error() : width.error());

        // Rooms may overlap, but not so often that drawing them takes long.
        const qint64 area = qint64(*width) * *height;
        m_drawnArea += area;
        if (area > limits::sectors || m_drawnArea > qint64(4) * limits::sectors)
            return fail(tooManySquares());

        m_hasRotundas = m_hasRotundas || json["rotunda"].toBool();
        return drawRoom(QRect(*corner, QSize(*width, *height)));
    }

    Result<> drawRoom(const QRect& room)
    {
        for (int y = room.top(); y <= room.bottom(); ++y) {
            for (int x = room.left(); x <= room.right(); ++x) {
                if (const auto added = m_sketch.add({x, y}); !added)
                    return fail(added.error());
                m_roomCentres.insert({x, y}, QRectF(room).center());
                if (x > room.left())
                    m_sketch.join({x, y}, Direction::West);
                if (y > room.top())
                    m_sketch.join({x, y}, Direction::North);
            }
        }
        return {};
    }

    Result<> readDoor(const QJsonValue& json)
    {
        const auto number = numberIn(json, "type", 0, INT_MAX);
        if (!number)
            return fail(number.error());
        const auto added = squareIn(json, "x", "y").and_then([&](QPoint at) { return m_sketch.add(at); });
        if (!added)
            return fail(added.error());

        // A door points inward, so a secret one hides from those who come from the way in.
        LevelSquare& square = **added;
        if (const auto inward = directionOfOffset(squareIn(json["dir"], "x", "y").value_or(QPoint())))
            square.front = opposite(*inward);

        const auto type = WatabouDoor(*number);
        square.doorway = doorwayOf(type);
        if (type == WatabouDoor::StairsDown)
            square.feature = SquareFeature::StairsDown;
        if (type == WatabouDoor::WayIn) {
            square.note(translate("Dungeon", "Way in or out"));
            m_waysIn.append(square.at);
        }
        return {};
    }

    Result<> readNote(const QJsonValue& json)
    {
        const auto point = pointIn(json["pos"]);
        if (!point)
            return fail(point.error().under("pos"));

        const QString mark = json["ref"].toVariant().toString();
        const QString words = (mark.isEmpty() ? QString() : mark + ". ") + json["text"].toString();
        if (LevelSquare* square = m_sketch.find(squareUnder(*point)))
            square->note(words);
        else
            m_sketch.noteAtStart(words);
        return {};
    }

    /// Pools are drawn over the rock too.
    Result<> readWater(const QJsonValue& json)
    {
        return pointIn(json).map([&](QPointF point) {
            if (LevelSquare* square = m_sketch.find(squareUnder(point))) {
                square->isWet = true;
                m_hasWater = true;
            }
        });
    }

    /// A column stands on a corner of squares. Moving it toward the middle of its room keeps colonnades symmetric.
    Result<> readColumn(const QJsonValue& json)
    {
        return pointIn(json).map([&](QPointF point) {
            constexpr double nudge = 1e-6;
            const QPointF centre = m_roomCentres.value(squareUnder(point), point);
            LevelSquare* square = m_sketch.find(squareUnder(point + (centre - point) * nudge));
            if (square != nullptr && square->doorway == DoorKind::None)
                square->feature = SquareFeature::Column;
        });
    }

    /// The main way in is at the origin; any other is a rear entrance.
    void chooseStart()
    {
        if (!m_waysIn.isEmpty())
            m_sketch.offerStart(m_waysIn.contains(QPoint()) ? QPoint() : m_waysIn.first());
    }

    QList<Text> remarks() const
    {
        QList<Text> all;
        if (m_hasRotundas)
            all << translate("Dungeon", "Round rooms became square ones.");
        if (m_hasWater)
            all << translate("Dungeon", "Shallow water became a floor of earth, so that nobody drowns in it.");
        return all;
    }

    ImportedLevel m_sketch;
    QHash<QPoint, QPointF> m_roomCentres;
    QList<QPoint> m_waysIn;
    qint64 m_drawnArea = 0;
    bool m_hasRotundas = false;
    bool m_hasWater = false;
};

} // namespace
} // namespace generators

bool isWatabou(const QByteArray& bytes)
{
    return generators::hasJsonKey(bytes, "rects");
}

Result<Imported> readWatabou(const QByteArray& bytes)
{
    return parseJson(bytes).and_then([](const QJsonValue& json) { return generators::WatabouReader().read(json); });
}

} // namespace kostka::dungeon
