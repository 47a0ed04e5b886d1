#include "libgame/dungeon/generate/Generator.h"

#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Library.h"
#include "libgame/dungeon/generate/Furnisher.h"
#include "libgame/dungeon/generate/Layout.h"
#include "libgame/dungeon/media/Sounds.h"

#include <map>

namespace kostka::dungeon {
namespace generation {
namespace {

struct Decor
{
    Look wall;
    Look floor;
    Look ceiling;
};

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
        : m_furnisher(adventure, MapId())
        , m_map(m_furnisher.map())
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
            m_furnisher.hang(Look::Torch, takeWall(room));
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

    QString text(StarterText which) const { return takeStarterText(m_furnisher.adventure(), which); }

    void post(Place place, const QString& monster) const
    {
        placeMonster(m_map, place, addStarterMonster(m_furnisher.adventure(), monster));
    }

    /// The name of a kind that suits how far into the dungeon the room is. They go from the weakest to the strongest.
    QString suiting(const Room& room, std::initializer_list<const char*> choices)
    {
        const int last = int(choices.size()) - 1;
        const int share = last * room.zone / std::max(m_layout.rooms.back().zone, 8);
        return choices.begin()[std::clamp(share - m_random.below(3) + 1, 0, last)];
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
        m_furnisher.hang(Look::Banner, wall);
        m_map.start = {wall.sector, opposite(wall.direction)};
        placeItem(m_map, m_map.start, addStarterItem(m_furnisher.adventure(), "Short sword"));

        m_furnisher.say(wall, Trigger::MapEntered, text(StarterText::RoofHasFallen)).once = true;
    }

    void addEnding()
    {
        Room& hall = m_layout.rooms.back();
        const Place lever = takeWall(hall);

        placeLever(m_map, lever);
        m_furnisher.say(lever, Trigger::Touched, text(StarterText::DaylightPours));
        m_furnisher.add(lever, {{op::EndGame()}});
        m_map.edit(lever.sector).note = text(StarterText::LeverEndsGame);

        if (m_layout.rooms.size() > 1) {
            post({lever.sector, opposite(lever.direction)}, suiting(hall, {"Goblin", "Skeleton", "Stone golem"}));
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

        m_furnisher.bar(gate);
        placeLever(m_map, lever);
        m_map.edit(lever).action = {ActionCode::Open, gate, blocksAll};
        m_furnisher.say(lever, Trigger::Touched, text(StarterText::ChainsRattle)).once = true;
        m_map.edit(lever.sector).note = text(StarterText::LeverRaisesGate);
    }

    void addLock(Place door, const Room& room, int keyNumber)
    {
        static constexpr std::array metals{"Iron key", "Silver key", "Brass key"};

        ItemKind key = takeStarterItem(m_furnisher.adventure(), metals[m_locks++ % metals.size()]);
        key.keyNumber = keyNumber;
        m_furnisher.lock(door, key, text(StarterText::KeyIsNear));

        const Place spot = somewhereIn(room);
        placeItem(m_map, spot, addItemKind(m_furnisher.adventure(), key));
        m_map.edit(spot.sector).note = text(StarterText::KeyLiesHere);
    }

    /// Another kind of floor lies before every secret door, for those who notice.
    void addCloset(const Doorway& doorway)
    {
        const Place door = at(doorway.edge);
        const Place inside = m_map.facing(door).value();
        const Room& room = m_layout.rooms[size_t(doorway.room)];

        placeSecretDoor(m_map, door);
        m_furnisher.hang(Look::Banner, {inside.sector, door.direction});
        m_map.edit(door.sector).floor = listPicture(m_map, domain::floorPicture, nameOf(decorOf(room.layer - 1).floor));
        m_map.edit(inside.sector).note = text(StarterText::Treasure);

        const QString treasure = suiting(
            room, {"Wooden shield", "Iron helmet", "Hand axe", "Ring of protection", "Chain mail", "War hammer"});
        placeItem(m_map, inside, addStarterItem(m_furnisher.adventure(), treasure));
    }

    void populate(const Room& room)
    {
        constexpr int cellsForMonster = 10;

        const int most = 1 + room.floor.width() * room.floor.height() / cellsForMonster;
        const QString kind =
            suiting(room, {"Giant rat", "Cave bat", "Goblin", "Green slime", "Skeleton", "Giant spider"});
        for (int count = m_random.between(0, std::min(most, 2)); count > 0; --count)
            post(somewhereIn(room), kind);

        if (m_random.below(4) == 0)
            placeItem(m_map, somewhereIn(room), addStarterItem(m_furnisher.adventure(), "Healing potion"));
    }

    Furnisher m_furnisher;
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

    Adventure adventure = starterAdventure();
    Map& map = adventure.edit(MapId());
    map.file = "DEEP.MAP";
    setText(map, playlistText, "RANDOM depths crypt");

    generation::RoomFiller(adventure, generation::Layout::make(sectors, random), random).furnish();
    return adventure;
}

} // namespace kostka::dungeon
