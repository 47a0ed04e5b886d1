#include "tests/support/dungeon/RandomPuzzle.h"

#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Floors.h"
#include "libgame/dungeon/edit/Furniture.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/edit/library/Scripts.h"
#include "libgame/dungeon/edit/library/ShopsAndBooks.h"
#include "tests/support/dungeon/Site.h"

namespace kostka::test {
namespace {

using namespace dungeon;

class PuzzleMaker
{
public:
    PuzzleMaker(RandomPuzzle& puzzle, Random random)
        : m_puzzle(puzzle)
        , m_random(random)
        , m_site(puzzle.adventure, MapId(), planFor(m_random))
        , m_map(m_site.map())
    {
        for (const SectorId id : m_map.sectorsInUse()) {
            for (const Direction direction : allDirections) {
                const auto beyond = m_map.exitOf({id, direction});
                if (!beyond || *beyond > id)
                    (beyond ? m_passages : m_walls).push_back({id, direction});
            }
        }
        m_random.shuffle(m_passages);
        m_random.shuffle(m_walls);
    }

    void furnish(bool hasStory)
    {
        m_map.start = m_site.at('S', Direction::East);

        const Place ending = *std::ranges::find(m_walls, m_site.at('E'), &Place::sector);
        std::erase(m_walls, ending);
        m_site.add(ending, {{op::EndGame()}});

        for (int devices = m_random.between(2, 3); devices > 0; --devices) {
            if (hasStory && devices < 3)
                addStoryDevice();
            else if (!hasStory)
                addDevice();
            else
                addOneWay();
        }

        // Short frames keep the brute force small.
        for (const SectorId id : m_map.sectorsInUse()) {
            for (Side& side : m_map.edit(id).sides) {
                side.primaryAnimation.last = std::min(side.primaryAnimation.last, 2);
                if (wallLookOf(m_map, side.secondary) == Look::Chest) {
                    side.secondaryAnimation.last = 1;
                    continue;
                }
                if (side.flags.testFlag(SideFlag::SecondaryBounces))
                    continue;
                side.secondaryAnimation.last = 0;
                side.flags.setFlag(SideFlag::TouchFlips, false);
            }
        }
    }

private:
    static QStringList planFor(Random& random)
    {
        return QList<QStringList>{{"S....E"}, {".S..E", " ."}, {"S..E", " .."}, {".S..", "  .E"}}.at(random.below(4));
    }

    static Place takeFrom(std::vector<Place>& places)
    {
        const Place place = places.back();
        places.pop_back();
        return place;
    }

    Place wall() { return takeFrom(m_walls); }
    Place passage() { return takeFrom(m_passages); }
    SectorId sector() { return SectorId(m_random.between(1, 6)); }

    void lay(const ItemKind& kind) { placeItem(m_map, {sector()}, addItemKind(m_site.adventure(), kind)); }

    void addDevice()
    {
        switch (m_random.below(13)) {
        case 0: placeDoor(m_map, passage()); break;
        case 1: addLever(); break;
        case 2:
        case 3: addLock(); break;
        case 4: addPlate(); break;
        case 5: addTimedGate(); break;
        case 6: addFlagDoor(); break;
        case 7: addOneWay(); break;
        case 8: addTeleport(); break;
        case 9: addButton(); break;
        case 10: addActionTest(); break;
        case 11: addRelayInSectorZero(); break;
        default: addCodeLock();
        }
    }

    void addLever()
    {
        const Place lever = wall();
        for (int doors = m_passages.size() > 3 ? m_random.between(1, 2) : 1; doors > 0; --doors) {
            const Place door = passage();
            placeDoor(m_map, door);
            m_site.lever(lever, door);

            for (const Place side : m_random.below(3) == 0 ? bothSides(m_map, door) : std::vector<Place>()) {
                m_map.edit(side).flags ^= blocksAll | SideFlag::PrimaryForward | SideFlag::SecondaryForward;
                m_map.edit(side).primaryAnimation.frame = 2;
            }
        }
    }

    /// All keys fit all locks, and each is used up.
    void addLock()
    {
        const ItemKind key{.name = "Key", .keyNumber = 1};
        m_site.lock(passage(), key, "Locked.");
        if (!std::exchange(m_hasKey, true) || m_random.below(2) == 0)
            lay(key);
    }

