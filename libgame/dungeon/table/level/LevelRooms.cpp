#include "libgame/dungeon/table/level/LevelRooms.h"

#include "libgame/combat/map/Geometry.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/table/RoomNotes.h"
#include "libgame/dungeon/table/Rooms.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace kostka::dungeon {
namespace {

class RoomWriter
{
public:
    RoomWriter(const Adventure& adventure, MapId id, const LevelLayout& layout)
        : m_adventure(adventure)
        , m_id(id)
        , m_map(adventure.map(id))
        , m_layout(layout)
        , m_isFree(size_t(m_map.sectors.size()))
    {
        for (const SectorId each : layout.sectors())
            m_isFree[size_t(each.value)] = true;
        for (const PlacedMonster& monster : m_map.monsters)
            m_monsters.emplace(monster.place.sector, monster.kind);
        for (const Pile& pile : m_map.piles)
            m_withItems.insert(pile.corner.sector);
        for (const Niche& niche : m_map.niches)
            m_withItems.insert(niche.side.sector);
    }

    std::vector<LevelRoom> write()
    {
        bool hasAuthorsNumbers = false;
        for (const SectorId id : m_layout.sectors()) {
            hasAuthorsNumbers = hasAuthorsNumbers || m_map.sector(id).roomNumber != 0;
            if (m_isFree[size_t(id.value)] && (m_map.sector(id).roomNumber != 0 || isChamber(m_map, id)))
                addRoom(takeRoomAround(m_map, id, m_isFree));
        }
        const size_t chambers = m_rooms.size();
        for (const SectorId id : m_notedDoors) {
            if (!m_monsters.contains(id) && !m_withItems.contains(id))
                m_isFree[size_t(id.value)] = false;
        }

        for (const SectorId id : m_layout.sectors()) {
            if (m_isFree[size_t(id.value)] && hasSomething(id))
                addRoom(takeRoomAround(m_map, id, m_isFree));
        }

        if (!hasAuthorsNumbers)
            numberRooms(chambers);

        // A name would cover a corridor.
        for (LevelRoom& room : m_rooms) {
            if (room.shown.number.isEmpty())
                room.shown.name.clear();
        }
        return m_rooms;
    }

private:
    bool hasSomething(SectorId id) const
    {
        const Sector& sector = m_map.sector(id);
        return !sector.note.isEmpty() || !sector.treasure.isEmpty() || m_monsters.contains(id) ||
               m_withItems.contains(id) || isNamedInNotes(m_adventure, m_map, id);
    }

    void addRoom(const std::vector<SectorId>& sectors)
    {
        combat::MapRoom room{.notes = joined(notesOn(m_adventure, m_id, sectors), "\n\n").toString(),
                             .label = labelOf(sectors),
                             .floor = m_layout.floorOf(sectors)};
        for (const Place door : notedDoorsOf(m_map, sectors))
            m_notedDoors.insert(*m_map.exitOf(door));

        // Watabou's notes begin with their numbers on its map.
        static const QRegularExpression ownNumber(R"(^(\d{1,4})\. )");
        QString words;
        for (const SectorId id : sectors) {
            const QString note = m_adventure.shown(m_map.sector(id).note).toString();
            if (const auto match = ownNumber.match(note); match.hasMatch() && room.number.isEmpty()) {
                room.number = match.captured(1);
                words = note.mid(match.capturedLength());
            } else if (words.isEmpty()) {
                words = note;
            }
        }

        if (const int number = m_map.sector(sectors.front()).roomNumber; number != 0)
            room.number = QString::number(number);
        room.name = nameOfRoom(sectors, words);
        m_rooms.push_back({sectors, room});
    }

    /// The first words of its note if they are few, or else its first monster, or else the beginning of its note.
    QString nameOfRoom(const std::vector<SectorId>& sectors, const QString& note) const
    {
        constexpr qsizetype longest = 28;
        static const QRegularExpression endOfClause(R"(\n|[.;:,](\s|$)|\s\()");
        const QString clause = note.left(note.indexOf(endOfClause)).trimmed();
        if (!clause.isEmpty() && clause.size() <= longest)
            return clause;

        for (const SectorId id : sectors) {
            if (const auto monster = m_monsters.find(id); monster != m_monsters.end())
                return titleOf(m_adventure, m_id, monster->second).toString();
        }
        const qsizetype space = clause.lastIndexOf(u' ', longest);
        return clause.isEmpty() ? QString() : clause.left(space > 0 ? space : longest) + QStringLiteral("…");
    }

    /// Near the middle, on a square of the room where no monster stands.
    QPointF labelOf(const std::vector<SectorId>& sectors) const
    {
        QPointF middle;
        for (const SectorId id : sectors)
            middle += QPointF(*m_layout.squareOf(id)) / double(sectors.size());
        const SectorId best = std::ranges::min(sectors, {}, [&](SectorId id) {
            return std::pair(m_monsters.contains(id), QLineF(middle, *m_layout.squareOf(id)).length());
        });
        return combat::middleOfSquare(*m_layout.squareOf(best));
    }

    /// The first so many are chambers. They count on from the numbers that notes have.
    void numberRooms(size_t chambers)
    {
        int number = 0;
        for (const LevelRoom& room : m_rooms)
            number = std::max(number, room.shown.number.toInt());
        for (size_t i = 0; i < chambers; ++i) {
            if (m_rooms[i].shown.number.isEmpty())
                m_rooms[i].shown.number = QString::number(++number);
        }
    }

    const Adventure& m_adventure;
    MapId m_id;
    const Map& m_map;
    const LevelLayout& m_layout;

    std::vector<bool> m_isFree; ///< by SectorId: on the level, and in no room yet
    std::map<SectorId, MonsterKindId> m_monsters;
    std::set<SectorId> m_withItems;
    std::set<SectorId> m_notedDoors; ///< their notes are among their rooms'
    std::vector<LevelRoom> m_rooms;
};

} // namespace

std::vector<LevelRoom> roomsOfLevel(const Adventure& adventure, MapId id, const LevelLayout& layout)
{
    return RoomWriter(adventure, id, layout).write();
}

} // namespace kostka::dungeon
