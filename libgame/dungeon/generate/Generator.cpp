#include "libgame/dungeon/generate/Generator.h"

#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Scripts.h"
#include "libgame/dungeon/content/Site.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Library.h"
#include "libgame/dungeon/generate/Layout.h"
#include "libgame/dungeon/media/Sounds.h"

#include <map>

namespace kostka::dungeon {
namespace generation {
namespace {

using namespace content;

/// From the top down, and then again.
constexpr std::array<Decor, 5> decors{{
    {Look::Stone, Look::Flagstones, Look::Beams},
    {Look::Brick, Look::Planks, Look::Beams},
    {Look::Moss, Look::Cobbles, Look::Earth},
    {Look::Cave, Look::Earth, Look::Cave},
    {Look::Crypt, Look::Marble, Look::Coffers},
}};

Decor decorOf(int layer)
{
    return decors[size_t(-layer) % decors.size()];
}

class RoomFiller
{
public:
    RoomFiller(Adventure& adventure, Layout layout, Random& random)
        : m_site(adventure, MapId(), {})
        , m_map(m_site.map())
        , m_layout(std::move(layout))
        , m_random(random)
    {}

    void furnish()
    {
        drawLevels();
        addStart();
        addEnding();

        for (const Doorway& doorway : m_layout.doorways) {
            if (doorway.passage == DoorwayKind::Barrier)
                addBarrier(doorway);
            else if (doorway.passage == DoorwayKind::Closet)
                addCloset(doorway);
            else if (m_random.below(2) == 0)
                placeDoor(m_map, at(doorway.edge));
        }

        for (Room& room : m_layout.rooms) {
            m_site.hang(Look::Torch, takeWall(room));
            if (&room != &m_layout.rooms.front() && &room != &m_layout.rooms.back())
                populate(room);
        }
    }

private:
    Place at(const CellSide& edge) const { return {m_sectors.at(edge.cell), edge.direction}; }

    /// Takes one of the room's four bare walls. Four are enough: a torch, a lever, the ending, and the start.
    Place takeWall(Room& room) const
    {
        const CellSide wall = room.bareWalls.back();
        room.bareWalls.pop_back();
        return at(wall);
    }

    Place somewhereIn(const Room& room)
    {
        const int x = m_random.between(room.floor.left(), room.floor.right());
        const int y = m_random.between(room.floor.top(), room.floor.bottom());
        return at({{x, y, room.layer}, Direction(m_random.below(int(allDirections.size())))});
    }

    /// One of `choices` that suits how far into the dungeon the room is. They go from the weakest to the strongest.
    template <class Kind>
    Kind suiting(const Room& room, std::initializer_list<Kind (*)()> choices)
    {
        const int last = int(choices.size()) - 1;
        const int share = last * room.zone / std::max(m_layout.rooms.back().zone, 8);
        return choices.begin()[std::clamp(share - m_random.below(3) + 1, 0, last)]();
    }

    void drawLevels()
    {
        for (size_t level = 0; level < m_layout.levels.size(); ++level) {
            const Decor decor = decorOf(-int(level));
            const Style style{wallPicture(m_map, decor.wall),
                              listPicture(m_map, domain::floorPicture, nameOf(decor.floor)),
                              listPicture(m_map, domain::ceilingPicture, nameOf(decor.ceiling))};

            const std::vector<Cell>& cells = m_layout.levels[level];
            const std::vector<SectorId> ids = drawSectors(m_map, cells, style).value();
            for (size_t i = 0; i < cells.size(); ++i)
                m_sectors[cells[i]] = ids[i];
        }

        // No monster waits where the party comes off the stairs.
        for (const CellSide& stairs : m_layout.stairs) {
            const Place landing = placeStairs(m_map, at(stairs), StairDirection::Down).value();
            for (const SectorId id : {landing.sector, m_sectors.at(stairs.cell.beside(opposite(stairs.direction)))})
                m_map.edit(id).flags |= SectorFlag::NoPathSearch;
        }
    }

    void addStart()
    {
        const Place wall = takeWall(m_layout.rooms.front());
        m_site.hang(Look::Banner, wall);
        m_map.start = {wall.sector, opposite(wall.direction)};
        placeItem(m_map, m_map.start, enlist(m_site.adventure(), item::sword()));

        m_site.tell(wall,
                    QT_TRANSLATE_NOOP("DungeonContent", "The roof has fallen in behind you. They say that a lever in "
                                                        "the deepest hall opens another way out."),
                    Trigger::MapEntered);
    }

