#include "libgame/dungeon/edit/Recipes.h"

#include "libgame/dungeon/content/Starters.h"
#include "libgame/dungeon/edit/Contents.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/edit/Sweep.h"
#include "libgame/dungeon/edit/library/Library.h"
#include "libgame/dungeon/media/Furniture.h"

namespace kostka::dungeon {
namespace {

constexpr int codeLockCount = 16;
constexpr size_t longestCode = 8;

/// A door that no longer opens by touch. One that is there already keeps its looks.
Result<> shutDoor(Map& map, Place place, Look look)
{
    if (!map.side(place).isDoor() || !map.exitOf(place)) {
        if (auto placed = placeDoor(map, place, look); !placed)
            return placed;
    }

    stopOpeningByTouch(map, place);
    return {};
}

int freeKeyNumber(const Adventure& adventure)
{
    int number = 1;
    while (std::ranges::count(adventure.itemKinds, number, &ItemKind::keyNumber) > 0)
        ++number;
    return number;
}

Result<int> freeCodeLock(Adventure adventure)
{
    // The game has one set of locks for all maps.
    std::array<bool, codeLockCount> taken{};
    for (Map& map : adventure.maps) {
        changeLines(map, [&](const Line& line) {
            if (const auto* lock = std::get_if<op::CodeLock>(&line.multiaction); lock && lock->lock < codeLockCount)
                taken[size_t(lock->lock)] = true;
        });
    }

    const auto free = std::ranges::find(taken, false);
    if (free == taken.end())
        return fail(translate("Dungeon", "All sixteen code locks are in use."));
    return int(free - taken.begin());
}

void lockChest(Map& map, Place chest, const op::KeyLock& lock)
{
    stopOpeningByTouch(map, chest);
    addMessage(map, chest, Trigger::LockTouched | Trigger::WrongKey,
               translate("Dungeon", "The chest is locked.").toString());
    addLine(map, chest, {lock});
    addLine(map, chest, {op::SendAction{{ActionCode::Open, chest}}});
}

Result<> buildLockedDoor(Adventure& adventure, MapId mapId, std::span<const Place> picks)
{
    constexpr int cannotBePicked = -1;

    const int number = freeKeyNumber(adventure);
    const ItemId key = addItemKind(adventure, {.name = translate("Dungeon", "Key %1").arg(number).toString(),
                                               .weight = 1,
                                               .itemClass = ItemClass::Special,
                                               .keyNumber = number,
                                               .picture = "iron-key"});

    Map& map = adventure.edit(mapId);
    if (picks.size() > 1)
        placeItem(map, picks[1], key);

    if (isChest(map, picks[0])) {
        lockChest(map, picks[0], {number, cannotBePicked});
        return {};
    }

    if (auto shut = shutDoor(map, picks[0], Look::Door); !shut)
        return shut;

    for (const Place side : bothSides(map, picks[0])) {
        placeOrnament(map, side, wallPicture(map, Look::Keyhole));
        map.edit(side).secondaryX = 430;
        addMessage(map, side, Trigger::LockTouched | Trigger::WrongKey,
                   takeStarterText(adventure, StarterText::DoorIsLocked));
        addLine(map, side, {op::KeyLock{number, cannotBePicked}});
        addLine(map, side, {op::SendAction{{ActionCode::Open, side, blocksAll}}});
    }
    return {};
}

Result<> buildTimedGate(Adventure& adventure, MapId mapId, std::span<const Place> picks)
{
    constexpr int ticksOpen = 50;

    Map& map = adventure.edit(mapId);
    const Place gate = picks[0];
    if (auto shut = shutDoor(map, gate, Look::Gate); !shut || picks.size() == 1)
        return shut;

    const Place lever = picks[1];
    return placeLever(map, lever).map([&] {
        // A second pull starts the clock anew.
        addLine(map, lever, {op::CancelAction{gate}});
        addLine(map, lever, {op::SendAction{{ActionCode::Open, gate, blocksAll}}});
        addLine(map, lever, {op::SendAction{{ActionCode::Close, gate, blocksAll}, ticksOpen}});
    });
}

Result<> buildCodeLock(Adventure& adventure, MapId mapId, std::span<const Place> picks)
{
    const auto lock = freeCodeLock(adventure);
    if (!lock)
        return fail(lock.error());

    Map& map = adventure.edit(mapId);
    const Place gate = picks[0];
    if (auto shut = shutDoor(map, gate, Look::Gate); !shut)
        return shut;

    QList<Place> buttons;
    QString code;
    for (const Place pick : picks.subspan(1)) {
        if (!buttons.contains(pick))
            buttons << pick;
        code += QChar(u'A' + int(buttons.indexOf(pick)));
    }

    for (qsizetype i = 0; i < buttons.size(); ++i) {
        if (map.side(buttons[i]).isDoor())
            return fail(translate("Dungeon", "That needs a wall: click just inside one."));
        if (auto placed = placeOrnament(map, buttons[i], wallPicture(map, Look::Button)); !placed)
            return placed;
        addLine(map, buttons[i], {op::CodeLock{QChar(u'A' + int(i)), code, *lock}});
    }

    if (!buttons.isEmpty())
        addLine(map, picks.back(), {op::SendAction{{ActionCode::Open, gate, blocksAll}}});
    return {};
}

Result<> buildTrap(Adventure& adventure, MapId mapId, std::span<const Place> picks)
{
    Map& map = adventure.edit(mapId);
    if (!map.exitOf(picks[0]))
        return fail(translate("Dungeon", "A trap needs a passage: click the edge between two linked sectors."));

    for (const Place side : bothSides(map, picks[0])) {
        addMessage(map, side, Trigger::Passed, takeStarterText(adventure, StarterText::DartsFly));
        addLine(map, side, {op::Wound{.everyone = true, .least = 2, .most = 8}, Trigger::Passed});
    }
    return {};
}

} // namespace

const std::vector<Recipe>& recipes()
{
    static const Text gate = translate("Dungeon", "Click the edge between two sectors where the gate should be.");
    static const std::vector<Recipe> all{
        {"locked-door",
         translate("Dungeon", "Locked Door or Chest"),
         {translate("Dungeon", "Click a door, a chest, or the edge between two sectors."),
          translate("Dungeon", "Click where the key should lie.")},
         2,
         buildLockedDoor},
        {"timed-gate",
         translate("Dungeon", "Timed Gate"),
         {gate, translate("Dungeon", "Click a wall for the lever. It opens the gate for six seconds.")},
         2,
         buildTimedGate},
        {"code-lock",
         translate("Dungeon", "Code Lock"),
         {gate, translate("Dungeon", "Click walls for the buttons, in the order of the code. Then press Esc.")},
         1 + longestCode,
         buildCodeLock},
        {"trap",
         translate("Dungeon", "Trap"),
         {translate("Dungeon", "Click the edge between two sectors. Whoever crosses it is wounded.")},
         1,
         buildTrap},
    };
    return all;
}

} // namespace kostka::dungeon
