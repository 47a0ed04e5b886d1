#include "libgame/dungeon/table/level/DungeonLevel.h"

#include "libgame/dungeon/edit/Maps.h"
#include "libgame/dungeon/model/Identity.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace kostka::dungeon {
namespace {

constexpr QLatin1String originOfLevels("dungeon");

template <class Write>
QString digestOfStream(const Write& write)
{
    constexpr qsizetype length = 8;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    write(stream);
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).left(length).toHex();
}

QString digestOfShape(const Map& map, const LevelLayout& layout, const combat::BattleMap& ground)
{
    return digestOfStream([&](QDataStream& stream) {
        for (const SectorId id : layout.sectors())
            stream << id.value << map.sector(id).generation << *layout.squareOf(id);
        for (const QLineF& wall : ground.walls)
            stream << wall.center().toPoint();
        for (const combat::MapPortal& door : ground.doors)
            stream << door.line << int(door.kind) << door.isOpen;
        for (const combat::MapMark& mark : ground.marks)
            stream << mark.square << int(mark.kind);
    });
}

QString digestOfRooms(const combat::BattleMap& ground)
{
    return digestOfStream([&](QDataStream& stream) {
        for (const combat::MapRoom& room : ground.rooms)
            stream << room.number << room.name << room.notes << room.floor;
    });
}

} // namespace

std::optional<LevelOrigin> LevelOrigin::of(const combat::BattleMap& map)
{
    const QStringList parts = map.origin.split(u' ');
    if (parts.size() != 7 || parts.first() != originOfLevels)
        return std::nullopt;
    return LevelOrigin{QUuid(parts[1]), parts[2].toInt(), SectorId(parts[3].toInt()),
                       parts[4],        parts[5],         QUuid(parts[6])};
}

QString LevelOrigin::text() const
{
    return QStringList{originOfLevels, dungeon.toString(),   QString::number(map), QString::number(focus.value), shape,
                       notes,          expedition.toString()}
        .join(u' ');
}

bool LevelOrigin::hasSameGround(const LevelOrigin& other) const
{
    return dungeon == other.dungeon && map == other.map && shape == other.shape;
}

DungeonLevel::DungeonLevel(Adventure adventure, const Location& focus)
    : m_adventure(std::move(adventure))
    , m_mapId(focus.map)
    , m_layout(map(), focus.sector)
    , m_ground(LevelGround::of(m_adventure, m_mapId, m_layout))
    , m_rooms(roomsOfLevel(m_adventure, m_mapId, m_layout))
    , m_roomIndexes(size_t(map().sectors.size()), -1)
{
    combat::BattleMap& ground = m_ground.map;
    for (const LevelRoom& room : m_rooms) {
        for (const SectorId id : room.sectors)
            m_roomIndexes[size_t(id.value)] = ground.rooms.size();
        ground.rooms << room.shown;
    }
    for (qsizetype i = 0; i < ground.doors.size(); ++i) {
        const QPointF middle = ground.doors.at(i).line.center();
        m_doorsByMiddle[{middle.x(), middle.y()}] = i;
    }

    m_origin = {identityOf(m_adventure), serialOf(m_adventure, m_mapId), m_layout.focus(),
                digestOfShape(map(), m_layout, ground), digestOfRooms(ground)};
    ground.name = titleOfLevel(m_adventure, focus).toString();
    ground.entrance = *m_layout.squareOf(focus.sector);
    ground.fog = combat::FogMode::Sight;
}

std::optional<QPoint> DungeonLevel::squareOf(const Location& location) const
{
    return location.map == m_mapId ? m_layout.squareOf(location.sector) : std::nullopt;
}

std::optional<QPoint> DungeonLevel::squareOf(const SectorMark& mark) const
{
    return mark.isIn(map()) ? m_layout.squareOf(mark.id) : std::nullopt;
}

std::optional<qsizetype> DungeonLevel::roomAt(QPoint square) const
{
    const qsizetype index = m_roomIndexes[size_t(m_layout.at(square).value)];
    return index < 0 ? std::nullopt : std::optional(index);
}

std::optional<qsizetype> DungeonLevel::indexOfRoom(const combat::MapRoom& room) const
{
    const auto index = room.floor.isEmpty() ? std::nullopt : roomAt(room.floor.first().topLeft());
    return index && ground().rooms[*index].floor == room.floor ? index : std::nullopt;
}

std::vector<SectorId> DungeonLevel::sectorsAround(QPoint square) const
{
    if (const auto room = roomAt(square))
        return m_rooms[size_t(*room)].sectors;
    return m_layout.at(square) == nowhere ? std::vector<SectorId>() : std::vector{m_layout.at(square)};
}

std::optional<qsizetype> DungeonLevel::doorAt(const QLineF& line) const
{
    const auto found = m_doorsByMiddle.find({line.center().x(), line.center().y()});
    return found == m_doorsByMiddle.end() || ground().doors[found->second].line != line ? std::nullopt
                                                                                        : std::optional(found->second);
}

Result<Location> entranceOf(const Adventure& adventure)
{
    if (const Map& first = adventure.maps.constFirst(); first.has(first.start.sector))
        return Location{MapId(), first.start.sector};
    if (const std::vector<Location> entrances = entrancesOfLevels(adventure); !entrances.empty())
        return entrances.front();
    return fail(translate("Dungeon", "The dungeon has no floor at all."));
}

std::vector<Location> entrancesOfLevels(const Adventure& adventure)
{
    std::vector<Location> entrances;
    for (MapId id; id.value < adventure.maps.size(); ++id.value) {
        const Map& map = adventure.map(id);
        const auto fitness = [&](SectorId each) {
            return std::pair(each == map.start.sector, map.sector(each).type == SectorType::Stairs);
        };

        std::map<int, SectorId, std::greater<>> byLayer;
        map.forEachSector([&](SectorId each, const Sector& sector) {
            SectorId& best = byLayer.try_emplace(sector.cell.layer, each).first->second;
            best = fitness(each) > fitness(best) ? each : best;
        });
        for (const auto& [layer, sector] : byLayer)
            entrances.push_back({id, sector});
    }
    return entrances;
}

Text titleOfLevel(const Adventure& adventure, const Location& location)
{
    const int layer = adventure.map(location.map).sector(location.sector).cell.layer;
    const Text name = titleOf(adventure, location.map);
    return layer == 0 ? name : translate("DungeonTable", "%1, layer %2").arg(name).arg(layer);
}

} // namespace kostka::dungeon