    void addEnding()
    {
        Room& hall = m_layout.rooms.back();
        const Place lever = takeWall(hall);

        placeLever(m_map, lever);
        m_site.say(
            lever, Trigger::Touched,
            QT_TRANSLATE_NOOP("DungeonContent", "The lever gives, and daylight pours down a shaft. You are free."));
        m_site.add(lever, {{op::EndGame()}});
        m_map.edit(lever.sector).note = QT_TRANSLATE_NOOP("DungeonContent", "This lever ends the game.");

        if (m_layout.rooms.size() > 1) {
            m_site.post({lever.sector, opposite(lever.direction)},
                        suiting<MonsterKind>(hall, {creature::goblin, creature::skeleton, creature::warden}));
        }
    }

    /// The key or lever lies in the previous zone, as far from that zone's entrance as possible.
    void addBarrier(const Doorway& doorway)
    {
        const auto zone = std::ranges::equal_range(m_layout.rooms, doorway.zone - 1, {}, &Room::zone);
        Room& room = *std::ranges::max_element(zone, {}, &Room::depth);

        constexpr int locksAndALever = 3;
        if (doorway.zone % locksAndALever == 2)
            addGate(at(doorway.edge), room);
        else
            addLock(at(doorway.edge), room, doorway.zone);
    }

    void addGate(Place gate, Room& room)
    {
        const Place lever = takeWall(room);

        m_site.bar(gate);
        placeLever(m_map, lever);
        m_map.edit(lever).action = {ActionCode::Open, gate, blocksAll};
        m_site.tell(lever, QT_TRANSLATE_NOOP("DungeonContent", "Chains rattle somewhere behind you."),
                    Trigger::Touched);
        m_map.edit(lever.sector).note = QT_TRANSLATE_NOOP("DungeonContent", "This lever raises a gate.");
    }

    void addLock(Place door, const Room& room, int keyNumber)
    {
        static constexpr std::array metals{item::cellarKey, item::cryptKey, item::belfryKey};

        ItemKind key = metals[m_locks++ % metals.size()]();
        key.keyNumber = keyNumber;
        m_site.lock(door, key, QT_TRANSLATE_NOOP("DungeonContent", "It is locked. The key cannot be far."));

        const Place spot = somewhereIn(room);
        placeItem(m_map, spot, addItemKind(m_site.adventure(), key));
        m_map.edit(spot.sector).note =
            QT_TRANSLATE_NOOP("DungeonContent", "The key to the next locked door lies here.");
    }

    /// Another kind of floor lies before every secret door, for those who notice.
    void addCloset(const Doorway& doorway)
    {
        const Place door = at(doorway.edge);
        const Place inside = m_map.facing(door).value();
        const Room& room = m_layout.rooms[size_t(doorway.room)];

        placeSecretDoor(m_map, door);
        m_site.hang(Look::Banner, {inside.sector, door.direction});
        m_map.edit(door.sector).floor = listPicture(m_map, domain::floorPicture, nameOf(decorOf(room.layer - 1).floor));
        m_map.edit(inside.sector).note = QT_TRANSLATE_NOOP("DungeonContent", "A treasure, behind a secret door.");

        const ItemKind treasure =
            suiting<ItemKind>(room, {item::shield, item::helmet, item::axe, item::luckyRing, item::mail, item::hammer});
        placeItem(m_map, inside, enlist(m_site.adventure(), treasure));
    }

    void populate(const Room& room)
    {
        constexpr int cellsForMonster = 10;

        const int most = 1 + room.floor.width() * room.floor.height() / cellsForMonster;
        const MonsterKind kind = suiting<MonsterKind>(room, {creature::rat, creature::bat, creature::goblin,
                                                             creature::slime, creature::skeleton, creature::spider});
        for (int count = m_random.between(0, std::min(most, 2)); count > 0; --count)
            m_site.post(somewhereIn(room), kind);

        if (m_random.below(4) == 0)
            placeItem(m_map, somewhereIn(room), enlist(m_site.adventure(), item::potion()));
    }

    Site m_site;
    Map& m_map;
    Layout m_layout;
    Random& m_random;
    std::map<Cell, SectorId> m_sectors;
    size_t m_locks = 0;
};

} // namespace
} // namespace generation

Result<Adventure> generateAdventure(int sectors, Random random)
{
    if (sectors < leastGeneratedSectors || sectors > limits::sectors) {
        return fail(translate("Dungeon", "A generated dungeon has from %1 to %2 sectors.")
                        .arg(leastGeneratedSectors)
                        .arg(limits::sectors));
    }

    Adventure adventure{.maps = {newMap()}};
    content::addParty(adventure);
    adventure.scripts << content::spell::healingDraught();

    Map& map = adventure.edit(MapId());
    map.name = QT_TRANSLATE_NOOP("DungeonContent", "The Nameless Deep");
    map.file = "DEEP.MAP";
    setText(map, playlistText, "RANDOM depths crypt");

    generation::RoomFiller(adventure, generation::Layout::make(sectors, random), random).furnish();
    return adventure;
}

} // namespace kostka::dungeon