    void addPlate()
    {
        const SectorId plate = sector();
        const Place gate = passage();
        placeDoor(m_map, gate);
        setSectorType(m_map, plate, SectorType::PlateUp);
        wireFloor(m_map, plate, gate);
        if (m_random.below(4) == 0)
            m_map.edit(plate).plateMask = {};
        if (m_random.below(3) > 0)
            lay({.name = "Stone"});

        // The brute force does not throw.
        for (const SectorId id : m_map.sectorsInUse()) {
            for (Side& side : m_map.edit(id).sides)
                side.flags |= SideFlag::BlocksThings;
        }
    }

    void addTimedGate()
    {
        const Place gate = passage();
        const Place lever = wall();
        m_site.timedGate(gate, lever, m_random.between(2, 6));
        if (m_random.below(2) == 0)
            m_map.edit(*m_map.facing(gate)).program.clear();
        m_puzzle.hasTimer = true;
    }

    void addFlagDoor()
    {
        m_site.doorIf(passage(), op::IfFlag{.inverted = m_random.below(3) == 0}, "No.");
        m_site.add(wall(),
                   {{.multiaction = op::ChangeFlag{0, op::FlagChange::Toggle}, .once = m_random.below(2) == 0}});
    }

    void addOneWay()
    {
        const Place one = passage();
        m_map.edit(m_random.below(2) == 0 ? one : *m_map.facing(one)).flags |= SideFlag::BlocksParty;
    }

    void addTeleport()
    {
        const SectorId teleport = sector();
        setSectorType(m_map, teleport, SectorType::Teleport);
        wireFloor(m_map, teleport, {m_random.below(5) == 0 ? nowhere : sector()});
    }

    /// It springs back, and opens a door as it does, or at every other touch.
    void addButton()
    {
        constexpr int primaryForward = 11;
        const Place button = wall();
        const Place door = passage();
        m_site.bar(door);
        m_site.hang(Look::Button, button);
        m_map.edit(button).flags |= SideFlag::TouchFlips | SideFlag::SecondaryBounces;
        m_map.edit(button).secondaryAnimation.last = 1;

        const Multiaction opening = openingLine(door).multiaction;
        if (m_random.below(2) == 0) {
            m_site.add(button, {{opening, m_random.below(3) == 0 ? Trigger::Opened : Trigger::Closed}});
            m_puzzle.hasTimer = true;
        } else {
            m_site.add(button, {{op::IfSideFlag{primaryForward, false, LineId(2)}}, {opening}, {op::Nothing()}});
        }
    }

    /// A door that opens only after a certain action has arrived somewhere else.
    void addActionTest()
    {
        const Place sender = wall();
        m_map.edit(sender).action = {m_random.below(4) == 0 ? ActionCode::None : ActionCode::HideSecondary, sender};
        m_site.doorIf(passage(), op::IfAction{ActionCode::HideSecondary}, "No.");
    }

    void addRelayInSectorZero()
    {
        const Place relay{nowhere, Direction(m_random.below(4))};
        const Place door = passage();
        m_site.bar(door);
        m_site.add(relay, {{openingLine(door).multiaction, Trigger::ActionReceived}});
        m_map.edit(wall()).action = {ActionCode::None, relay};
    }

    void addCodeLock()
    {
        const Place first = wall();
        const Place gate = passage();
        m_site.codeLock(gate, {first, wall()});
    }

    void addStoryDevice()
    {
        switch (m_random.below(10)) {
        case 0:
        case 1:
        case 2: addShopWithKey(); break;
        case 3: addChest(); break;
        case 4:
        case 5: addHook(); break;
        case 6: addGuardian(); break;
        case 7: addTollKeeper(); break;
        case 8: addTrapdoor(); break;
        default: addDefeat();
        }
    }

    /// Returns its key, which lies nowhere as yet.
    ItemId addLockedDoor()
    {
        const ItemKind key{.name = QString("Key %1").arg(++m_lastKey), .keyNumber = m_lastKey};
        m_site.lock(passage(), key, "Locked.");
        return addItemKind(m_site.adventure(), key);
    }

    void layCoins()
    {
        lay({.name = QString("Coins %1").arg(++m_lastKey),
             .itemClass = ItemClass::Money,
             .price = m_random.between(2, 9)});
    }

