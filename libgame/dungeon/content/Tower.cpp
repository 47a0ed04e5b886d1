#include "libgame/dungeon/content/DawnBell.h"
#include "libgame/dungeon/content/Kinds.h"
#include "libgame/dungeon/content/Scripts.h"
#include "libgame/dungeon/edit/Floors.h"

namespace kostka::dungeon::content {
namespace {

using enum Direction;

Site buildClockRoom(Adventure& adventure, MapId map)
{
    constexpr int ticksToRun = 85;

    // clang-format off
    const QStringList plan{
    //   012345678
        "    Uu^.r",
        "        .",
        "        >",
        "L       G",
        "< k^.^K .",
        "..w.....>",
        "  .vsv.",
        "    S",
        "    X",
    };
    // clang-format on

    const Site site(adventure, map, plan, {Look::Ice, Look::Flagstones, Look::Beams});
    site.map().start = site.at('S', North);
    site.tell(site.at('S', North),
              QT_TRANSLATE_NOOP("DungeonContent",
                                "The tower clock stands at a minute to dawn. Its wheels are hung with white webs."));
    site.post(site.at('k', South), creature::spider());
    site.post(site.at('K', South), creature::spider());
    site.note('k', QT_TRANSLATE_NOOP("DungeonContent", "Frost spiders go for the weakest of the party."));

    site.timedGate(site.at('G', North), site.at('L', North), ticksToRun);
    site.say(site.at('L', North), Trigger::Touched,
             QT_TRANSLATE_NOOP("DungeonContent", "The clock starts to tick, and across the hall a gate rises. Run!"));
    site.say(site.at('G', North), Trigger::Touched,
             QT_TRANSLATE_NOOP("DungeonContent", "This gate is worked by the clock. Its lever is across the hall."));
    site.note('L', QT_TRANSLATE_NOOP("DungeonContent", "A timed gate: the lever cancels any waiting action, opens the "
                                                       "gate, and sends a delayed action to close it."));

    site.shelve(site.at('r', North), {item::potion()});
    return site;
}

Site buildHallOfNight(Adventure& adventure, MapId map)
{
    // clang-format off
    const QStringList plan{
    //   0123456789
        "^..aA",
        ".",
        "w",
        ".  1.N.2",
        ".  ....K.U",
        "<  .....",
        "W  <.h.>",
        ".    d",
        "..nv.e",
    };
    // clang-format on

    const Site site(adventure, map, plan, {Look::Ice, Look::Ice, Look::Ice}, 1);
    site.post(site.at('W', North), creature::galeBat());
    site.tell(site.at('w', South),
              QT_TRANSLATE_NOOP("DungeonContent", "The wind howls along the gallery. It has wings."));
    site.note('W', QT_TRANSLATE_NOOP("DungeonContent", "The gale bat's spell pushes the party back a square."));

    site.shelve(site.at('n', South), {item::potion(), item::potion()});
    site.plaque(
        site.at('e', East),
        QT_TRANSLATE_NOOP("DungeonContent", "“Ringer, catch your breath here. The last flight is the hardest.”"));

    placeDoor(site.map(), site.at('d', North));
    site.hang(Look::Banner, site.at('1', North));
    site.hang(Look::Banner, site.at('2', North));
    site.post(site.at('N', South), creature::night(), {item::belfryKey()});
    site.add(
        site.at('d', North),
        {{.multiaction = op::StartDialogue{dialogue::night().id.value}, .triggers = Trigger::Passed, .once = true}});
    site.note('N', QT_TRANSLATE_NOOP("DungeonContent", "The Night guards this room and carries the last key. Its "
                                                       "resistance to fire is below zero, so fire hurts it more."));

    site.lock(site.at('K', East), item::belfryKey(),
              QT_TRANSLATE_NOOP("DungeonContent", "The belfry is locked. The Night had a brass key on its belt."));
    return site;
}

Site buildBelfry(Adventure& adventure, MapId map)
{
    // clang-format off
    const QStringList plan{
    //   01234567890123
        "",
        "",
        "",
        "           .^1",
        "         Aa..R",
        "           .v2",
    };
    // clang-format on

    const Site site(adventure, map, plan, {Look::Sandstone, Look::Planks, Look::Beams}, 2);
    site.tell(site.at('a', East),
              QT_TRANSLATE_NOOP("DungeonContent",
                                "The Dawn Bell hangs over you, as big as a barn. Its lever is on the east wall."));
    site.hang(Look::Banner, site.at('1', East));
    site.hang(Look::Banner, site.at('2', East));

    placeLever(site.map(), site.at('R', East));
    site.add(site.at('R', East), {{op::StartDialogue{dialogue::bell().id.value}}});
    site.note('R', QT_TRANSLATE_NOOP("DungeonContent", "The ending is a dialogue. It tests for the clapper, picks one "
                                                       "of two last scenes by game flag 2, and ends the game."));
    return site;
}

} // namespace

Site buildTower(Adventure& adventure, MapId map)
{
    adventure.edit(map).name = QT_TRANSLATE_NOOP("DungeonContent", "The Frozen Tower");
    adventure.edit(map).file = "TOWER.MAP";
    adventure.edit(map).fog = {10, 18, 36};

    const Site clockRoom = buildClockRoom(adventure, map);
    const Site hall = buildHallOfNight(adventure, map);
    const Site belfry = buildBelfry(adventure, map);

    placeStairs(clockRoom.map(), clockRoom.at('U', West), StairDirection::Up);
    placeStairs(hall.map(), hall.at('U', East), StairDirection::Up);
    clockRoom.closeToMonsters("Su");
    hall.closeToMonsters("a");
    clockRoom.closeToThings("U");
    hall.closeToThings("AU");
    belfry.closeToThings("A");
    return clockRoom;
}

} // namespace kostka::dungeon::content
