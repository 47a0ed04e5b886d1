#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "libgame/dungeon/generate/Stages.h"
#include "libgame/dungeon/generate/TreasureTable.h"

#include <algorithm>

namespace kostka::dungeon::generation {
namespace {

class RoomFurnisher
{
public:
    explicit RoomFurnisher(DungeonDraft& draft)
        : m_draft(draft)

        , m_rooms(draft.layout().rooms)
        , m_treasure(draft.adventure(), draft.random())
    {}

    void addWarning()
    {
        for (const Doorway& doorway : m_draft.layout().doorways) {
            if (doorway.roomBeyond != std::ssize(m_rooms) - 1 || doorway.passage == DoorwayKind::Closet)
                continue;

            // In the corridor, just behind the door.
            const Place corridor = m_draft.map().facing(m_draft.at(doorway.edge)).value();
            placeSign(m_draft.map(), {corridor.sector, turned(corridor.direction, 1)},
                      m_draft.words(m_draft.theme().warning));
        }
    }

    /// What takes a risk or a sharp eye to find is better than what the rooms hold.
    void fillSideRooms()
    {
        for (const Doorway& doorway : m_draft.layout().doorways) {
            if (doorway.passage == DoorwayKind::Closet) {
                addChest({m_draft.map().exitOf(m_draft.at(doorway.edge)).value(), doorway.edge.direction},
                         m_draft.levelOf(m_rooms[size_t(doorway.room)]) + 1, {anyGear(), TreasureSort::Valuable});
            }
        }

        for (Annex& annex : m_draft.layout().annexes) {
            addChest(m_draft.takeWall(annex.chamber), m_draft.levelOf(m_rooms[size_t(annex.room)]) + 2,
                     {anyGear(), TreasureSort::Rune, TreasureSort::Valuable});
            m_draft.hang(Look::Torch, m_draft.takeWall(annex.chamber));
        }
    }

    void furnish(Room& room)
    {
        constexpr int wallsForFitting = 3;

        const int level = m_draft.levelOf(room);
        if (m_draft.hasShop(room)) {
            const ShopId shop = shopFor(level);
            placeShop(m_draft.adventure(), MapId(), m_draft.takeWall(room), shop);
        }

        const RoomStyle& style =
            &room == &m_rooms.back() ? m_draft.theme().bossRoom : m_draft.oneOf(m_draft.theme().rooms);
        if (style.floor)
            coverFloor(room, *style.floor);
        addRoomChest(room, level);

        for (int i = 0, count = int(room.bareWalls.size()) / wallsForFitting; i <= count; ++i) {
            if (const auto wall = m_draft.takeSpareWall(room))
                addFitting(*wall, i == 0 ? Look::Torch : style.fittings[(i - 1) % style.fittings.size()], level);
        }
    }

private:
    TreasureSort anyGear() const { return m_draft.happens(35) ? TreasureSort::Weapon : TreasureSort::Armour; }

    /// Away from the walls, where the floor marks the secret doors.
    void coverFloor(const Room& room, Look look) const
    {
        for (int y = room.floor.top() + 1; y < room.floor.bottom(); ++y) {
            for (int x = room.floor.left() + 1; x < room.floor.right(); ++x)
                m_draft.layFloor(m_draft.at(Cell{x, y, room.layer}), look);
        }
    }

    void addFitting(Place wall, Look look, int level)
    {
        if (!isFurnitureLook(look)) {
            m_draft.hang(look, wall);
            return;
        }

        placeFurniture(m_draft.map(), wall, look);
        if (!nicheAt(m_draft.map(), wall) || !m_draft.happens(m_draft.difficulty().supplyChance))
            return;

        if (look == Look::Bookcase)
            shelve(wall, TreasureSort::Rune, level);
        else
            shelve(wall, look == Look::Altar ? TreasureSort::Valuable : TreasureSort::Supply, level);
    }

    void addRoomChest(Room& room, int level)
    {
        using enum TreasureSort;

        if (&room == &m_rooms.front()) {
            addChest(m_draft.takeWall(room), level, {Weapon, Armour, Armour});
            return;
        }

        const auto wall =
            m_draft.happens(m_draft.difficulty().chestChance) ? m_draft.takeSpareWall(room) : std::nullopt;
        if (!wall)
            return;

        addChest(*wall, level + 1, {anyGear(), m_draft.oneOf(std::array{Armour, Rune, Supply}), Valuable});
        if (m_draft.happens(m_draft.difficulty().trapChance))
            addTrap(*wall, level);
    }

    void addChest(Place wall, int level, std::initializer_list<TreasureSort> sorts)
    {
        placeFurniture(m_draft.map(), wall, Look::Chest);
        for (const TreasureSort sort : sorts)
            shelve(wall, sort, level);
    }

    void shelve(Place wall, TreasureSort sort, int level)
    {
        if (const auto item = m_treasure.draw(sort, level))
            shelveItem(m_draft.map(), wall, *item);
    }

    /// A plate before the chest fires one volley from the wall. An item thrown onto it springs it too.
    void addTrap(Place wall, int level) const
    {
        const GeneratorData& data = generatorData();
        const op::FireProjectile dart{.item = addStarterItem(m_draft.adventure(), data.dart),
                                      .depth = -64,
                                      .across = 250,
                                      .height = 200,
                                      .speed = 64};

        m_draft.layPlate(wall.sector, {ActionCode::None, wall});
        m_draft.keepMonstersOff(wall.sector);
        m_draft.say(wall, Trigger::ActionReceived, m_draft.words(data.texts.dartsFly)).once = true;
        m_draft.add(wall, Program(2 + level, {.multiaction = dart, .triggers = Trigger::ActionReceived, .once = true}));
        m_draft.note(wall.sector, data.texts.trapNote);
    }

    /// The shops of one level share a keeper and a stock.
    ShopId shopFor(int level)
    {
        using enum TreasureSort;

        if (const auto known = m_shops.find(level); known != m_shops.end())
            return known->second;

        const GeneratorData& data = generatorData();
        Shop shop{.name = m_draft.words(data.texts.shopName),
                  .keeper = m_draft.words(data.texts.shopKeeper),
                  .greeting = m_draft.words(data.texts.shopGreeting),
                  .picture = "merchant"};
        for (const QString& name : data.staples)
            shop.wares << Ware{.item = addStarterItem(m_draft.adventure(), name)};

        for (const TreasureSort sort : {Weapon, Weapon, Weapon, Armour, Armour, Armour, Armour, Rune, Rune, Supply}) {
            const auto item = m_treasure.draw(sort, level + 1);
            if (item && std::ranges::count(shop.wares, *item, &Ware::item) == 0)
                shop.wares << Ware{.item = *item, .stock = 1};
        }
        return m_shops[level] = addShop(m_draft.adventure(), shop);
    }

    DungeonDraft& m_draft;
    std::vector<Room>& m_rooms;
    TreasureTable m_treasure;
    std::map<int, ShopId> m_shops; ///< by level
};

} // namespace

void addFurnishings(DungeonDraft& draft)
{
    RoomFurnisher furnisher(draft);
    furnisher.addWarning();
    for (Room& room : draft.layout().rooms)
        furnisher.furnish(room);
    furnisher.fillSideRooms();
}

} // namespace kostka::dungeon::generation