    void addShopWithKey()
    {
        Adventure& adventure = m_site.adventure();
        Shop shop{.wares = {{addLockedDoor(), m_random.below(6) == 0 ? 0 : 1, m_random.between(2, 6)}}, .margin = 50};
        if (m_random.below(2) == 0)
            shop.wares.append({addItemKind(adventure, {.name = QString("Cake %1").arg(m_lastKey), .price = 4}), 1});
        std::ignore = placeShop(adventure, MapId(), wall(), addShop(adventure, shop));
        layCoins();
        if (m_random.below(2) == 0)
            lay({.name = QString("Gem %1").arg(m_lastKey), .price = 8});
    }

    void addChest()
    {
        const Place chest = wall();
        std::ignore = placeFurniture(m_map, chest, Look::Chest);
        std::ignore = shelveItem(m_map, chest, addLockedDoor());
        if (m_random.below(3) > 0)
            m_map.edit(wall()).action = {ActionCode::Toggle, std::exchange(m_map.edit(chest).action, {}).target};
    }

    /// The event opens a door or moves the party, and may be suppressed.
    void addHook()
    {
        using enum GameEvent;
        const Place hooked = wall();
        const Place door = passage();
        m_site.bar(door);
        const Multiaction outcome =
            m_random.below(2) == 0 ? openingLine(door).multiaction : op::TeleportParty{{sector()}};
        m_site.add(hooked,
                   {{.multiaction = outcome, .triggers = Trigger::ActionReceived, .once = m_random.below(2) == 0}});
        const GameEvent event = std::array{Step, Turn, AfterSleep}[size_t(m_random.below(3))];
        m_site.add(wall(), {{op::HookEvent{int(event), hooked, event == Step && m_random.below(4) == 0}}});
    }

    /// A script's line that opens a new gate.
    QString opening()
    {
        const Place gate = passage();
        m_site.bar(gate);
        const QStringList directions{"north", "east", "south", "west"};
        return QString("open sector %1 %2\n").arg(gate.sector.value).arg(directions[int(gate.direction)]);
    }

    int script(const QString& source) { return addScript(m_site.adventure(), {.source = source}).value().value; }

    void addGuardian()
    {
        const QString outcome =
            m_random.below(4) == 0 ? QString("teleport to sector %1\n").arg(sector().value) : QString();
        const MonsterKind kind{.name = "Guardian", .health = 1, .deathScript = script(opening() + outcome)};
        SectorId post = sector();
        post = post == m_map.start.sector ? m_site.at('E') : post;
        placeMonster(m_map, {post}, addMonsterKind(m_site.adventure(), kind));
    }

    void addTollKeeper()
    {
        const QString source = "answer \"Pay.\" if has 5 money\n    take 5 money\n    " + opening() +
                               "answer \"Tip.\" if has 3 money\n    take 3 money\nanswer \"Bye.\"\n";
        m_site.add(wall(), {{op::StartDialogue{script(source)}}});
        layCoins();
    }

    void addTrapdoor()
    {
        const SectorId pit = sector();
        if (pit != m_map.start.sector && m_random.below(2) == 0)
            m_map.edit(pit).type = SectorType::Pit;
        m_map.edit(wall()).action = {ActionCode::TogglePit, {pit}};
    }

    /// Going through loses the game unless a flag is set.
    void addDefeat()
    {
        m_site.add(passage(), {{op::IfFlag{0, false, LineId(2)}, Trigger::Passed},
                               {op::LoseGame(), Trigger::Passed},
                               {op::Nothing(), Trigger::Passed}});
        m_site.add(wall(), {{op::ChangeFlag{0, op::FlagChange::Toggle}}});
    }

    RandomPuzzle& m_puzzle;
    Random m_random;
    Site m_site;
    Map& m_map;
    std::vector<Place> m_passages;
    std::vector<Place> m_walls;
    bool m_hasKey = false;
    int m_lastKey = 0;
};

} // namespace

RandomPuzzle RandomPuzzle::makeWithStory(Random random)
{
    RandomPuzzle puzzle{{.maps = {newMap()}}};
    PuzzleMaker(puzzle, random).furnish(true);
    return puzzle;
}

RandomPuzzle RandomPuzzle::make(Random random)
{
    RandomPuzzle puzzle{{.maps = {newMap()}}};
    PuzzleMaker(puzzle, random).furnish(false);

    Map& map = puzzle.adventure.maps.first();
    const bool isSimplified = random.below(4) == 0;
    for (const SectorId id : map.sectorsInUse())
        map.edit(id).simplifiedRules = isSimplified;
    return puzzle;
}

} // namespace kostka::test
