#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/generate/Stages.h"

#include <algorithm>

namespace kostka::dungeon::generation {
namespace {

class MechanismBuilder
{
public:
    explicit MechanismBuilder(DungeonDraft& draft)
        : m_draft(draft)

        , m_rooms(draft.layout().rooms)
    {}

    void addStart()
    {
        const Place wall = m_draft.takeWall(m_rooms.front());
        m_draft.hang(Look::Banner, wall);
        m_draft.map().start = {wall.sector, opposite(wall.direction)};
        m_draft.say(wall, Trigger::MapEntered, m_draft.words(m_draft.theme().opening)).once = true;
    }

    DungeonExit addExit()
    {
        const Place door = m_draft.takeWall(m_rooms.back());
        const ItemId key = addKey(generatorData().exitKey);

        m_draft.map().edit(door).primary = wallPicture(m_draft.map(), Look::Door);
        m_draft.fitLock(door, *m_draft.adventure().itemKind(key), m_draft.words(m_texts.exitIsLocked));
        m_draft.say(door, Trigger::Touched, m_draft.words(m_draft.theme().ending));
        m_draft.add(door, {{op::EndGame()}});
        m_draft.note(door.sector, m_texts.exitNote);
        return {door, key};
    }

    void addDoorway(const Doorway& doorway)
    {
        // The boss always waits behind a door.
        const bool leadsToBoss = doorway.roomBeyond == std::ssize(m_rooms) - 1;

        if (doorway.passage == DoorwayKind::Barrier)
            addBarrier(doorway);
        else if (doorway.passage == DoorwayKind::Closet)
            addSecretDoor(doorway);
        else if (leadsToBoss || m_draft.happens(50))
            placeDoor(m_draft.map(), m_draft.at(doorway.edge));
    }

    void addAnnex(const Annex& annex)
    {
        const SectorId entrance = m_draft.at(annex.entrance);
        if (annex.isCellar()) {
            placePit(m_draft.map(), entrance);
            m_draft.keepMonstersOff(entrance);
            m_draft.keepMonstersOff(m_draft.at(annex.arrival.cell));
        } else {
            addTeleport(entrance, m_draft.at(annex.arrival));
        }

        addTeleport(m_draft.at(annex.exit), m_draft.at(annex.homecoming));
        m_draft.note(m_draft.at(annex.arrival.cell), annex.isCellar() ? m_texts.cellarNote : m_texts.vaultNote);
    }

private:
    /// A teleport kills whoever stands at its end, so monsters keep off both ends.
    void addTeleport(SectorId from, Place to)
    {
        setSectorType(m_draft.map(), from, SectorType::Teleport);
        wireFloor(m_draft.map(), from, to);
        m_draft.keepMonstersOff(from);
        m_draft.keepMonstersOff(to.sector);
    }

    /// What opens it lies in the previous zone, as far from that zone's entrance as possible.
    void addBarrier(const Doorway& doorway)
    {
        const int zone = m_rooms[size_t(doorway.roomBeyond)].zone;
        const auto before = std::ranges::equal_range(m_rooms, zone - 1, {}, &Room::zone);
        Room& room = *std::ranges::max_element(before, {}, &Room::depth);
        const Place door = m_draft.at(doorway.edge);

        // Every other one is a lock. A plate needs a cell to itself, and a small room may have none.
        const auto plate = zone % 4 == 2 ? m_draft.takeSpareWall(room) : std::nullopt;
        if (plate)
            addPlate(door, *plate);
        else if (zone % 2 == 0)
            addLever(door, m_draft.takeWall(room));
        else
            addLock(door, m_draft.takeWall(room));
    }

    void addGate(Place gate)
    {
        m_draft.bar(gate);
        m_draft.say(gate, Trigger::ActionReceived, m_draft.words(m_texts.gateRises)).once = true;
    }

    void addLever(Place gate, Place lever)
    {
        addGate(gate);
        placeLever(m_draft.map(), lever);
        m_draft.map().edit(lever).action = {ActionCode::Open, gate, blocksAll};
        m_draft.note(lever.sector, m_texts.leverNote);
    }

    void addPlate(Place gate, Place wall)
    {
        addGate(gate);
        m_draft.layPlate(wall.sector, {ActionCode::Open, gate, blocksAll});
        m_draft.keepMonstersOff(wall.sector);
        m_draft.hang(Look::Plaque, wall);
        m_draft.say(wall, Trigger::Touched, m_draft.words(m_texts.plateHint));
        m_draft.note(wall.sector, m_texts.plateNote);
    }

    /// The key lies on a table, where it can be seen and where no monster picks it up.
    void addLock(Place door, Place table)
    {
        const QStringList& metals = generatorData().doorKeys;
        const ItemId key = addKey(metals[m_locks++ % metals.size()]);

        m_draft.lock(door, *m_draft.adventure().itemKind(key), m_draft.words(m_texts.doorIsLocked));
        placeFurniture(m_draft.map(), table, Look::Table);
        shelveItem(m_draft.map(), table, key);
        m_draft.note(table.sector, m_texts.keyNote);
    }

    /// It fits one lock only, and no shop takes it.
    ItemId addKey(const QString& name)
    {
        ItemKind key = takeStarterItem(m_draft.adventure(), name);
        key.keyNumber = ++m_keys;
        key.price = 0;
        return addItemKind(m_draft.adventure(), key);
    }

    /// Another kind of floor lies before every secret door, for those who notice.
    void addSecretDoor(const Doorway& doorway)
    {
        const Place door = m_draft.at(doorway.edge);
        placeSecretDoor(m_draft.map(), door);
        m_draft.layFloor(door.sector, m_draft.decorOf(doorway.edge.cell.layer - 1).floor);
        m_draft.note(m_draft.map().exitOf(door).value(), m_texts.closetNote);
    }

    DungeonDraft& m_draft;
    std::vector<Room>& m_rooms;
    const GeneratorTexts& m_texts = generatorData().texts;
    int m_keys = 0;
    int m_locks = 0;
};

} // namespace

DungeonExit addMechanisms(DungeonDraft& draft)
{
    MechanismBuilder builder(draft);
    builder.addStart();
    const DungeonExit exit = builder.addExit();

    for (const Doorway& doorway : draft.layout().doorways)
        builder.addDoorway(doorway);
    for (const Annex& annex : draft.layout().annexes)
        builder.addAnnex(annex);
    return exit;
}

} // namespace kostka::dungeon::generation
